// Where a card goes, for each use of it.
import type { Action } from "../../core/game.ts";
import { checkTile, layAction, legalTiles } from "../actions.ts";
import {
  BUILDING,
  COLUMNS,
  centreOf,
  clamp,
  depthOf,
  KING_DEPTH,
  laneOf,
  laneX,
  lengthOf,
  MIDDLE_X,
  MIDDLE_Y,
  ownRow,
  POCKET_ROWS,
  RIVER_ROW,
  ROWS,
  TILE,
} from "../arena/geometry.ts";
import type { Kind } from "../arena/kind.ts";
import type { ClashView, UnitView } from "../view.ts";
import type { Profile } from "./profile.ts";
import type { Weights } from "./weights.ts";

/** The tiles to try round a wanted one, as steps across and steps back. */
const NEARBY = [0, 0, 0, 1, 1, 0, -1, 0, 1, 1, -1, 1, 2, 0, -2, 0, 0, 2, 2, 2, -2, 2, 0, -2];
/** The last row before the river. */
export const BANK_DEPTH = centreOf(RIVER_ROW - 1);
const FAR_BANK_DEPTH = (RIVER_ROW + 2) * TILE;
/** The last row that a fallen tower opens. */
const POCKET_DEPTH = centreOf(RIVER_ROW + 1 + POCKET_ROWS);
/** A troop this fast would leave its escort behind. */
const FAST = 90;
const SWARM = 3;

export interface Spot {
  readonly x: number;
  /** From the seat's own end. */
  readonly depth: number;
}

export const columnAt = (x: number): number => clamp((x / TILE) | 0, 0, COLUMNS - 1);
// Rounded from the seat's own end, so that both seats aim alike.
export const rowAt = (seat: number, depth: number): number => ownRow(seat, clamp((depth / TILE) | 0, 0, ROWS - 1));

const inwards = (x: number, tiles: number): number =>
  x < MIDDLE_X ? Math.min(MIDDLE_X - 1, x + tiles * TILE) : Math.max(MIDDLE_X, x - tiles * TILE);

/** Between the lanes, where a building lures attackers into the range of both towers. */
function fortSpot(lane: number, weights: Weights): Spot {
  return { x: MIDDLE_X + (lane === 0 ? -TILE : TILE) * weights.fortOffset, depth: weights.fortDepth * TILE };
}

/** Short of the attacker and towards the middle, so that it is drawn under the towers. */
export function defenceSpot(card: Profile, attacker: UnitView, enemy: Profile, seat: number, weights: Weights): Spot {
  const { kind, fighter } = card;
  const { x } = attacker;
  const depth = depthOf(seat, attacker.y + attacker.stepY * weights.foresight);
  if (kind.isSpell) return { x, depth };
  if (kind.layer === BUILDING) {
    const fort = fortSpot(laneOf(x), weights);
    return kind.minRange === 0 ? fort : { x: fort.x, depth: Math.min(fort.depth, depth - kind.minRange - 3 * TILE) };
  }
  // A shooter will not come to a melee troop, and what strikes as it lands must land on its victims.
  const pounces = fighter.isRanged ? kind.powers.onLanding.length > 0 && fighter.blast > 0 : enemy.fighter.isRanged;
  if (enemy.isSiege || (pounces && depth < MIDDLE_Y - weights.pounce * TILE)) return { x, depth };
  const isSafe = attacker.attacking || !enemy.fighter.canHurt(kind);
  if (isSafe && !fighter.isRanged) {
    const limit = enemy.isRam ? weights.ramDepth : weights.safeDepth;
    return { x: inwards(x, 1), depth: Math.min(depth - weights.safeGap * TILE, limit * TILE) };
  }
  const short = (gap: number, step: number, limit: number): Spot => ({
    x: inwards(x, step),
    depth: clamp(depth - kind.range - gap * TILE, TILE, limit * TILE),
  });
  if (fighter.isRanged) return short(weights.rangedGap, weights.rangedInwards, weights.rangedDepth);
  if (card.headcount >= SWARM) return short(weights.swarmGap, weights.swarmInwards, weights.swarmDepth);
  const runUp = kind.powers.chargeDistance / TILE / 2;
  return short(weights.meleeGap + runUp, weights.meleeInwards, weights.meleeDepth);
}

/** Behind the troop that it follows, if any. Otherwise well back, so that there is elixir for an escort in time. */
export function attackSpot(card: Profile, lane: number, front: UnitView | null, seat: number, weights: Weights): Spot {
  const { kind, fighter } = card;
  const x = laneX(lane);
  if (card.isSiege) return { x: inwards(x, 2), depth: BANK_DEPTH };
  if (kind.layer === BUILDING) {
    return card.income > 0 ? { x: inwards(x, 2), depth: KING_DEPTH } : fortSpot(lane, weights);
  }
  if (front !== null) {
    const depth = depthOf(seat, front.y);
    if (!fighter.isRanged && fighter.health > 2 * front.health) return { x, depth: depth + weights.screen * TILE };
    const behind = fighter.isRanged ? weights.rangedBehind : weights.meleeBehind;
    const pace = front.stepX === 0 && front.stepY === 0 ? kind.speed : lengthOf(front.stepX, front.stepY);
    return {
      x: inwards(front.x, fighter.isRanged ? weights.flank : 0),
      depth: depth - behind * TILE - Math.max(0, kind.speed - pace) * weights.catchUp,
    };
  }
  const start = fighter.isRanged ? weights.rangedStart : kind.speed >= FAST ? weights.fastDepth : weights.slowDepth;
  return { x, depth: start * TILE };
}

/** On the tower if it is a spell, and else just in front of it. */
export function raidSpot({ kind }: Profile, tower: UnitView, seat: number): Spot {
  return { x: tower.x, depth: depthOf(seat, tower.y) - (kind.isSpell ? 0 : tower.radius + TILE) };
}

/** Lays on a legal tile at or near the spot. Null if there is none anywhere. */
export function layNear(view: ClashView, seat: number, slot: number, kind: Kind, { x, depth }: Spot): Action | null {
  const across = x < MIDDLE_X ? TILE : -TILE;
  const isFree = kind.isSpell ? kind.powers.pierce === 0 : kind.powers.goesAnywhere;
  const inPocket = !kind.isSpell && depth > FAR_BANK_DEPTH && view.sides[1 - seat].towerFallen[laneOf(x)];
  const start = isFree ? depth : Math.min(depth, inPocket ? POCKET_DEPTH : BANK_DEPTH);
  for (let i = 0; i < NEARBY.length; i += 2) {
    const column = columnAt(x + across * NEARBY[i]);
    const row = rowAt(seat, start - NEARBY[i + 1] * TILE);
    if (checkTile(view, seat, column, row, kind) === null) return layAction(slot, column, row);
  }
  const tiles = legalTiles(view, seat);
  const row = tiles.at(seat === 0 ? 0 : -1)?.y;
  const tile = tiles.find(({ y }) => y === row);
  return tile === undefined ? null : layAction(slot, tile.x, tile.y);
}
