import type { Hasher } from "../../core/hash.ts";
import { TICKS_PER_SECOND } from "../settings.ts";
import type { ShotView } from "../view.ts";
import type { Arena } from "./arena.ts";
import type { Army } from "./army.ts";
import { lengthOf } from "./geometry.ts";
import type { Kind } from "./kind.ts";
import { chooseTarget, inRange } from "./targeting.ts";
import { stepTowards } from "./terrain.ts";
import type { Unit } from "./unit.ts";

/** A shot lands by then wherever it is, so a slow one cannot chase for ever. */
export const MAX_FLIGHT_TICKS = 10 * TICKS_PER_SECOND;

/** Any hit on its way. A melee blow is one with no speed, and lands in the tick that it is struck. */
export class Shot implements ShotView {
  constructor(
    readonly kind: Kind,
    readonly seat: number,
    public x: number,
    public y: number,
    public toX: number,
    public toY: number,
    /** Null for a spell, and once the target is gone. */
    public target: Unit | null,
    readonly firedTick: number,
  ) {}

  get card(): number {
    return this.kind.card;
  }

  get isSpell(): boolean {
    return this.kind.isSpell;
  }

  get targetId(): number | null {
    return this.target === null ? null : this.target.id;
  }

  /** Moves one step, and says whether it has arrived. */
  fly(tick: number): boolean {
    if (this.target !== null) {
      this.toX = this.target.x;
      this.toY = this.target.y;
    }
    const speed = this.kind.shotSpeed;
    if (speed === 0 || tick - this.firedTick >= MAX_FLIGHT_TICKS) return true;
    const dx = this.toX - this.x;
    const dy = this.toY - this.y;
    const distance = lengthOf(dx, dy);
    if (distance <= speed) return true;
    this.x += ((dx * speed) / distance) | 0;
    this.y += ((dy * speed) / distance) | 0;
    return false;
  }

  hashInto(hasher: Hasher): void {
    hasher.int(this.card).int(this.seat).int(this.x).int(this.y).int(this.toX).int(this.toY);
    hasher.int(this.targetId ?? -1).int(this.firedTick);
  }

  toJSON(): ShotView {
    const { card, isSpell, seat, x, y, toX, toY, targetId, firedTick } = this;
    return { card, isSpell, seat, x, y, toX, toY, targetId, firedTick };
  }
}

/** A walking troop searches for a target this often. It also does when it loses its target, and before it attacks. */
const LOOK_TICKS = 4;

function strike({ tick, shots }: Arena, unit: Unit, target: Unit): void {
  const { kind } = unit;
  unit.nextHitTick = tick + kind.hitTicks;
  if (kind.damage === 0 && kind.stunTicks === 0) return;
  shots.push(new Shot(kind, unit.seat, unit.x, unit.y, target.x, target.y, target, tick));
}

/** Searches for a target, and says whether it is in range. */
function retarget(unit: Unit, enemy: Army): boolean {
  unit.target = chooseTarget(unit, enemy);
  return unit.target !== null && inRange(unit, unit.target);
}

function engage(unit: Unit, tick: number): void {
  unit.attacking = true;
  // Changing target never lets a unit hit faster than its rate.
  unit.nextHitTick = Math.max(unit.nextHitTick, tick + unit.kind.firstHitTicks);
}

/** Decides what each unit does this tick. None changes another, so their order cannot matter. */
export function think(arena: Arena, army: Army, enemy: Army): void {
  const { tick } = arena;
  const { units } = army;
  const { travel } = enemy;
  const isLookTick = tick % LOOK_TICKS === 0;
  for (let i = 0; i < units.length; i++) {
    const unit = units[i];
    const { target } = unit;
    if (target === null && (travel < unit.targetValidUntil || unit.asleep)) continue;
    unit.stepX = 0;
    unit.stepY = 0;
    if (tick <= unit.idleUntil) continue;
    let near = target !== null && inRange(unit, target);
    if (!near || !unit.attacking) {
      const curious = isLookTick || target === null || near || unit.attacking;
      if (curious && travel >= unit.targetValidUntil) near = retarget(unit, enemy);
      if (near) engage(unit, tick);
      else if (unit.attacking) unit.attacking = false;
    }
    if (unit.target === null) continue;
    if (!near) stepTowards(unit, unit.target);
    else if (tick >= unit.nextHitTick) strike(arena, unit, unit.target);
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
  const { events, tick } = arena;
  if (events.watched && events.wantsDetail) {
    // Built whole, which is several times faster than `tell`, as most events are hits.
    events.emit({ type: "hit", seat, card: kind.card, unit: victim.id, damage, stunned, tick, audience: null });
  }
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
