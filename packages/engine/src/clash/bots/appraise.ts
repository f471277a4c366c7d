// Rough judgements from cards' numbers alone, in elixir.
import { BUILDING, depthOf, laneOf, MIDDLE_Y, TILE } from "../arena/geometry.ts";
import type { Kind } from "../arena/kind.ts";
import type { ClashView, UnitView } from "../view.ts";

/** The elixir that a whole tower is reckoned to be worth. */
export const TOWER_WORTH = 12;
/** A defence is judged over this many ticks. */
const HORIZON = 160;
/** The worth of keeping an attacker busy under a tower for the whole horizon, as a share of its own worth. */
const DISTRACTION = 0.4;
/** The worth of a defender's survivors, as a share of their cost. */
const SURVIVORS = 0.5;

/** What is left of the elixir paid for a unit. A hurt unit still hits as hard, so it keeps some of its worth. */
export function worthOf(unit: UnitView, kind: Kind): number {
  return (Math.max(1, kind.cost ?? 1) / kind.count) * (0.25 + (0.75 * unit.health) / kind.health);
}

export function isRanged(kind: Kind): boolean {
  return kind.range > 2 * TILE;
}

function ticksToKill(attacker: Kind, health: number): number {
  return attacker.hitTicks * Math.ceil(health / attacker.damage);
}

function canHurt(attacker: Kind, victim: Kind): boolean {
  return attacker.damage > 0 && (attacker.reaches & victim.layer) !== 0;
}

/** How many of a group one hit catches. */
function caught(attacker: Kind, group: number): number {
  return Math.min(group, 1 + attacker.splash / 500);
}

/** The elixir that a troop or building would win back against these attackers. */
export function defenceGain(kind: Kind, attackers: readonly UnitView[], kinds: readonly Kind[]): number {
  let killableWorth = 0;
  let killable = 0;
  let killTicks = 0;
  let distractedWorth = 0;
  let lossesPerTick = 0;
  let headStart = HORIZON;
  for (const attacker of attackers) {
    const other = kinds[attacker.card];
    if (canHurt(kind, other)) {
      killableWorth += worthOf(attacker, other);
      killable++;
      killTicks += ticksToKill(kind, attacker.health);
    }
    if (canHurt(other, kind)) {
      distractedWorth += worthOf(attacker, other);
      lossesPerTick += caught(other, kind.count) / ticksToKill(other, kind.health);
      headStart = Math.min(headStart, Math.max(0, kind.range - other.range) / Math.max(1, other.speed));
    }
  }
  const life = lossesPerTick === 0 ? HORIZON : Math.min(HORIZON, headStart + kind.count / lossesPerTick);
  const distraction = (DISTRACTION * distractedWorth * life) / HORIZON;
  if (killable === 0) return distraction;
  const clearTicks = killTicks / kind.count / caught(kind, killable);
  const left = kind.layer === BUILDING ? 0 : Math.max(0, 1 - clearTicks * (lossesPerTick / kind.count));
  return killableWorth * Math.min(1, life / clearTicks) + distraction + SURVIVORS * left * (kind.cost ?? 0);
}

/** How well a troop leads a push: its health, more so if it makes straight for towers. */
export function leadership(kind: Kind): number {
  return kind.health * (kind.reaches === BUILDING ? 3 : isRanged(kind) ? 0.5 : 1);
}

/** How well a troop follows one: its damage, more so from a distance. */
export function backing(kind: Kind): number {
  return ((kind.damage * kind.count) / kind.hitTicks) * (isRanged(kind) ? 3 : 1);
}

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
