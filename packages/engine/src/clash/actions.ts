import type { Action } from "../core/game.ts";
import { COLUMNS, ROWS } from "./arena/geometry.ts";
import { HAND_SIZE } from "./elixir/hand.ts";

const TILES = COLUMNS * ROWS;
/** One past the last real action. */
export const OFF_THE_BOARD: Action = HAND_SIZE * TILES;

const within = (value: number, size: number): boolean => Number.isInteger(value) && value >= 0 && value < size;

/** Laying the card in a slot on a tile. A slot or tile that does not exist gives an action that is refused. */
export function layAction(slot: number, x: number, y: number): Action {
  return within(slot, HAND_SIZE) && within(x, COLUMNS) && within(y, ROWS)
    ? slot * TILES + y * COLUMNS + x
    : OFF_THE_BOARD;
}

export const slotOf = (action: Action): number => (action / TILES) | 0;
export const columnOf = (action: Action): number => action % COLUMNS;
export const rowOf = (action: Action): number => ((action % TILES) / COLUMNS) | 0;
