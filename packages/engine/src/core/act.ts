import type { Action, Match } from "./game.ts";

export type RefusalCode = "NOT_ENOUGH_ELIXIR" | "NOTHING_TO_MIRROR" | "NOT_YOUR_TURN" | "ILLEGAL_ACTION" | "MATCH_OVER";

/** Why an action was not taken. The code is stable; the message is for people. */
export interface Refusal {
  readonly code: RefusalCode;
  readonly message: string;
}

export const MATCH_OVER: Refusal = { code: "MATCH_OVER", message: "The match is over." };
export const NOT_YOUR_TURN: Refusal = { code: "NOT_YOUR_TURN", message: "It is not your turn." };

export function illegal(message: string): Refusal {
  return { code: "ILLEGAL_ACTION", message };
}

/** Why the seat may not take the action now, or null if it may. */
export function refusalOf(match: Match, seat: number, action: Action): Refusal | null {
  if (match.result() !== null) return MATCH_OVER;
  if (match.turn !== undefined && match.turn() !== seat) return NOT_YOUR_TURN;
  if (!Number.isInteger(action) || action < 0) return illegal("An action is a whole number from 0.");
  if (match.check !== undefined) return match.check(seat, action);
  return match.actions(seat).includes(action) ? null : illegal("That is not one of the legal actions.");
}

/** Applies the action if it is legal. A refused one changes nothing. */
export function act(match: Match, seat: number, action: Action): Refusal | null {
  const refusal = refusalOf(match, seat, action);
  if (refusal === null) match.apply(seat, action);
  return refusal;
}

/** A view as plain data that no longer follows the match, fit to cross a thread or a socket. */
export function snapshot<V>(view: V): V {
  return JSON.parse(JSON.stringify(view)) as V;
}
