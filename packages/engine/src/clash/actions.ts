// Laying a card: its action number, and where it is legal. Only public state is needed, so bots and screens share this.
import { illegal, type Refusal } from "../core/act.ts";
import type { Action } from "../core/game.ts";
import { MAX_UNITS_PER_SEAT } from "./arena/army.ts";
import { COLUMNS, centreOf, laneOf, ownRow, POCKET_ROWS, RIVER_ROW, ROWS, TILE } from "./arena/geometry.ts";
import { type Kind, kindsOf } from "./arena/kind.ts";
import type { ClashRules } from "./card-rules.ts";
import { HAND_SIZE } from "./elixir/hand.ts";
import { costAfter } from "./elixir/player.ts";
import type { ClashView } from "./view.ts";

const TILES = COLUMNS * ROWS;
/** One past the last real action. */
export const OFF_THE_BOARD: Action = HAND_SIZE * TILES;

const within = (value: number, size: number): boolean => Number.isInteger(value) && value >= 0 && value < size;

/** Laying the card in a slot on a tile. A slot or tile that does not exist gives an action that is refused. */
export function layAction(slot: number, x: number, y: number): Action {
  return within(slot, HAND_SIZE) && within(x, COLUMNS) && within(y, ROWS)
    ? (slot * TILES + y * COLUMNS + x) | 0
    : OFF_THE_BOARD;
}

export const slotOf = (action: Action): number => (action / TILES) | 0;
/** A caller's sums may give a whole number that V8 holds as a double. Without `| 0`, every unit's x would become one. */
export const columnOf = (action: Action): number => (action % COLUMNS) | 0;
export const rowOf = (action: Action): number => ((action % TILES) / COLUMNS) | 0;

const MAX_SPELLS_IN_FLIGHT = 50;
/** Towers and kings have the first ids. They date from tick 0, but nobody laid them. */
const TOWERS = 6;

const NOT_YOUR_GROUND = illegal("Troops and buildings go on your own half, or just past the river where a tower fell.");
const NOT_LAND = illegal("This card goes on any free land, but not in the river.");
const NOT_YOUR_HALF = illegal("A spell that rolls starts on your own half.");
const OCCUPIED = illegal("A tower or building stands on that tile.");
const TOO_MANY_UNITS = illegal(`A side holds ${MAX_UNITS_PER_SEAT} units at most.`);
const TOO_MANY_SPELLS = illegal(`A side has ${MAX_SPELLS_IN_FLIGHT} spells in flight or as zones at most.`);

export interface Tile {
  readonly x: number;
  readonly y: number;
}

/** A card in hand as it stands now. */
export interface HandSlot {
  readonly slot: number;
  readonly card: number;
  /** The card itself, or what a mirror would repeat. Null, like `cost`, while it has nothing to repeat. */
  readonly deploys: number | null;
  readonly cost: number | null;
  readonly playable: boolean;
}

/** Why the seat has no room for the card on any tile, or null. */
export function checkRoom(view: ClashView, seat: number, kind: Kind): Refusal | null {
  if (!kind.isSpell) return view.sides[seat].units.length + kind.count > MAX_UNITS_PER_SEAT ? TOO_MANY_UNITS : null;
  const room = MAX_SPELLS_IN_FLIGHT - view.sides[seat].zones.length;
  if (view.shots.length < room) return null;
  const aimed = view.shots.filter((shot) => shot.seat === seat && shot.isSpell);
  return aimed.length < room ? null : TOO_MANY_SPELLS;
}

/** Why the seat cannot lay the card on the tile, or null. Without a kind, it is for a plain troop or building. */
export function checkTile(view: ClashView, seat: number, column: number, row: number, kind?: Kind): Refusal | null {
  const isOwnHalf = ownRow(seat, row) < RIVER_ROW;
  if (kind?.isSpell) return isOwnHalf || kind.powers.pierce === 0 ? null : NOT_YOUR_HALF;
  const x = centreOf(column);
  const y = centreOf(row);
  if (!isOwnHalf) {
    const pastRiver = ownRow(seat, row) - (RIVER_ROW + 2);
    const inPocket = pastRiver < POCKET_ROWS && view.sides[1 - seat].towerFallen[laneOf(x)];
    const goesAnywhere = kind?.powers.goesAnywhere === true;
    if (pastRiver < 0 || !(inPocket || goesAnywhere)) return goesAnywhere ? NOT_LAND : NOT_YOUR_GROUND;
  }
  for (let side = 0; side < 2; side++) {
    const { units } = view.sides[side];
    for (let i = 0; i < units.length; i++) {
      const unit = units[i];
      // What the other seat laid in this same tick does not count, or the order of the two plays would matter.
      if (!unit.isBuilding || (unit.seat !== seat && unit.laidTick === view.tick && unit.id >= TOWERS)) continue;
      const dx = Math.max(0, Math.abs(unit.x - x) - TILE / 2);
      const dy = Math.max(0, Math.abs(unit.y - y) - TILE / 2);
      if (dx * dx + dy * dy < unit.radius * unit.radius) return OCCUPIED;
    }
  }
  return null;
}

/** Where the seat may lay a plain troop or building, or else the card at this position in the set. */
export function legalTiles(view: ClashView, seat: number): Tile[];
export function legalTiles(view: ClashView, seat: number, rules: ClashRules, card: number): Tile[];
export function legalTiles(view: ClashView, seat: number, rules?: ClashRules, card = 0): Tile[] {
  const kind = rules && kindsOf(rules.cards)[card];
  const tiles: Tile[] = [];
  for (let y = 0; y < ROWS; y++) {
    for (let x = 0; x < COLUMNS; x++) if (checkTile(view, seat, x, y, kind) === null) tiles.push({ x, y });
  }
  return tiles;
}

/** What the seat could do with a card that it holds in the slot. */
export function handSlot(view: ClashView, seat: number, kinds: readonly Kind[], slot: number, card: number): HandSlot {
  const side = view.sides[seat];
  const isMirror = kinds[card].cost === null;
  const lastPlay = isMirror ? side.lastPlay : null;
  const cost = costAfter(kinds[card], lastPlay);
  const deploys = isMirror ? (lastPlay?.deployed ?? null) : card;
  const affordable = cost !== null && cost <= side.elixir && view.winners === null;
  const playable = affordable && deploys !== null && checkRoom(view, seat, kinds[deploys]) === null;
  return { slot, card, deploys, cost, playable };
}

/** The viewer's hand with its present costs; empty for a spectator. */
export function handSlots(view: ClashView, rules: ClashRules): HandSlot[] {
  const { seat, hand } = view;
  if (seat === null || hand === null) return [];
  const kinds = kindsOf(rules.cards);
  return hand.map((card, slot) => handSlot(view, seat, kinds, slot, card));
}
