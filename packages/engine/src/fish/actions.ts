// An action packs a rank and the seat that is asked for it into one number.
import type { Action } from "../core/game.ts";

const SEATS = 8;

export interface FishMove {
  /** A position in `FISH_RANKS`. */
  readonly rank: number;
  /** The seat that is asked. */
  readonly asked: number;
}

export const askAction = (rank: number, asked: number): Action => rank * SEATS + asked;
export const rankAsked = (action: Action): number => Math.floor(action / SEATS);
export const seatAsked = (action: Action): number => action & (SEATS - 1);

/** Unpacks a legal action, for screens and bots. */
export function readFishAction(action: Action): FishMove {
  return { rank: rankAsked(action), asked: seatAsked(action) };
}
