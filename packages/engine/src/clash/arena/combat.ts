// What each unit decides to do in a tick.
// The hottest flags are compared with true or false, as V8 tests a bare field against every falsy value in turn.
import { FIGHTS } from "../abilities/compile.ts";
import { toTicks } from "../settings.ts";
import type { Arena } from "./arena.ts";
import type { Army } from "./army.ts";
import { forward, lengthOf } from "./geometry.ts";
import { MAX_BLOWS, Shot } from "./shots.ts";
import type { Status } from "./status.ts";
import { chooseTarget, gapBetween, inRange, nearestOther } from "./targeting.ts";
import { stepTowards } from "./terrain.ts";
import type { Unit } from "./unit.ts";

/** A walking troop searches for a target this often. It also does when it loses its target, and before it attacks. */
const LOOK_TICKS = 4;
const DASH_PAUSE_TICKS = toTicks(0.8);
const LEAP_SPEED = 500;
/** A leap at a target that keeps ahead of it ends after this long. */
const MAX_DASH_TICKS = DASH_PAUSE_TICKS + toTicks(5);

/** Searches, unless that must find the same target, and starts or stops attacking. */
function retarget(unit: Unit, enemy: Army, tick: number): void {
  if (enemy.travel + unit.travel >= unit.targetValidUntil) unit.target = chooseTarget(unit, enemy);
  if (unit.target !== null && inRange(unit, unit.target)) {
    unit.attacking = true;
    // Changing target never lets a unit hit faster than its rate.
    unit.nextHitTick = Math.max(unit.nextHitTick, tick + unit.kind.firstHitTicks);
  } else {
    unit.attacking = false;
  }
}

/** Keeps or changes the unit's target. It is then `attacking` if that is in range. */
function aim(unit: Unit, enemy: Army, tick: number): void {
  const { target } = unit;
  if (target !== null) {
    if (inRange(unit, target)) {
      if (unit.attacking === true) return;
    } else if (unit.attacking === false) {
      if (tick % LOOK_TICKS !== 0 || enemy.travel + unit.travel < unit.targetValidUntil) return;
    }
  }
  retarget(unit, enemy, tick);
}

function strike({ tick, shots }: Arena, unit: Unit, target: Unit): void {
  const { kind } = unit;
  unit.nextHitTick = tick + kind.hitTicks;
  if (kind.damage === 0 && kind.stunTicks === 0) return;
  shots.push(new Shot(kind, unit.seat, unit.x, unit.y, target.x, target.y, target, tick, null));
}

function aimedShot({ kind, seat, id, x, y }: Unit, target: Unit, damage: number, tick: number): Shot {
  const { pierce, spins } = kind.powers;
  const blow = { boost: kind.boost, damage, fromX: x, fromY: y, sourceId: id, struck: [] };
  if (pierce > 0) {
    const dx = target.x - x;
    const dy = target.y - y || (dx === 0 ? forward(seat) : 0);
    // Not `lengthOf`, whose rounding would bend a long path through a near target.
    const scale = pierce / Math.sqrt(dx * dx + dy * dy);
    return new Shot(kind, seat, x, y, x + ((dx * scale) | 0), y + ((dy * scale) | 0), null, tick, blow);
  }
  if (spins) return new Shot(kind, seat, x, y, x, y, null, tick, blow);
  return new Shot(kind, seat, x, y, target.x, target.y, target, tick, blow);
}

/** The target, and then the nearest others in range, up to the unit's `multi`. */
function targetsOf({ kind, x, y, radius, reach }: Unit, target: Unit, enemies: readonly Unit[]): Unit[] {
  const targets = [target];
  const least = kind.minRange && kind.minRange + radius;
  while (targets.length < kind.powers.multi) {
    const taken = targets.map(({ id }) => id);
    const next = nearestOther(enemies, x, y, least, reach, kind.reaches, taken);
    if (next === null) break;
    targets.push(next);
  }
  return targets;
}

