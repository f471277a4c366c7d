// What time does to the units that have a status.
import { TIMED } from "../abilities/compile.ts";
import { comesRound } from "./agenda.ts";
import type { Arena } from "./arena.ts";
import { type Army, MAX_MARGIN } from "./army.ts";
import { lengthOf } from "./geometry.ts";
import { FULL_PACE, type Status } from "./status.ts";
import { moveTo, putAshore } from "./terrain.ts";
import type { Unit } from "./unit.ts";

/** How far a push or a pull moves a unit in a tick. */
const SLIDE_SPEED = 300;

/** Moves the next hit by a whole tick, each time that the pace has lost or gained as much. */
function paceHits(unit: Unit, status: Status, pace: number, tick: number): void {
  if (unit.nextHitTick < tick) return;
  status.hitDelay += FULL_PACE - pace;
  const ticks = (status.hitDelay / FULL_PACE) | 0;
  status.hitDelay -= ticks * FULL_PACE;
  unit.nextHitTick += ticks;
}

function decay(arena: Arena, unit: Unit): void {
  const { health, lifeTicks } = unit.kind;
  const age = arena.tick - unit.laidTick;
  const loss = (((health * age) / lifeTicks) | 0) - (((health * (age - 1)) / lifeTicks) | 0);
  unit.health = Math.max(0, unit.health - loss);
  if (unit.health === 0) arena.anyFallen = true;
}

function setHidden(arena: Arena, unit: Unit, status: Status, hidden: boolean): void {
  status.hidden = hidden;
  unit.targetLayer = hidden ? 0 : unit.layer;
  // Every enemy must look again.
  arena.armies[unit.seat].travel += MAX_MARGIN;
  if (!hidden) return;
  for (const enemy of arena.armies[1 - unit.seat].units) if (enemy.target === unit) enemy.loseTarget();
}

/** What the unit's own abilities do as time passes. */
function runTimers(arena: Arena, unit: Unit, status: Status, pace: number): void {
  const { tick } = arena;
  const { periodic, stealthTicks, decays } = unit.kind.powers;
  if (decays) decay(arena, unit);
  if (stealthTicks > 0 && status.hidden !== tick > status.shownUntil) setHidden(arena, unit, status, !status.hidden);
  if (periodic.length === 0 || tick <= unit.idleUntil || unit.asleep) return;
  for (let i = 0; i < periodic.length; i++) {
    if (comesRound(periodic[i], status.clock, pace))
      arena.agendas[unit.seat].add(periodic[i], unit.x, unit.y, tick, unit.id);
  }
  status.clock += pace;
}

function keepUp(arena: Arena, unit: Unit): void {
  const status = unit.status as Status;
  const pace = status.paceAt(arena.tick);
  unit.speed = status.charging ? 2 * unit.kind.speed : unit.kind.speed;
  if (pace !== FULL_PACE) {
    unit.speed = ((unit.speed * pace) / FULL_PACE) | 0;
    paceHits(unit, status, pace, arena.tick);
  }
  if ((unit.mask & TIMED) !== 0) runTimers(arena, unit, status, pace);
}

/** Comes before any unit decides, so that both seats decide on the same facts. */
export function keepUpAll(arena: Arena, { tracked }: Army): void {
  for (let i = 0; i < tracked.length; i++) keepUp(arena, tracked[i]);
}

function takeSlide(unit: Unit, status: Status): void {
  const { slideX, slideY } = status;
  // A leap sets its own step each tick, which is taken whole.
  const length = status.leaping ? SLIDE_SPEED : Math.max(SLIDE_SPEED, lengthOf(slideX, slideY));
  const dx = ((slideX * SLIDE_SPEED) / length) | 0;
  const dy = ((slideY * SLIDE_SPEED) / length) | 0;
  status.slideX -= dx;
  status.slideY -= dy;
  unit.stepX = 0;
  unit.stepY = 0;
  moveTo(unit, unit.x + dx, unit.y + dy);
}

/** Takes this tick's part of a push, a pull or a leap, as far as walls and water allow, and says how far that was. */
function slide(unit: Unit, status: Status): number {
  const { x, y } = unit;
  if (status.leaping && status.dashTicks === 0) {
    status.leaping = false;
    unit.crossesWater = unit.kind.crossesWater;
    putAshore(unit);
  } else {
    takeSlide(unit, status);
  }
  const distance = Math.abs(unit.x - x) + Math.abs(unit.y - y);
  unit.travel += distance;
  unit.forgetObstacles();
  return distance;
}

export function slideAll(army: Army): void {
  const { tracked } = army;
  let longest = 0;
  army.isSliding = false;
  for (let i = 0; i < tracked.length; i++) {
    const status = tracked[i].status as Status;
    if ((status.slideX | status.slideY) === 0 && !status.leaping) continue;
    army.isSliding = true;
    longest = Math.max(longest, slide(tracked[i], status));
  }
  army.travel += longest;
}
