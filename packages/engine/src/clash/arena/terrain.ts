// Where a unit's centre may be, and the way from one bank to the other.
import {
  BRIDGE_HALF_WIDTH,
  clamp,
  forward,
  LEFT_LANE_X,
  LENGTH,
  lengthOf,
  MIDDLE_X,
  MIDDLE_Y,
  RIGHT_LANE_X,
  RIVER_HALF_WIDTH,
  WIDTH,
} from "./geometry.ts";
import type { Unit } from "./unit.ts";

/** A centre keeps this far from walls and water. */
const MARGIN = 300;
/** From the middle of the river to the nearest dry place. */
const SHORE = RIVER_HALF_WIDTH + MARGIN;
/** From the middle of a bridge to its rail. */
const RAIL = BRIDGE_HALF_WIDTH - MARGIN;
/** Waypoints lie this far past the line that they lead over, so that rounding cannot leave a unit short of it. */
const BEYOND = 100;

const LOW_SHORE = MIDDLE_Y - SHORE;
const HIGH_SHORE = MIDDLE_Y + SHORE;
/** From the middle of a bridge to the outermost waypoint on it. */
const TRACK = RAIL - BEYOND;

/** -1 and 1 for the banks, 0 for the river and its bridges. */
function bankOf(y: number): number {
  return y <= LOW_SHORE ? -1 : y >= HIGH_SHORE ? 1 : 0;
}

function nearestBridge(x: number): number {
  return x < MIDDLE_X ? LEFT_LANE_X : RIGHT_LANE_X;
}

function linesUpWith(bridge: number, x: number): boolean {
  return x >= bridge - RAIL && x <= bridge + RAIL;
}

function shortestBridge(fromX: number, toX: number): number {
  const left = Math.abs(fromX - LEFT_LANE_X) + Math.abs(toX - LEFT_LANE_X);
  const right = Math.abs(fromX - RIGHT_LANE_X) + Math.abs(toX - RIGHT_LANE_X);
  return left < right || (left === right && fromX < MIDDLE_X) ? LEFT_LANE_X : RIGHT_LANE_X;
}

function onBridge(bridge: number, x: number): number {
  return Math.max(bridge - TRACK, Math.min(x, bridge + TRACK));
}

/** A measure of the walk that is left, which shrinks along the way that `stepTowards` takes. */
export function distanceLeft(unit: Unit, target: Unit): number {
  if (unit.crossesWater || bankOf(unit.y) === bankOf(target.y)) return lengthOf(target.x - unit.x, target.y - unit.y);
  const bridge = shortestBridge(unit.x, target.x);
  return Math.abs(unit.x - bridge) + Math.abs(target.x - bridge) + Math.abs(target.y - unit.y);
}

function headFor(unit: Unit, x: number, y: number): void {
  const dx = x - unit.x;
  const dy = y - unit.y;
  const { speed } = unit;
  unit.stepsTried++;
  const distance = Math.max(speed, lengthOf(dx, dy));
  unit.stepX = (Math.imul(dx, speed) / distance) | 0;
  unit.stepY = (Math.imul(dy, speed) / distance) | 0;
}

/** Heads for a target that is on a bridge, or over the water. */
function stepToRiver(unit: Unit, { x, y, crossesWater }: Unit): void {
  const here = bankOf(unit.y);
  const bridge = nearestBridge(here === 0 ? unit.x : x);
  if (!linesUpWith(bridge, x) && (here === 0 || crossesWater)) {
    // The target is over open water or on the other bridge, so the way leads along a bank.
    const bank = here !== 0 ? here : Math.sign(y - MIDDLE_Y) || -forward(unit.seat);
    headFor(unit, here === 0 ? onBridge(bridge, x) : x, MIDDLE_Y + bank * (SHORE + BEYOND));
  } else if (linesUpWith(bridge, unit.x)) {
    headFor(unit, x, y);
  } else {
    headFor(unit, onBridge(bridge, unit.x), MIDDLE_Y + here * SHORE);
  }
}

/** Heads for the near end of the bridge, or else for its far end. The target is on the bank that the unit is not. */
function cross(unit: Unit, toX: number, toY: number): void {
  const { x, y } = unit;
  const isOneLane = x < MIDDLE_X === toX < MIDDLE_X || bankOf(y) === 0;
  const bridge = isOneLane ? nearestBridge(x) : shortestBridge(x, toX);
  if (linesUpWith(bridge, x)) {
    headFor(unit, onBridge(bridge, toX), toY < MIDDLE_Y ? LOW_SHORE - BEYOND : HIGH_SHORE + BEYOND);
  } else {
    headFor(unit, x < bridge ? bridge - TRACK : bridge + TRACK, MIDDLE_Y + bankOf(y) * SHORE);
  }
}

/** Sets the unit's step: straight at the target where it can, else at the next corner of the way there. */
export function stepTowards(unit: Unit, target: Unit): void {
  const { x, y } = target;
  const sharesBank = y <= LOW_SHORE ? unit.y <= LOW_SHORE : y >= HIGH_SHORE && unit.y >= HIGH_SHORE;
  if (sharesBank || unit.crossesWater === true) headFor(unit, x, y);
  else if (y > LOW_SHORE && y < HIGH_SHORE) stepToRiver(unit, target);
  else cross(unit, x, y);
}

/** Any move up to this long is one that `moveTo` would leave as it is. */
export function terrainClearanceOf({ x, y, crossesWater }: Unit): number {
  const toWall = Math.min(x, WIDTH - x, y, LENGTH - y) - MARGIN;
  if (crossesWater) return toWall;
  return Math.min(toWall, Math.max(Math.abs(y - MIDDLE_Y) - SHORE, RAIL - Math.abs(x - nearestBridge(x))));
}

/** Moves the unit as near to the place as walls and water allow. */
export function moveTo(unit: Unit, toX: number, toY: number): void {
  let x = clamp(toX, MARGIN, WIDTH - MARGIN);
  let y = clamp(toY, MARGIN, LENGTH - MARGIN);
  if (!unit.crossesWater) {
    const from = bankOf(unit.y);
    const to = bankOf(y);
    if (from === 0) {
      const bridge = nearestBridge(unit.x);
      if (to === 0) x = clamp(x, bridge - RAIL, bridge + RAIL);
    } else if (to === -from || (to === 0 && !linesUpWith(nearestBridge(x), x))) {
      y = MIDDLE_Y + from * SHORE;
    }
  }
  unit.x = x;
  unit.y = y;
}

/** Brings a unit that did not walk to its place inside the walls, and out of the water by the shortest way. */
export function putAshore(unit: Unit): void {
  unit.x = clamp(unit.x, MARGIN, WIDTH - MARGIN);
  unit.y = clamp(unit.y, MARGIN, LENGTH - MARGIN);
  if (unit.crossesWater || bankOf(unit.y) !== 0) return;
  const bridge = nearestBridge(unit.x);
  if (Math.abs(unit.x - bridge) - RAIL <= SHORE - Math.abs(unit.y - MIDDLE_Y)) {
    unit.x = clamp(unit.x, bridge - RAIL, bridge + RAIL);
  } else {
    unit.y = MIDDLE_Y + (Math.sign(unit.y - MIDDLE_Y) || -forward(unit.seat)) * SHORE;
  }
}
