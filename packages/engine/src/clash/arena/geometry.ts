// Positions are whole thousandths of a tile. Seat 0 holds low y.

export const TILE = 1000;
export const COLUMNS = 18;
export const ROWS = 32;
export const WIDTH = COLUMNS * TILE;
export const LENGTH = ROWS * TILE;
export const MIDDLE_X = WIDTH / 2;
export const MIDDLE_Y = LENGTH / 2;

/** The river covers this row and the next. */
export const RIVER_ROW = 15;
export const RIVER_HALF_WIDTH = TILE;
export const BRIDGE_HALF_WIDTH = TILE;
/** The centres of the bridges, and of the towers behind them. */
export const LEFT_LANE_X = 3500;
export const RIGHT_LANE_X = 14_500;
/** From a seat's own end of the arena. */
export const TOWER_DEPTH = 6500;
export const KING_DEPTH = 3000;
/** How far past the river a fallen tower opens its lane. */
export const POCKET_ROWS = 4;

// A unit is on one layer, and an attack reaches a mask of them.
export const GROUND = 1;
export const AIR = 2;
export const BUILDING = 4;
export const EVERY_LAYER = GROUND | AIR | BUILDING;

/** `| 0` keeps a field a small integer, which V8 stores unboxed. */
export const toDistance = (tiles = 0): number => Math.round(tiles * TILE) | 0;

/** The direction of y in which the seat attacks. */
export const forward = (seat: number): number => 1 - 2 * seat;
/** Turns y into the distance from the seat's own end, and back. */
export const depthOf = (seat: number, y: number): number => (seat === 0 ? y : LENGTH - y);
/** Turns a row into its number from the seat's own end, and back. */
export const ownRow = (seat: number, row: number): number => (seat === 0 ? row : ROWS - 1 - row);
export const laneOf = (x: number): number => (x < MIDDLE_X ? 0 : 1);
export const laneX = (lane: number): number => (lane === 0 ? LEFT_LANE_X : RIGHT_LANE_X);
export const centreOf = (tile: number): number => tile * TILE + TILE / 2;

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(value, max));

/** Exact for any two places in the arena, and cheaper than `*`, which must watch for overflow and for -0. */
export const squareOf = (dx: number, dy: number): number => (Math.imul(dx, dx) + Math.imul(dy, dy)) | 0;

/** Rounded down. A square root is exact in every JS engine. */
export const lengthOf = (dx: number, dy: number): number => Math.sqrt(squareOf(dx, dy)) | 0;

/** The arena in tiles, for whoever draws it. */
export const ARENA_LAYOUT = {
  columns: COLUMNS,
  rows: ROWS,
  riverRows: [RIVER_ROW, RIVER_ROW + 1],
  bridgeCentres: [LEFT_LANE_X / TILE, RIGHT_LANE_X / TILE],
  bridgeWidth: (2 * BRIDGE_HALF_WIDTH) / TILE,
  towerDepth: TOWER_DEPTH / TILE,
  kingDepth: KING_DEPTH / TILE,
} as const;
