import type { Hasher } from "../../core/hash.ts";
import { TRACKED } from "../abilities/compile.ts";
import type { UnitView } from "../view.ts";
import { BUILDING } from "./geometry.ts";
import type { Kind } from "./kind.ts";
import { Status } from "./status.ts";

export class Unit implements UnitView {
  // Copied from the kind, which would seldom be in the processor's cache when a tick or a bot reads them.
  readonly card: number;
  readonly maxHealth: number;
  readonly radius: number;
  readonly layer: number;
  readonly mass: number;
  readonly mask: number;
  readonly minRange: number;
  /** Its range, from its centre. */
  readonly reach: number;
  /** Its layer, or 0 while it is hidden. */
  targetLayer: number;
  /** In this tick, after any slow, haste or charge. */
  speed: number;
  crossesWater: boolean;
  status: Status | null;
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
  checkedX: number;
  checkedY: number;
  stepsTried = 0;
  /** Its shortest distance so far to the building that it wants (0 for none yet), and how far it has walked since. */
  bestDistance = 0;
  detourLength = 0;
  // These only save work, and 0 is always safe, so they are neither hashed nor copied.
  /** The sum of its moves, each as x plus y, which needs no root and is never too short. */
  travel = 0;
  /** A new search would find the same target until its own `travel` and the enemy's add up to this. */
  targetValidUntil = 0;
  /** The `travel` at which it could touch a building, and at which it could touch that, a wall or water. */
  buildingAt = 0;
  obstacleAt = 0;

  /** `serial` counts the units of one seat, so it can break a tie without favouring a seat. */
  constructor(
    readonly kind: Kind,
    readonly seat: number,
    readonly serial: number,
    public x: number,
    public y: number,
    readonly laidTick: number,
  ) {
    this.card = kind.card;
    this.maxHealth = kind.health;
    this.radius = kind.radius;
    this.layer = kind.layer;
    this.mass = kind.mass;
    this.mask = kind.mask;
    this.minRange = kind.minRange;
    this.reach = kind.range + kind.radius;
    this.health = kind.health;
    this.targetLayer = kind.layer;
    this.speed = kind.speed;
    this.crossesWater = kind.crossesWater;
    this.status = null;
    this.idleUntil = kind.isTower ? 0 : laidTick + kind.deployTicks;
    this.asleep = kind.isKing;
    this.checkedX = x;
    this.checkedY = y;
    if ((kind.mask & TRACKED) === 0) return;
    const status = new Status(kind.shield, kind.boost);
    status.hidden = kind.powers.stealthTicks > 0;
    this.takeStatus(status);
  }

  get id(): number {
    return 2 * this.serial + this.seat;
  }

  get isBuilding(): boolean {
    return this.layer === BUILDING;
  }

  get deployedTick(): number {
    return this.kind.isTower ? 0 : this.laidTick + this.kind.deployTicks;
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
    if (seen.status !== null) unit.takeStatus(Status.seenAs(seen.status));
    if (seen instanceof Unit) {
      unit.squeeze = seen.squeeze;
      unit.checkedX = seen.checkedX;
      unit.checkedY = seen.checkedY;
      unit.stepsTried = seen.stepsTried;
      unit.bestDistance = seen.bestDistance;
      unit.detourLength = seen.detourLength;
    }
    return unit;
  }

  loseTarget(): void {
    this.target = null;
    this.targetValidUntil = 0;
  }

  forgetObstacles(): void {
    this.buildingAt = 0;
    this.obstacleAt = 0;
  }

  hashInto(hasher: Hasher): void {
    hasher.int(this.id).int(this.card).int(this.x).int(this.y).int(this.health);
    hasher.int(this.laidTick).int(this.idleUntil).flag(this.asleep);
    hasher
      .int(this.targetId ?? -1)
      .flag(this.attacking)
      .int(this.nextHitTick);
    hasher.int(this.squeeze).int(this.checkedX).int(this.checkedY).int(this.stepsTried);
    hasher.int(this.bestDistance).int(this.detourLength);
    this.status?.hashInto(hasher);
  }

  toJSON(): UnitView {
    const { id, card, seat, x, y, radius, health, maxHealth, isBuilding, stepX, stepY } = this;
    const { laidTick, deployedTick, idleUntil, asleep, targetId, attacking, nextHitTick } = this;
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
      deployedTick,
      idleUntil,
      asleep,
      targetId,
      attacking,
      nextHitTick,
      status: this.status?.toJSON() ?? null,
    };
  }

  private takeStatus(status: Status): void {
    this.status = status;
    this.targetLayer = status.hidden ? 0 : this.layer;
    this.crossesWater = this.kind.crossesWater || status.leaping;
  }
}
