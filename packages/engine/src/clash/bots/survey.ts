import { depthOf, laneOf, MIDDLE_Y, TILE } from "../arena/geometry.ts";
import type { Kind } from "../arena/kind.ts";
import type { ClashView, UnitView } from "../view.ts";
import { worthOf } from "./appraise.ts";

/** An enemy this near to the seat's own end counts as attacking. */
const ALARM_DEPTH = MIDDLE_Y + 2 * TILE;

export interface Threat {
  /** All in one lane. */
  readonly attackers: readonly UnitView[];
  /** The one that has come furthest. */
  readonly lead: UnitView;
  /** The attackers' worth in elixir, less that of the defenders who can fight them. */
  readonly excess: number;
}

function threatIn(view: ClashView, seat: number, lane: number, kinds: readonly Kind[]): Threat | null {
  let attackers: UnitView[] | null = null;
  let lead: UnitView | null = null;
  let excess = 0;
  let layers = 0;
  for (const unit of view.sides[1 - seat].units) {
    if (unit.isBuilding || laneOf(unit.x) !== lane || depthOf(seat, unit.y) > ALARM_DEPTH) continue;
    attackers ??= [];
    attackers.push(unit);
    excess += worthOf(unit, kinds[unit.card]);
    layers |= kinds[unit.card].layer;
    if (lead === null || depthOf(seat, unit.y) < depthOf(seat, lead.y)) lead = unit;
  }
  if (attackers === null || lead === null) return null;
  for (const unit of view.sides[seat].units) {
    const kind = kinds[unit.card];
    if (kind.isTower || (kind.reaches & layers) === 0 || laneOf(unit.x) !== lane) continue;
    if (depthOf(seat, unit.y) <= ALARM_DEPTH) excess -= worthOf(unit, kind);
  }
  return { attackers, lead, excess };
}

/** The attack that is least well answered, if there is any. */
export function worstThreat(view: ClashView, seat: number, kinds: readonly Kind[]): Threat | null {
  const left = threatIn(view, seat, 0, kinds);
  const right = threatIn(view, seat, 1, kinds);
  return left === null || (right !== null && right.excess > left.excess) ? right : left;
}

/** The seat's healthiest troop, which a push would follow. */
export function spearhead(view: ClashView, seat: number): UnitView | null {
  let best: UnitView | null = null;
  for (const unit of view.sides[seat].units) {
    if (!unit.isBuilding && (best === null || unit.health > best.health)) best = unit;
  }
  return best;
}

/** The lane of the enemy's weaker tower; null if they are level or both down. */
export function weakerLane(view: ClashView, seat: number, kinds: readonly Kind[]): number | null {
  let lead = 0;
  for (const unit of view.sides[1 - seat].units) {
    const kind = kinds[unit.card];
    if (kind.isTower && !kind.isKing) lead += (laneOf(unit.x) === 0 ? 1 : -1) * (2 * kind.health - unit.health);
  }
  return lead === 0 ? null : lead > 0 ? 0 : 1;
}
