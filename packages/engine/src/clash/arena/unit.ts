import type { Hasher } from "../../core/hash.ts";
import { TICKS_PER_SECOND } from "../settings.ts";
import type { UnitView } from "../view.ts";
import { BUILDING, type Kind } from "./kind.ts";

export const DEPLOY_TICKS = TICKS_PER_SECOND;

export class Unit implements UnitView {
  // Copied from the kind, as every search for a target or a neighbour reads them.
  readonly radius: number;
  readonly layer: number;
  health: number;
  idleUntil: number;
  asleep: boolean;
  target: Unit | null = null;
  attacking = false;
  nextHitTick = 0;
  /** Set once it has left the arena. Until then it fights on, whatever its health, so hits of one tick land together. */
  gone = false;
  stepX = 0;
  stepY = 0;
  pushX = 0;
  pushY = 0;
  /** How much thinner it makes itself, to get past what blocks it. */
  squeeze = 0;
  /** Where it was at the last check on its progress, and how many steps it has tried since. */
  markX: number;
  markY: number;
  stepsTried = 0;
  /** The least way that it has had left to a building (0 for none yet), and how far it has walked since. */
  leastWay = 0;
  wandered = 0;
  // These only spare work, and 0 is always safe, so they are neither hashed nor copied.
  /** The enemy's `travel` up to which a look round would give the target that it has. Its own moves lower it. */
  settledUntil = 0;
  /** How far it can go before it could touch a building. */
  elbowRoom = 0;
  /** How far it can go before it could touch a wall or water. */
  dryRoom = 0;

  /** `serial` counts the units of one seat, so it can break a tie without favouring a seat. */
  constructor(
    readonly kind: Kind,
    readonly seat: number,
    readonly serial: number,
    public x: number,
    public y: number,
    readonly laidTick: number,
  ) {
    this.radius = kind.radius;
    this.layer = kind.layer;
    this.health = kind.health;
    this.idleUntil = kind.isTower ? 0 : laidTick + DEPLOY_TICKS;
    this.asleep = kind.isKing;
    this.markX = x;
    this.markY = y;
  }

  get id(): number {
    return 2 * this.serial + this.seat;
  }

  get card(): number {
    return this.kind.card;
  }

  get maxHealth(): number {
    return this.kind.health;
  }

  get isBuilding(): boolean {
    return this.layer === BUILDING;
  }

  get targetId(): number | null {
    return this.target === null ? null : this.target.id;
  }

  /** A unit as it was seen, but for its target, which the arena links up. */
  static seenAs(kind: Kind, seen: UnitView): Unit {
    const unit = new Unit(kind, seen.seat, seen.id >> 1, seen.x, seen.y, seen.laidTick);
    unit.health = seen.health;
    unit.idleUntil = seen.idleUntil;
    unit.asleep = seen.asleep;
    unit.attacking = seen.attacking;
    unit.nextHitTick = seen.nextHitTick;
    unit.stepX = seen.stepX;
    unit.stepY = seen.stepY;
    if (seen instanceof Unit) {
      unit.squeeze = seen.squeeze;
      unit.markX = seen.markX;
      unit.markY = seen.markY;
      unit.stepsTried = seen.stepsTried;
      unit.leastWay = seen.leastWay;
      unit.wandered = seen.wandered;
    }
    return unit;
  }

  loseTarget(): void {
    this.target = null;
    this.settledUntil = 0;
  }

  hashInto(hasher: Hasher): void {
    hasher.int(this.id).int(this.card).int(this.x).int(this.y).int(this.health);
    hasher.int(this.laidTick).int(this.idleUntil).flag(this.asleep);
    hasher
      .int(this.targetId ?? -1)
      .flag(this.attacking)
      .int(this.nextHitTick);
    hasher.int(this.squeeze).int(this.markX).int(this.markY).int(this.stepsTried);
    hasher.int(this.leastWay).int(this.wandered);
  }

  toJSON(): UnitView {
    const { id, card, seat, x, y, radius, health, maxHealth, isBuilding, stepX, stepY } = this;
    const { laidTick, idleUntil, asleep, targetId, attacking, nextHitTick } = this;
    // Not spread from two shorter objects, which takes many times as long.
    return {
      id,
      card,
      seat,
      x,
      y,
      radius,
      health,
      maxHealth,
      isBuilding,
      stepX,
      stepY,
      laidTick,
      idleUntil,
      asleep,
      targetId,
      attacking,
      nextHitTick,
    };
  }
}
