import type { Action } from "@deckwright/engine";
import { ApiError } from "../api-error.ts";
import type { SeatView } from "./feed.ts";
import type { Room } from "./room.ts";

export interface Offer {
  /** What `act` takes. */
  readonly id: string;
  readonly action: Action;
}

/** In a game of turns an id is good for one step. In real time no step lasts, so it is good until the seat acts. */
function stepOf({ state }: Room, seat: number): number {
  const { steps } = state.table;
  if (state.game.clock === undefined) return steps.length;
  return steps.findLastIndex(({ move }) => move.kind === "act" && move.seat === seat) + 1;
}

/** A player whom a restarted match waits for is still offered moves, as trying one is how they show that they are back. */
export function isInPlay({ room, seat }: SeatView): boolean {
  if (seat === null || !room.state.started || room.isOver) return false;
  return !room.host.isPaused || room.attendance.isAway(seat);
}

/** What the viewer may do now. */
export function offersOf(seatView: SeatView): Offer[] {
  const { room, seat } = seatView;
  const { match } = room.state.table;
  if (seat === null || !isInPlay(seatView) || match.isOut?.(seat) || (match.turn?.() ?? seat) !== seat) return [];
  const step = stepOf(room, seat);
  return match.actions(seat).map((action) => ({ id: `${step}:${action}`, action }));
}

/** Throws an ApiError for an id that is malformed or stale. */
export function actionOf(room: Room, seat: number, id: string): Action {
  const [, step, action] = /^(\d{1,9}):(\d{1,15})$/.exec(id) ?? [];
  if (action === undefined) throw new ApiError("ILLEGAL_ACTION", "That is not the id of one of the match's actions.");
  if (Number(step) === stepOf(room, seat)) return Number(action);
  throw new ApiError("ILLEGAL_ACTION", "The match has moved on since that action was offered. Choose again.");
}
