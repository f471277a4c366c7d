// A search also works out its margin: how far units must move before another search could end differently.
import { type Army, MAX_MARGIN } from "./army.ts";
import { BUILDING, LENGTH, lengthOf, squareOf, WIDTH } from "./geometry.ts";
import type { Unit } from "./unit.ts";

/** Larger than any gap in the arena, and small enough that its square fits 31 bits. */
const FAR = LENGTH + WIDTH / 2;

/** With this many enemies or more, searching packed positions is faster. */
const LARGE_ARMY = 32;
/** In a large army, how far past its present target a unit looks for the next nearest. */
const LARGE_ARMY_MARGIN = 100;

/** Edge to edge, as are all ranges. */
export function gapBetween(unit: Unit, other: Unit): number {
  return lengthOf(other.x - unit.x, other.y - unit.y) - unit.radius - other.radius;
}

function isTooNear(unit: Unit, other: Unit): boolean {
  return unit.minRange > 0 && gapBetween(unit, other) < unit.minRange;
}

export function inRange(unit: Unit, target: Unit): boolean {
  const reach = unit.reach + target.radius;
  return squareOf(target.x - unit.x, target.y - unit.y) <= squareOf(reach, 0) && !isTooNear(unit, target);
}

/** Those on the layers whose edge the circle touches, hidden or not. */
export function unitsWithin(units: readonly Unit[], x: number, y: number, radius: number, layers: number): Unit[] {
  const found: Unit[] = [];
  for (let i = 0; i < units.length; i++) {
    const unit = units[i];
    if ((unit.layer & layers) !== 0 && squareOf(unit.x - x, unit.y - y) <= squareOf(radius + unit.radius, 0))
      found.push(unit);
  }
  return found;
}

/** A shield counts as health, and the older wins a tie. */
export function healthiest(units: Unit[], count: number): Unit[] {
  const healthOf = ({ health, status }: Unit): number => health + (status?.shield ?? 0);
  return units.sort((a, b) => healthOf(b) - healthOf(a) || a.serial - b.serial).slice(0, count);
}

/** The nearest that can be targeted, of those that are not `taken` and whose edge is `min` to `max` from the place. */
export function nearestOther(
  units: readonly Unit[],
  x: number,
  y: number,
  min: number,
  max: number,
  layers: number,
  taken: readonly number[],
): Unit | null {
  let nearest: Unit | null = null;
  let least = max + 1;
  for (const unit of units) {
    const gap = lengthOf(unit.x - x, unit.y - y) - unit.radius;
    if (gap >= least || (min > 0 && gap < min) || (unit.targetLayer & layers) === 0 || taken.includes(unit.id))
      continue;
    least = gap;
    nearest = unit;
  }
  return nearest;
}

/** Of two that are as near, the older wins. Sets the unit's `targetValidUntil`. */
function nearestInSight(unit: Unit, enemy: Army): Unit | null {
  const { x, y, kind, target, minRange } = unit;
  const { reaches } = kind;
  const sight = kind.sight + unit.radius;
  let candidates = reaches === BUILDING ? enemy.buildings : enemy.units;
  let least = Math.min(FAR, sight + MAX_MARGIN);
  if (candidates.length >= LARGE_ARMY && reaches !== BUILDING && target !== null && minRange === 0) {
    // The nearest is no further than the target that it has.
    least = Math.min(least, gapBetween(unit, target) + unit.radius + LARGE_ARMY_MARGIN) | 0;
    candidates = enemy.near(x, y, least);
  }
  let nearest: Unit | null = null;
  let second = least;
  for (let i = 0; i < candidates.length; i++) {
    const other = candidates[i];
    const square = squareOf(other.x - x, other.y - y);
    if (square >= squareOf(second + other.radius, 0) || (other.targetLayer & reaches) === 0) continue;
    let gap = (Math.sqrt(square) | 0) - other.radius;
    if (minRange > 0 && gap - unit.radius < minRange) continue;
    // Rounding down must not bring into sight one that is just beyond it.
    if (gap === sight && square > Math.imul(sight + other.radius, sight + other.radius)) gap++;
    if (gap < least) {
      second = least;
      least = gap;
      nearest = other;
    } else if (gap < second) {
      second = gap;
    }
  }
  const seen = least <= sight;
  const margin = seen ? Math.min(sight - least, (second - least) >> 1, MAX_MARGIN) : least - sight - 1;
  unit.targetValidUntil = enemy.travel + unit.travel + margin;
  return seen ? nearest : null;
}

/** Lowers the unit's `targetValidUntil` to suit. */
function nearestTower(unit: Unit, { buildings, travel }: Army): Unit | null {
  let nearest: Unit | null = null;
  let least = FAR;
  let second = FAR;
  // Towers are the oldest buildings.
  for (let i = 0; i < buildings.length && buildings[i].kind.isTower; i++) {
    const tower = buildings[i];
    if (isTooNear(unit, tower)) continue;
    const gap = lengthOf(tower.x - unit.x, tower.y - unit.y) - tower.radius;
    second = Math.min(second, Math.max(least, gap));
    if (gap < least) {
      least = gap;
      nearest = tower;
    }
  }
  unit.targetValidUntil = Math.min(unit.targetValidUntil, travel + unit.travel + ((second - least) >> 1));
  return nearest;
}

function search(unit: Unit, enemy: Army): Unit | null {
  const seen = nearestInSight(unit, enemy);
  if (seen !== null || unit.layer === BUILDING) return seen;
  const { target } = unit;
  // The way to a building may lead out of sight of it. Forgetting it there would send the unit to and fro.
  if (target !== null && target.layer === BUILDING && !target.kind.isTower && !isTooNear(unit, target)) return target;
  return nearestTower(unit, enemy);
}

export function chooseTarget(unit: Unit, enemy: Army): Unit | null {
  const target = search(unit, enemy);
  // The margins know nothing of an enemy that walks out of a blind spot.
  if (unit.minRange > 0) unit.targetValidUntil = 0;
  return target;
}
