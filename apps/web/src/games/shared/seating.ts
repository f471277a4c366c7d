import type { Frame, Session } from "../../session/session.ts";

/** The other seats, in the order that they play after this one. */
export function seatsAfter(seat: number, count: number): number[] {
  return Array.from({ length: count - 1 }, (_, step) => (seat + 1 + step) % count);
}

export function turnTitle({ canAct, seat }: Session, { outcome, seats }: Frame, turn: number): string {
  if (outcome !== null) return "The match is over";
  return canAct && seat === turn ? "Your turn" : `${seats[turn].name}'s turn`;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
