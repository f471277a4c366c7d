import type { Army } from "./army.ts";
import { clamp, forward, GROUND, LENGTH, lengthOf, MIDDLE_X, squareOf } from "./geometry.ts";
import { distanceLeft, moveTo, terrainClearanceOf } from "./terrain.ts";
import type { Unit } from "./unit.ts";

/** The most that a crowd or a building shoves a unit in a tick. */
const MAX_SHOVE = 250;
/** A unit may stand this far inside a building, so that one with no range can still touch it. */
const SKIN = 20;

export const PROGRESS_TICKS = 8;
const SQUEEZE_STEP = 250;
const RELAX_STEP = 100;
/** Enough for the widest unit to pass the widest building. */
const MAX_SQUEEZE = 4000;
/** A walk of this length that brings a unit no nearer is no longer a detour. */
const MAX_DETOUR = 4000;

/** Turns the unit's step along the building's edge, to the side that it was already leaning to. */
function turnAlong(unit: Unit, building: Unit): void {
  const dx = building.x - unit.x;
  const dy = building.y - unit.y;
  if (Math.imul(unit.stepX, dx) + Math.imul(unit.stepY, dy) <= 0) return;
  // Dead ahead, it goes round on the side of the arena's middle, or else on the side of the enemy.
  const lean = unit.stepX * dy - unit.stepY * dx || (unit.x < MIDDLE_X ? dy : -dy) || -dx * forward(unit.seat);
  const speed = lean > 0 ? unit.speed : -unit.speed;
  const distance = lengthOf(dx, dy);
  unit.stepX = ((dy * speed) / distance) | 0;
  unit.stepY = ((-dx * speed) / distance) | 0;
}

function keepOff(unit: Unit, building: Unit, clearance: number): void {
  // Going round its own target, a unit whose step is longer than its range would circle and not arrive.
  if (building !== unit.target) turnAlong(unit, building);
  const dx = unit.x + unit.stepX + unit.pushX - building.x;
  const dy = unit.y + unit.stepY + unit.pushY - building.y;
  const distance = lengthOf(dx, dy);
  const shove = clamp(clearance - distance, 0, MAX_SHOVE);
  if (distance === 0) {
    unit.pushY -= shove * forward(unit.seat);
  } else {
    unit.pushX += (Math.imul(dx, shove) / distance) | 0;
    unit.pushY += (Math.imul(dy, shove) / distance) | 0;
  }
}

function avoid(unit: Unit, buildings: readonly Unit[]): void {
  const size = unit.radius - unit.squeeze - SKIN;
  for (let i = 0; i < buildings.length; i++) {
    const building = buildings[i];
    const clearance = size + building.radius;
    const dy = unit.y + unit.stepY + unit.pushY - building.y;
    if (dy >= clearance || dy <= -clearance) continue;
    const dx = unit.x + unit.stepX + unit.pushX - building.x;
    if (squareOf(dx, dy) < squareOf(clearance, 0)) keepOff(unit, building, clearance);
  }
}

/** The least of `room` and the gaps from the unit to these buildings. */
function clearanceAmong(unit: Unit, buildings: readonly Unit[], room: number): number {
  let least = room;
  for (let i = 0; i < buildings.length && least > 0; i++) {
    const building = buildings[i];
    const touch = unit.radius + building.radius;
    const square = squareOf(building.x - unit.x, building.y - unit.y);
    if (square < squareOf(least + touch, 0)) least = (Math.sqrt(square) | 0) - touch;
  }
  return least;
}

function avoidBuildings(unit: Unit, south: Army, north: Army, distance: number): void {
  const own = (unit.seat === 0 ? south : north).buildings;
  const enemy = (unit.seat === 0 ? north : south).buildings;
  const clearance = unit.layer === GROUND ? clearanceAmong(unit, enemy, clearanceAmong(unit, own, LENGTH)) : LENGTH;
  unit.buildingAt = unit.travel + clearance;
  if (distance < clearance) return;
  // Its own side's first: an order by seat number would break the mirror.
  avoid(unit, own);
  avoid(unit, enemy);
}

/** Takes a move that may meet a building, a wall or water, and says how long it was. */
function moveWithCare(unit: Unit, south: Army, north: Army, wanted: number): number {
  const { x, y } = unit;
  if (unit.travel + wanted >= unit.buildingAt) avoidBuildings(unit, south, north, wanted);
  moveTo(unit, x + unit.stepX + unit.pushX, y + unit.stepY + unit.pushY);
  const distance = (Math.abs(unit.x - x) + Math.abs(unit.y - y)) | 0;
  unit.travel += distance;
  unit.obstacleAt = Math.min(unit.buildingAt, unit.travel + terrainClearanceOf(unit) + 1);
  return distance;
}

/** Takes the step and the push that this tick gave the unit, and says how far that was, as x plus y. */
export function move(unit: Unit, south: Army, north: Army): number {
  let dx = unit.stepX;
  let dy = unit.stepY;
  if ((unit.pushX | unit.pushY) !== 0) {
    unit.pushX = clamp(unit.pushX, -MAX_SHOVE, MAX_SHOVE);
    unit.pushY = clamp(unit.pushY, -MAX_SHOVE, MAX_SHOVE);
    dx += unit.pushX;
    dy += unit.pushY;
  } else if ((dx | dy) === 0 && unit.travel < unit.obstacleAt) {
    return 0;
  }
  let distance = (Math.abs(dx) + Math.abs(dy)) | 0;
  const travel = unit.travel + distance;
  if (travel < unit.obstacleAt) {
    unit.x += dx;
    unit.y += dy;
    unit.travel = travel;
  } else {
    distance = moveWithCare(unit, south, north, distance) | 0;
  }
  unit.pushX = 0;
  unit.pushY = 0;
  return distance;
}

/** Whether the unit keeps moving without getting nearer to the building that it wants. */
function wanders(unit: Unit, tried: number): boolean {
  const { target } = unit;
  const distance = unit.layer === GROUND && target?.isBuilding ? distanceLeft(unit, target) : 0;
  if (unit.bestDistance === 0 || distance < unit.bestDistance) {
    unit.bestDistance = distance;
    unit.detourLength = 0;
  } else {
    unit.detourLength += tried;
  }
  return unit.detourLength > MAX_DETOUR;
}

/**
 * No unit stays stuck: one that makes no progress gets thinner, until it fits through even a wall of buildings.
 * It regains its size once it moves on, more slowly than it walks.
 */
export function checkProgress(unit: Unit): void {
  if (unit.stepsTried < PROGRESS_TICKS) {
    unit.bestDistance = 0;
    unit.detourLength = 0;
    unit.squeeze = Math.max(0, unit.squeeze - RELAX_STEP);
  } else {
    const tried = PROGRESS_TICKS * unit.speed;
    const made = lengthOf(unit.x - unit.checkedX, unit.y - unit.checkedY);
    if (wanders(unit, tried) || 3 * made < tried) unit.squeeze = Math.min(MAX_SQUEEZE, unit.squeeze + SQUEEZE_STEP);
    else if (4 * made > 3 * tried) unit.squeeze = Math.max(0, unit.squeeze - (tried >> 2));
  }
  unit.checkedX = unit.x;
  unit.checkedY = unit.y;
  unit.stepsTried = 0;
}
