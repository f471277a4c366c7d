import type { Army } from "./army.ts";
import { clamp, forward, LENGTH, lengthOf, MIDDLE_X, squareOf } from "./geometry.ts";
import { BUILDING, GROUND } from "./kind.ts";
import { dryRoomOf, moveTo, wayLeft } from "./terrain.ts";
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
const MAX_WANDER = 4000;

/** Turns the unit's step along the building's edge, to the side that it was already leaning to. */
function turnAlong(unit: Unit, building: Unit): void {
  const dx = building.x - unit.x;
  const dy = building.y - unit.y;
  if (unit.stepX * dx + unit.stepY * dy <= 0) return;
  // Dead ahead, it goes round on the side of the arena's middle, or else on the side of the enemy.
  const lean = unit.stepX * dy - unit.stepY * dx || (unit.x < MIDDLE_X ? dy : -dy) || -dx * forward(unit.seat);
  const speed = lean > 0 ? unit.kind.speed : -unit.kind.speed;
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
    unit.pushX += ((dx * shove) / distance) | 0;
    unit.pushY += ((dy * shove) / distance) | 0;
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
    if (dx * dx + dy * dy < clearance * clearance) keepOff(unit, building, clearance);
  }
}

/** The least of `room` and the gaps from the unit to these buildings. */
function roomAmong(unit: Unit, buildings: readonly Unit[], room: number): number {
  let least = room;
  for (let i = 0; i < buildings.length && least > 0; i++) {
    const building = buildings[i];
    const touch = unit.radius + building.radius;
    const square = squareOf(building.x - unit.x, building.y - unit.y);
    if (square < squareOf(least + touch, 0)) least = (Math.sqrt(square) | 0) - touch;
  }
  return least;
}

function avoidBuildings(unit: Unit, armies: readonly Army[], way: number): void {
  const own = armies[unit.seat].buildings;
  const enemy = armies[1 - unit.seat].buildings;
  unit.elbowRoom = unit.layer === GROUND ? roomAmong(unit, enemy, roomAmong(unit, own, LENGTH)) : LENGTH;
  if (way < unit.elbowRoom) return;
  // Its own side's first: an order by seat number would break the mirror.
  avoid(unit, own);
  avoid(unit, enemy);
}

/** Takes a move that may meet a building, a wall or water, and says how long it was. */
function moveWithCare(unit: Unit, armies: readonly Army[], way: number): number {
  const { x, y } = unit;
  if (way >= unit.elbowRoom) avoidBuildings(unit, armies, way);
  moveTo(unit, x + unit.stepX + unit.pushX, y + unit.stepY + unit.pushY);
  unit.dryRoom = dryRoomOf(unit);
  return Math.abs(unit.x - x) + Math.abs(unit.y - y);
}

/** Takes the step and the push that this tick gave the unit. */
export function move(unit: Unit, armies: readonly Army[]): void {
  if ((unit.pushX | unit.pushY) !== 0) {
    unit.pushX = clamp(unit.pushX, -MAX_SHOVE, MAX_SHOVE);
    unit.pushY = clamp(unit.pushY, -MAX_SHOVE, MAX_SHOVE);
  }
  const dx = unit.stepX + unit.pushX;
  const dy = unit.stepY + unit.pushY;
  // Lengths here are x plus y, which needs no root and is never too short.
  let way = (Math.abs(dx) + Math.abs(dy)) | 0;
  if (way < unit.elbowRoom && way <= unit.dryRoom) {
    unit.x += dx;
    unit.y += dy;
    unit.dryRoom -= way;
  } else {
    way = moveWithCare(unit, armies, way);
  }
  unit.pushX = 0;
  unit.pushY = 0;
  unit.settledUntil -= way;
  unit.elbowRoom -= way;
  const army = armies[unit.seat];
  if (way > army.stride) army.stride = way;
}

/** Whether the unit, though it may move well, only goes to and fro on its way to a building. */
function wanders(unit: Unit, tried: number): boolean {
  const { target } = unit;
  const bound = unit.layer === GROUND && unit.stepsTried === PROGRESS_TICKS && target?.layer === BUILDING;
  const way = bound ? wayLeft(unit, target) : 0;
  if (unit.leastWay === 0 || way < unit.leastWay) {
    unit.leastWay = way;
    unit.wandered = 0;
  } else {
    unit.wandered += tried;
  }
  return unit.wandered > MAX_WANDER;
}

/**
 * Why no unit is ever stuck: one that walks and gets nowhere makes itself thinner, until even a wall of buildings
 * has a gap for it. It fills out again as it gets on, more slowly than it walks.
 */
export function checkProgress(unit: Unit): void {
  const tried = unit.stepsTried * unit.kind.speed;
  const made = lengthOf(unit.x - unit.markX, unit.y - unit.markY);
  const blocked = wanders(unit, tried) || 3 * made < tried;
  if (unit.stepsTried < PROGRESS_TICKS) unit.squeeze = Math.max(0, unit.squeeze - RELAX_STEP);
  else if (blocked) unit.squeeze = Math.min(MAX_SQUEEZE, unit.squeeze + SQUEEZE_STEP);
  else if (4 * made > 3 * tried) unit.squeeze = Math.max(0, unit.squeeze - (tried >> 2));
  unit.markX = unit.x;
  unit.markY = unit.y;
  unit.stepsTried = 0;
}
