// Hits on their way, and what they do when they land.
import type { Hasher } from "../../core/hash.ts";
import { FIGHTS } from "../abilities/compile.ts";
import { TICKS_PER_SECOND } from "../settings.ts";
import type { BlowView, ShotView } from "../view.ts";
import type { Arena } from "./arena.ts";
import { clamp, depthOf, forward, KING_DEPTH, LENGTH, lengthOf, MIDDLE_X, WIDTH } from "./geometry.ts";
import { damageTo, hurt } from "./harm.ts";
import type { Kind } from "./kind.ts";
import { healthiest, nearestOther, unitsWithin } from "./targeting.ts";
import type { Unit } from "./unit.ts";

/** A shot lands by then wherever it is, so a slow one cannot chase for ever. */
export const MAX_FLIGHT_TICKS = 10 * TICKS_PER_SECOND;

/** For one seat. While so many of its shots with abilities are in flight, its units with abilities hold their fire. */
export const MAX_BLOWS = 500;

export interface Blow extends BlowView {
  readonly struck: number[];
}

export const copyOfBlow = (blow: BlowView): Blow => ({ ...blow, struck: blow.struck.slice() });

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
    readonly blow: Blow | null,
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
    this.x += (Math.imul(dx, speed) / distance) | 0;
    this.y += (Math.imul(dy, speed) / distance) | 0;
    return false;
  }

  hashInto(hasher: Hasher): void {
    hasher.int(this.card).int(this.seat).int(this.x).int(this.y).int(this.toX).int(this.toY);
    hasher.int(this.targetId ?? -1).int(this.firedTick);
    if (this.blow === null) return;
    const { boost, damage, fromX, fromY, sourceId, struck } = this.blow;
    hasher.ints([boost, damage, fromX, fromY, sourceId ?? -1]).ints(struck);
  }

  toJSON(): ShotView {
    const { card, isSpell, seat, x, y, toX, toY, targetId, firedTick } = this;
    return { card, isSpell, seat, x, y, toX, toY, targetId, firedTick, blow: this.blow && copyOfBlow(this.blow) };
  }
}

/** A spell flies from its own king, or rolls from its tile towards the enemy. */
export function cast(kind: Kind, seat: number, x: number, y: number, tick: number): Shot {
  const { boost, damage, powers } = kind;
  const blow = (kind.mask & FIGHTS) === 0 ? null : { boost, damage, fromX: x, fromY: y, sourceId: null, struck: [] };
  if (powers.pierce > 0) return new Shot(kind, seat, x, y, x, y + powers.pierce * forward(seat), null, tick, blow);
  return new Shot(kind, seat, MIDDLE_X, depthOf(seat, KING_DEPTH), x, y, null, tick, blow);
}

function hit(arena: Arena, kind: Kind, victim: Unit): void {
  hurt(arena, kind, victim, victim.kind.isTower ? kind.towerDamage : kind.damage, kind.stunTicks);
}

/** The enemies in the shot's splash. */
function blast(arena: Arena, { kind, seat, toX, toY }: Shot): Unit[] {
  if (arena.events.watched) arena.tell({ type: "blast", seat, card: kind.card, x: toX, y: toY, radius: kind.splash });
  return unitsWithin(arena.armies[1 - seat].units, toX, toY, kind.splash, kind.reaches);
}

function land(arena: Arena, shot: Shot): void {
  const { kind, target } = shot;
  if (kind.splash > 0 || kind.isSpell) for (const victim of blast(arena, shot)) hit(arena, kind, victim);
  else if (target !== null) hit(arena, kind, target);
}

/** A hit with abilities. Its pushes lead away from x and y. */
function strike(arena: Arena, { kind, seat }: Shot, blow: Blow, victim: Unit, x: number, y: number): void {
  const agenda = arena.agendas[seat];
  if (!agenda.spend(1 + kind.powers.onVictim.length) || victim.status?.leaping) return;
  if (blow.struck.length === 0) agenda.addAll(kind.powers.onHit, blow.fromX, blow.fromY, arena.tick, blow.sourceId);
  blow.struck.push(victim.id);
  hurt(arena, kind, victim, damageTo(victim, kind, blow.damage), kind.stunTicks);
  for (const deed of kind.powers.onVictim) {
    if (deed.delayTicks > 0) agenda.add(deed, x, y, arena.tick, victim.id);
    else deed.rule.apply(arena, { deed, seat, x, y }, victim);
  }
}

