import type { Army } from "./army.ts";
import { lengthOf } from "./geometry.ts";
import { BUILDING } from "./kind.ts";
import type { Unit } from "./unit.ts";

const FAR = 1 << 29;

/** Edge to edge. */
export function inRange(unit: Unit, target: Unit): boolean {
  const dx = target.x - unit.x;
  const dy = target.y - unit.y;
  const reach = unit.kind.range + unit.radius + target.radius;
  return dx * dx + dy * dy <= reach * reach;
}

/** Of two that are as near, the older wins. */
function nearestInSight(unit: Unit, enemies: readonly Unit[]): Unit | null {
  const { x, y } = unit;
  const reaches = unit.kind.reaches;
  const sight = unit.kind.sight + unit.radius;
  let nearest: Unit | null = null;
  let least = FAR;
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i];
    const dy = enemy.y - y;
    const limit = sight + enemy.radius;
    if (dy > limit || dy < -limit || (enemy.layer & reaches) === 0) continue;
    const dx = enemy.x - x;
    if (dx * dx + dy * dy > limit * limit) continue;
    const gap = lengthOf(dx, dy) - enemy.radius;
    if (gap < least) {
      least = gap;
      nearest = enemy;
    }
  }
  return nearest;
}

function nearestTower(unit: Unit, buildings: readonly Unit[]): Unit | null {
  let nearest: Unit | null = null;
  let least = FAR;
  // Towers are the oldest buildings.
  for (let i = 0; i < buildings.length && buildings[i].kind.isTower; i++) {
    const tower = buildings[i];
    const gap = lengthOf(tower.x - unit.x, tower.y - unit.y) - tower.radius;
    if (gap < least) {
      least = gap;
      nearest = tower;
    }
  }
  return nearest;
}

export function chooseTarget(unit: Unit, enemy: Army): Unit | null {
  const seen = nearestInSight(unit, unit.kind.reaches === BUILDING ? enemy.buildings : enemy.units);
  if (seen !== null || unit.layer === BUILDING) return seen;
  const { target } = unit;
  // The way to a building may lead out of sight of it. Forgetting it there would send the unit to and fro.
  if (target !== null && target.layer === BUILDING && !target.kind.isTower) return target;
  return nearestTower(unit, enemy.buildings);
}
