// What a turn timer's running out leads to, and how it is told.
import type { GameEvent, Move, Step } from "@deckwright/engine";

/** A person who lets the timer run out this many times in a row forfeits. */
export const MAX_TIMEOUTS = 3;

/** Comes before the events of a move that was made for a seat whose time ran out. */
export interface TimedOut extends GameEvent {
  readonly type: "timedOut";
  readonly seat: number;
  readonly isForfeit?: true;
}

export const isTimedOut = (event?: GameEvent): event is TimedOut => event?.type === "timedOut" && "seat" in event;

/** Null for a move that the timer did not force. */
export function timedOutBy(move: Move): TimedOut | null {
  if (move.kind === "timeout") return { type: "timedOut", audience: null, seat: move.seat };
  if (move.kind !== "resign" || !move.isForfeit) return null;
  return { type: "timedOut", audience: null, seat: move.seat, isForfeit: true };
}

/** How many turns in a row a seat has let run out. One turn may have taken several moves. */
export function timeoutsOf(steps: readonly Step[], seat: number): number {
  let count = 0;
  let isSameTurn = false;
  for (let i = steps.length - 1; i >= 0; i--) {
    const { move } = steps[i];
    if (move.kind === "dial") continue;
    if (move.seat !== seat) isSameTurn = false;
    else if (timedOutBy(move) === null) break;
    else if (!isSameTurn) {
      count++;
      isSameTurn = true;
    }
  }
  return count;
}

export const timedOutText = ({ isForfeit }: TimedOut, name: string): string =>
  `${name} ran out of time${isForfeit ? " once too often" : ""}`;

/** A game knows a forfeit only as a resignation, so its line about one is reworded. `previous` is the event before. */
export function reworded(text: string | null, previous?: GameEvent): string | null {
  return isTimedOut(previous) && previous.isForfeit ? (text?.replace(/\bresigned\b/, "forfeited") ?? null) : text;
}
