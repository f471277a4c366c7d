import { AIR, depthOf, laneOf, MIDDLE_Y, TILE } from "../arena/geometry.ts";
import type { ClashView, UnitView } from "../view.ts";
import type { Profile } from "./profile.ts";
import type { Weights } from "./weights.ts";

/** How one lane stands for a seat. Worth is in elixir. */
export class Lane {
  /** The enemy that has come furthest, if it is near enough to count as attacking. */
  lead: UnitView | null = null;
  /** The attackers' worth, less that of the defenders who can fight them. */
  danger = 0;
  /** The layers that the attackers are on, and the part of the danger that flies. */
  layers = 0;
  airDanger = 0;
  /** The dearest attacker that shoots from the seat's own half. */
  shooter: UnitView | null = null;
  /** The worth of all the enemy's troops in it, and of all the seat's own. */
  enemies = 0;
  friends = 0;
  /** The seat's healthiest troop, which a push would follow. */
  spearhead: UnitView | null = null;
  /** The enemy's tower, while it stands. */
  tower: UnitView | null = null;

  constructor(readonly index: number) {}
}

export const alarmDepth = (weights: Weights): number => MIDDLE_Y + weights.alarm * TILE;

/** The left lane and the right. */
export function survey(view: ClashView, seat: number, profiles: readonly Profile[], weights: Weights): Lane[] {
  const lanes = [new Lane(0), new Lane(1)];
  const alarm = alarmDepth(weights);
  const enemies = view.sides[1 - seat].units;
  for (let i = 0; i < enemies.length; i++) {
    const unit = enemies[i];
    const profile = profiles[unit.card];
    const lane = lanes[laneOf(unit.x)];
    if (unit.isBuilding && !profile.isSiege) {
      if (profile.kind.isTower && !profile.kind.isKing) lane.tower = unit;
      continue;
    }
    const worth = profile.worthOf(unit) * (profile.isRam ? weights.ramFear : 1);
    const depth = depthOf(seat, unit.y);
    lane.enemies += worth;
    if (depth > alarm) continue;
    lane.danger += worth;
    if (profile.flies) lane.airDanger += worth;
    if (profile.fighter.isRanged && depth < MIDDLE_Y - weights.pounce * TILE) {
      if (lane.shooter === null || profile.worth > profiles[lane.shooter.card].worth) lane.shooter = unit;
    }
    lane.layers |= profile.kind.layer;
    if (lane.lead === null || depth < depthOf(seat, lane.lead.y)) lane.lead = unit;
  }
  const friends = view.sides[seat].units;
  for (let i = 0; i < friends.length; i++) {
    const unit = friends[i];
    const profile = profiles[unit.card];
    if (profile.kind.isTower) continue;
    const lane = lanes[laneOf(unit.x)];
    const worth = profile.worthOf(unit);
    const depth = depthOf(seat, unit.y);
    const { reaches } = profile.kind;
    if (
      lane.lead !== null &&
      (reaches & lane.layers) !== 0 &&
      depth < depthOf(seat, lane.lead.y) + weights.past * TILE
    ) {
      lane.danger -= weights.guard * worth;
      if ((reaches & AIR) !== 0) lane.airDanger -= weights.guard * worth;
    }
    if (unit.isBuilding || depth > MIDDLE_Y + weights.abandon * TILE) continue;
    lane.friends += worth;
    if (lane.spearhead === null || unit.health > lane.spearhead.health) lane.spearhead = unit;
  }
  for (const lane of lanes) lane.danger = Math.max(lane.danger, lane.airDanger);
  return lanes;
}
