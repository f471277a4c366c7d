// The arena as a viewer sees it: turned so that the `home` seat is at the bottom.
import { ARENA_LAYOUT, TILE, type Tile } from "@deckwright/engine";

export const { columns: COLUMNS, rows: ROWS } = ARENA_LAYOUT;

/** In tiles from the top left corner of the picture. */
export interface Spot {
  readonly left: number;
  readonly top: number;
}

/** `x` and `y` are the engine's, in thousandths of a tile. */
export function spotOf(home: number, x: number, y: number): Spot {
  return home === 0 ? { left: x / TILE, top: ROWS - y / TILE } : { left: COLUMNS - x / TILE, top: y / TILE };
}

export const middleOf = (home: number, { x, y }: Tile): Spot => spotOf(home, (x + 0.5) * TILE, (y + 0.5) * TILE);

/** Null outside the arena. */
export function tileAt(home: number, { left, top }: Spot): Tile | null {
  if (!(left >= 0 && left < COLUMNS && top >= 0 && top < ROWS)) return null;
  const column = Math.floor(left);
  const row = Math.floor(top);
  return home === 0 ? { x: column, y: ROWS - 1 - row } : { x: COLUMNS - 1 - column, y: row };
}

/** Moves as the viewer sees it, and stops at the edge. */
export function nudge(home: number, tile: Tile, right: number, down: number): Tile {
  const { left, top } = middleOf(home, tile);
  return tileAt(home, { left: left + right, top: top + down }) ?? tile;
}
