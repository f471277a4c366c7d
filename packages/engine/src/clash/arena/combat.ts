import type { Arena } from "./arena.ts";
import type { Army } from "./army.ts";
import { Shot } from "./shot.ts";
import { chooseTarget, inRange } from "./targeting.ts";
import { stepTowards } from "./terrain.ts";
import type { Unit } from "./unit.ts";

/** A walking troop looks round this often. It also does when it loses its target, and before it settles on one. */
const LOOK_TICKS = 4;

function strike({ tick, shots }: Arena, unit: Unit, target: Unit): void {
  const { kind } = unit;
  unit.nextHitTick = tick + kind.hitTicks;
  if (kind.damage === 0 && kind.stunTicks === 0) return;
  shots.push(new Shot(kind, unit.seat, unit.x, unit.y, target.x, target.y, target, tick));
}

/** Decides what the unit does this tick. It changes no other unit, so the order of units cannot matter. */
function think(arena: Arena, unit: Unit, enemy: Army): void {
  const { tick } = arena;
  unit.stepX = 0;
  unit.stepY = 0;
  if (tick <= unit.idleUntil) return;
  let { target } = unit;
  let near = target !== null && inRange(unit, target);
  if (target === null || !near || !unit.attacking) {
    if (enemy.travel >= unit.settledUntil && (target === null || near || unit.attacking || tick % LOOK_TICKS === 0)) {
      target = chooseTarget(unit, enemy);
      unit.target = target;
      near = target !== null && inRange(unit, target);
    }
    unit.attacking = near;
    if (target === null) return;
    if (!near) {
      stepTowards(unit, target);
      unit.stepsTried++;
      return;
    }
    // Changing target never lets a unit hit faster than its rate.
    unit.nextHitTick = Math.max(unit.nextHitTick, tick + unit.kind.firstHitTicks);
  }
  if (tick >= unit.nextHitTick) strike(arena, unit, target);
}

export function thinkAll(arena: Arena, { units }: Army, enemy: Army): void {
  const { travel } = enemy;
  for (let i = 0; i < units.length; i++) {
    const unit = units[i];
    // Most of the time a tower has nothing to shoot at, and nothing can have come into its sight.
    if (unit.target === null && (travel < unit.settledUntil || unit.asleep)) continue;
    think(arena, unit, enemy);
  }
}

function hit(arena: Arena, { kind, seat }: Shot, victim: Unit): void {
  const damage = victim.kind.isTower ? kind.towerDamage : kind.damage;
  const stunned = kind.stunTicks > 0;
  if (damage === 0 && !stunned) return;
  victim.health = Math.max(0, victim.health - damage);
  if (victim.health === 0) arena.anyFallen = true;
  if (stunned) {
    victim.idleUntil = Math.max(victim.idleUntil, arena.tick + kind.stunTicks);
    victim.loseTarget();
    victim.attacking = false;
  }
  if (arena.events.watched) arena.tell({ type: "hit", seat, card: kind.card, unit: victim.id, damage, stunned });
  if (damage > 0) arena.wake(victim);
}

function land(arena: Arena, shot: Shot): void {
  const { kind, seat, toX, toY } = shot;
  if (kind.splash === 0 && !kind.isSpell) {
    if (shot.target !== null) hit(arena, shot, shot.target);
    return;
  }
  if (arena.events.watched) arena.tell({ type: "blast", seat, card: kind.card, x: toX, y: toY, radius: kind.splash });
  const enemies = arena.armies[1 - seat].units;
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i];
    const dx = enemy.x - toX;
    const dy = enemy.y - toY;
    const reach = kind.splash + enemy.radius;
    if ((enemy.layer & kind.reaches) !== 0 && dx * dx + dy * dy <= reach * reach) hit(arena, shot, enemy);
  }
}

/** Moves every shot, and lands those that arrive. */
export function flyShots(arena: Arena): void {
  const { shots, tick } = arena;
  let flying = 0;
  for (let i = 0; i < shots.length; i++) {
    const shot = shots[i];
    if (shot.fly(tick)) land(arena, shot);
    else shots[flying++] = shot;
  }
  while (shots.length > flying) shots.pop();
}