function chainOn(arena: Arena, shot: Shot, blow: Blow): void {
  const { kind, seat } = shot;
  let { toX: x, toY: y } = shot;
  for (let links = 1; links < kind.powers.chain && !arena.agendas[seat].isSpent; links++) {
    const next = nearestOther(
      arena.armies[1 - seat].units,
      x,
      y,
      0,
      kind.powers.chainRadius,
      kind.reaches,
      blow.struck,
    );
    if (next === null) return;
    if (arena.tellsDetail) arena.tell({ type: "chained", seat, card: kind.card, x, y, unit: next.id });
    strike(arena, shot, blow, next, x, y);
    ({ x, y } = next);
  }
}

function landBlow(arena: Arena, shot: Shot, blow: Blow): void {
  const { kind, seat, target, toX, toY } = shot;
  const { biggest, chain, onLanding } = kind.powers;
  if (kind.splash > 0 || kind.isSpell) {
    const reached = blast(arena, shot);
    for (const victim of biggest > 0 ? healthiest(reached, biggest) : reached) {
      // The target of a splash is at its very centre, so it is moved along the line of the shot.
      const isTarget = victim === target;
      strike(arena, shot, blow, victim, isTarget ? blow.fromX : toX, isTarget ? blow.fromY : toY);
    }
  } else if (target !== null) {
    strike(arena, shot, blow, target, blow.fromX, blow.fromY);
  }
  if (chain > 0 && blow.struck.length > 0) chainOn(arena, shot, blow);
  if (!kind.isSpell) return;
  arena.agendas[seat].addAll(onLanding, toX, toY, arena.tick);
  arena.agendas[seat].openZone(kind, toX, toY);
}

/** Moves a piercing shot one step, hits what it passes, and says whether it has run its length. */
function pierce(arena: Arena, shot: Shot, blow: Blow): boolean {
  const { kind, seat } = shot;
  const { fromX, fromY, struck } = blow;
  const length = kind.powers.pierce;
  // Its end may lie far outside the arena, where `squareOf` would overflow.
  const [dx, dy] = [shot.toX - fromX, shot.toY - fromY];
  const steps = arena.tick - shot.firedTick + (kind.isSpell ? 0 : 1);
  const isLast = kind.shotSpeed === 0 || arena.tick - shot.firedTick >= MAX_FLIGHT_TICKS;
  const start = (steps - 1) * kind.shotSpeed;
  const end = isLast ? length : Math.min(length, steps * kind.shotSpeed);
  for (const enemy of arena.armies[1 - seat].units) {
    if ((enemy.layer & kind.reaches) === 0) continue;
    const along = clamp((((enemy.x - fromX) * dx + (enemy.y - fromY) * dy) / length) | 0, start, end);
    const offX = enemy.x - fromX - (((dx * along) / length) | 0);
    const offY = enemy.y - fromY - (((dy * along) / length) | 0);
    const reach = kind.splash + enemy.radius;
    if (offX * offX + offY * offY > reach * reach) continue;
    // Passing one that it has already hit takes a search too.
    if (!arena.agendas[seat].spend(1)) break;
    if (!struck.includes(enemy.id)) strike(arena, shot, blow, enemy, enemy.x - dx, enemy.y - dy);
  }
  shot.x = fromX + (((dx * end) / length) | 0);
  shot.y = fromY + (((dy * end) / length) | 0);
  if (end < length) return false;
  if (kind.isSpell) arena.agendas[seat].openZone(kind, clamp(shot.x, 0, WIDTH), clamp(shot.y, 0, LENGTH));
  return true;
}

function flyBlow(arena: Arena, shot: Shot, blow: Blow): boolean {
  const { pierce: length, spins } = shot.kind.powers;
  if (length > 0) return pierce(arena, shot, blow);
  if (!spins && !shot.fly(arena.tick)) return false;
  landBlow(arena, shot, blow);
  return true;
}

/** Moves every shot, and lands those that arrive. */
export function flyShots(arena: Arena): void {
  const { shots, tick } = arena;
  let flying = 0;
  for (let i = 0; i < shots.length; i++) {
    const shot = shots[i];
    if (shot.blow !== null) {
      if (flyBlow(arena, shot, shot.blow)) arena.armies[shot.seat].blows--;
      else shots[flying++] = shot;
    } else if (shot.fly(tick)) land(arena, shot);
    else shots[flying++] = shot;
  }
  while (shots.length > flying) shots.pop();
}
