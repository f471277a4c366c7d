// What a hit or an effect does to one unit.
import type { Arena } from "./arena.ts";
import { clamp, forward, TILE } from "./geometry.ts";
import type { Kind } from "./kind.ts";
import type { Unit } from "./unit.ts";

/** However many pushes add up, a unit has no more than this left to slide along each axis. */
const MAX_SLIDE = 20 * TILE;

export function damageTo(victim: Unit, attacker: Kind, damage: number): number {
  return victim.kind.isTower ? Math.ceil((damage * attacker.towerPercent) / 100) | 0 : damage;
}

function stun(victim: Unit, until: number): void {
  victim.idleUntil = Math.max(victim.idleUntil, until);
  victim.loseTarget();
  victim.attacking = false;
  const { status } = victim;
  if (status === null) return;
  status.endCharge();
  status.endRamp();
  status.dashTicks = 0;
}

export function hurt(arena: Arena, attacker: Kind, victim: Unit, damage: number, stunTicks: number): void {
  const stunned = stunTicks > 0;
  if (damage === 0 && !stunned) return;
  const { status } = victim;
  if (status?.leaping) return;
  if (status !== null && status.shield > 0) status.shield = Math.max(0, status.shield - damage);
  else victim.health = Math.max(0, victim.health - damage);
  if (victim.health === 0) arena.anyFallen = true;
  if (stunned) stun(victim, arena.tick + stunTicks);
  if (arena.tellsDetail) {
    // Built whole, which is several times faster than `tell`, as most events are hits.
    arena.events.emit({
      type: "hit",
      seat: 1 - victim.seat,
      card: attacker.card,
      unit: victim.id,
      damage,
      stunned,
      tick: arena.tick,
      audience: null,
    });
  }
  if (damage > 0) arena.wake(victim);
}

export function heal(arena: Arena, healer: Kind, friend: Unit, amount: number): void {
  const gain = Math.min(amount, friend.maxHealth - friend.health);
  friend.health += gain;
  if (gain > 0 && arena.tellsDetail) {
    arena.tell({ type: "healed", seat: friend.seat, card: healer.card, unit: friend.id, amount: gain });
  }
}

/** Sets the unit sliding away from the place, or with a negative distance towards it, and never past it. */
export function shove(arena: Arena, victim: Unit, x: number, y: number, distance: number): void {
  if (victim.isBuilding || victim.status?.leaping || (distance > 0 && victim.kind.powers.isHeavy)) return;
  const status = arena.statusOf(victim);
  const dx = victim.x - x;
  // One that stands on the very place is pushed towards its own end.
  const dy = victim.y - y || (dx === 0 && distance > 0 ? -forward(victim.seat) : 0);
  // Not `lengthOf`: the place may lie far outside the arena.
  const gap = Math.max(1, Math.sqrt(dx * dx + dy * dy));
  const length = Math.max(distance, -gap);
  status.slideX = clamp(status.slideX + (((dx * length) / gap) | 0), -MAX_SLIDE, MAX_SLIDE);
  status.slideY = clamp(status.slideY + (((dy * length) / gap) | 0), -MAX_SLIDE, MAX_SLIDE);
  arena.armies[victim.seat].isSliding = true;
  if (distance > 0) status.endCharge();
}
