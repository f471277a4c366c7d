import { seatsOf } from "../session/seats.ts";
import type { Seat } from "../session/session.ts";
import type { Summary } from "./operations.ts";

/** By seat, with null for an open one. */
export function seatsIn({ players }: Summary): (Seat | null)[] {
  const taken = players.filter(({ open }) => !open);
  const seats = seatsOf(taken.map(({ bot, profile }) => (bot === null ? { profile: profile?.id ?? "" } : { bot })));
  return players.map((player) => seats[taken.indexOf(player)] ?? null);
}