function attack(arena: Arena, unit: Unit, target: Unit, damage: number): void {
  const { kind, status, seat } = unit;
  const { multi, isKamikaze, stealthTicks, onVictim, onHit } = kind.powers;
  if (arena.armies[seat].blows >= MAX_BLOWS) return;
  unit.nextHitTick = arena.tick + kind.hitTicks;
  // One with nothing to strike with, such as a hut, neither fires blanks nor comes out of hiding.
  if (damage + kind.stunTicks + onVictim.length + onHit.length === 0 && !isKamikaze) return;
  if (multi === 0) arena.launch(aimedShot(unit, target, damage, arena.tick));
  else {
    const targets = targetsOf(unit, target, arena.armies[1 - seat].units);
    for (let i = 0; i < multi; i++) arena.launch(aimedShot(unit, targets[i % targets.length], damage, arena.tick));
  }
  if (isKamikaze) {
    unit.health = 0;
    arena.anyFallen = true;
  }
  if (status === null) return;
  status.endCharge();
  if (stealthTicks > 0) status.shownUntil = arena.tick + stealthTicks;
}

/** One tick of a dash: a pause, and then a leap that ends in a hit. */
function dash(arena: Arena, unit: Unit, status: Status): void {
  const { target, kind } = unit;
  if (target !== null && ++status.dashTicks <= DASH_PAUSE_TICKS) return;
  const left = target === null ? 0 : gapBetween(unit, target) - kind.range;
  if (target !== null && left > 0 && status.dashTicks <= MAX_DASH_TICKS) {
    const [dx, dy] = [target.x - unit.x, target.y - unit.y];
    // A little further, or rounding would leave it just short for ever.
    const step = Math.min(LEAP_SPEED, left + 10);
    status.slideX = ((dx * step) / lengthOf(dx, dy)) | 0;
    status.slideY = ((dy * step) / lengthOf(dx, dy)) | 0;
    status.leaping = true;
    unit.crossesWater = true;
    arena.armies[unit.seat].isSliding = true;
    return;
  }
  status.dashTicks = 0;
  if (target === null || left > 0) return;
  unit.attacking = true;
  attack(arena, unit, target, kind.powers.dashDamage);
}

/** Counts the ticks on one target, and gives the damage that they have earned. */
function rampUp({ kind }: Unit, status: Status, target: Unit): number {
  const { ramps } = kind.powers;
  if (status.lockedId === target.id) status.lockedTicks++;
  else status.endRamp();
  status.lockedId = target.id;
  while (status.ramp < ramps.length && status.lockedTicks >= ramps[status.ramp].ticks) status.ramp++;
  return status.ramp === 0 ? kind.damage : ramps[status.ramp - 1].damage;
}

function approach(unit: Unit, status: Status, target: Unit): void {
  const { dashDamage, dashFrom, dashTo, chargeDistance } = unit.kind.powers;
  const gap = dashDamage > 0 ? gapBetween(unit, target) : -1;
  if (gap >= dashFrom && gap <= dashTo) {
    status.dashTicks = 1;
    return;
  }
  stepTowards(unit, target);
  // A push or a pull takes the place of its step.
  if (chargeDistance === 0 || status.charging || (status.slideX | status.slideY) !== 0) return;
  status.walked += unit.speed;
  status.charging = status.walked >= chargeDistance;
}

function fightWithAbilities(arena: Arena, unit: Unit, enemy: Army): void {
  const { status, kind } = unit;
  if (status !== null && status.dashTicks > 0) {
    dash(arena, unit, status);
    return;
  }
  aim(unit, enemy, arena.tick);
  const { target } = unit;
  if (target === null || !unit.attacking) {
    status?.endRamp();
    if (target === null) return;
    if (status === null) stepTowards(unit, target);
    else approach(unit, status, target);
    return;
  }
  const damage = status !== null && kind.powers.ramps.length > 0 ? rampUp(unit, status, target) : kind.damage;
  if (status?.charging) attack(arena, unit, target, kind.powers.chargeDamage);
  else if (arena.tick >= unit.nextHitTick) attack(arena, unit, target, damage);
}

/** Decides what each unit does this tick. None changes what another goes by, so their order cannot matter. */
export function think(arena: Arena, army: Army, enemy: Army): void {
  const { tick } = arena;
  const { units } = army;
  const { travel } = enemy;
  for (let i = 0; i < units.length; i++) {
    const unit = units[i];
    if (unit.target === null && (travel + unit.travel < unit.targetValidUntil || unit.asleep === true)) continue;
    unit.stepX = 0;
    unit.stepY = 0;
    if (tick <= unit.idleUntil) continue;
    if ((unit.mask & FIGHTS) !== 0) {
      fightWithAbilities(arena, unit, enemy);
      continue;
    }
    aim(unit, enemy, tick);
    const { target } = unit;
    if (target === null) continue;
    if (unit.attacking === false) stepTowards(unit, target);
    else if (tick >= unit.nextHitTick) strike(arena, unit, target);
  }
}
