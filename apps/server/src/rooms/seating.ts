import { type Deck, InputError, PROFILES, quote, suggest } from "@deckwright/engine";
import { ApiError, requireWithin } from "../api-error.ts";
import type { EntryBody, Player } from "../store/records.ts";
import { profileOf } from "./match-state.ts";
import type { Room } from "./room.ts";
import { hashToken, MAX_KEY_LENGTH, MIN_JOIN_KEY_LENGTH, newToken, tokenFrom } from "./secrets.ts";
import { startEntry } from "./terms.ts";

export type Seating = readonly [seat: number, player: Player];

/** What a person comes with, checked. */
export interface Arrival {
  readonly profile: string | null;
  readonly deck?: Deck;
}

/** Throws an InputError for a profile that is not ready-made. */
export function checkProfile(id: string | null | undefined): string | null {
  if (id === null || id === undefined || profileOf(id) !== undefined) return id ?? null;
  const known = PROFILES.map((profile) => profile.id);
  throw new InputError(`There is no profile ${quote(id)}. ${suggest(id, known)}`);
}

/** The same key gives the same token, and so the same seat. Throws an InputError or an ApiError. */
export function joinerToken(matchId: string, key: string | null | undefined): string {
  if (typeof key !== "string") return newToken(matchId);
  requireWithin(key.length, MAX_KEY_LENGTH, "characters in a key");
  if (key.length >= MIN_JOIN_KEY_LENGTH) return tokenFrom(key, matchId);
  throw new InputError(`A key for joining is a secret, and needs at least ${MIN_JOIN_KEY_LENGTH} random characters.`);
}

/** Without a profile, the person gets the first that is free. */
export function personOf(players: readonly (Player | null)[], token: string, { profile, deck }: Arrival): Player {
  const free = PROFILES.find(({ id }) => !players.some((player) => player?.kind === "person" && player.profile === id));
  return { kind: "person", profile: profile ?? (free ?? PROFILES[0]).id, tokenHash: hashToken(token), deck };
}

/** Taking the last seat starts the match, in the same write, unless it was made paused or has to wait. */
export function seatingEntries({ state, attendance }: Room, seatings: readonly Seating[]): EntryBody[] {
  const entries = seatings.map(([seat, player]): EntryBody => ({ kind: "seated", seat, player }));
  const starts = seatings.length === state.openSeats.length && !state.head.paused && !attendance.delaysStart;
  return starts ? [...entries, startEntry(state)] : entries;
}

/** On a MANUAL clock, a person's answer comes when it is a person's turn again. */
export async function waitForOpponents(room: Room): Promise<void> {
  if (room.host.isBotsTurn && room.state.people.length > 0) await room.playBots();
}

/** Gives a token the wanted seat, or else the first open one. Does nothing if the token has a seat. */
export async function takeSeat(room: Room, token: string, arrival: Arrival, wanted?: number): Promise<void> {
  const { state } = room;
  await room.run(async () => {
    if (state.players.some((player) => player?.kind === "person" && player.tokenHash === hashToken(token))) return;
    if (room.isOver) throw new ApiError("MATCH_OVER", "That match is over.");
    const { openSeats } = state;
    const seat = openSeats.find((open) => open === wanted) ?? openSeats.at(0);
    if (seat === undefined) throw new ApiError("FORBIDDEN", "That match is full. You can still watch it.");
    await room.record(...seatingEntries(room, [[seat, personOf(state.players, token, arrival)]]));
  });
  await waitForOpponents(room);
}
