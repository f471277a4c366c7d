import type { Events } from "../../core/events.ts";
import type { Hasher } from "../../core/hash.ts";
import type { ClashEvent, ClashEventBody } from "../events.ts";
import type { ShotView, UnitView } from "../view.ts";
import { Army, removeGone } from "./army.ts";
import { flyShots, Shot, think } from "./combat.ts";
import { Crowd } from "./crowd.ts";
import { depthOf, forward, KING_DEPTH, LEFT_LANE_X, MIDDLE_X, RIGHT_LANE_X, TOWER_DEPTH } from "./geometry.ts";
import { AIR, BUILDING, GROUND, type Kind } from "./kind.ts";
import { checkProgress, move, PROGRESS_TICKS } from "./movement.ts";
import { moveTo } from "./terrain.ts";
import { Unit } from "./unit.ts";

const NEVER = 1 << 29;

/** Units and shots, moved in fixed steps. It knows nothing of elixir, hands or who wins. */
export class Arena {
  /** Ticks played. */
  tick = 0;
  readonly armies: readonly Army[] = [new Army(), new Army()];
  readonly shots: Shot[] = [];
  anyFallen = false;
  private readonly ground = new Crowd();
  private readonly air = new Crowd();
  private nextExpiry = NEVER;

  constructor(readonly events: Events<ClashEvent>) {}

  raiseTowers(tower: Kind, king: Kind): void {
    for (let seat = 0; seat < 2; seat++) {
      this.spawn(tower, seat, LEFT_LANE_X, depthOf(seat, TOWER_DEPTH));
      this.spawn(tower, seat, RIGHT_LANE_X, depthOf(seat, TOWER_DEPTH));
      this.spawn(king, seat, MIDDLE_X, depthOf(seat, KING_DEPTH));
    }
  }

  /** Fills an empty arena with copies of what another holds, or was seen to hold. */
  restore(kinds: readonly Kind[], tick: number, units: readonly UnitView[], shots: readonly ShotView[]): void {
    this.tick = tick;
    const byId = new Map<number | null, Unit>();
    const copies = units.map((seen) => Unit.seenAs(kinds[seen.card], seen));
    for (const unit of copies) {
      byId.set(unit.id, unit);
      this.add(unit);
    }
    for (let i = 0; i < units.length; i++) copies[i].target = byId.get(units[i].targetId) ?? null;
    for (const { card, seat, x, y, toX, toY, targetId, firedTick } of shots) {
      this.shots.push(new Shot(kinds[card], seat, x, y, toX, toY, byId.get(targetId) ?? null, firedTick));
    }
  }

  /** Casts a spell from the seat's king, or sets a card's units out in rows round the place. */
  deploy(kind: Kind, seat: number, x: number, y: number): void {
    if (kind.isSpell) this.shots.push(new Shot(kind, seat, MIDDLE_X, depthOf(seat, KING_DEPTH), x, y, null, this.tick));
    const columns = Math.ceil(Math.sqrt(kind.count));
    const rows = Math.ceil(kind.count / columns);
    for (let i = 0; i < kind.count; i++) {
      const row = Math.floor(i / columns);
      const inRow = Math.min(columns, kind.count - row * columns);
      const across = (2 * (i % columns) - inRow + 1) * kind.radius;
      const ahead = (rows - 1 - 2 * row) * kind.radius;
      const unit = this.spawn(kind, seat, x, y);
      moveTo(unit, (x + across) | 0, (y + ahead * forward(seat)) | 0);
      if (this.events.watched) this.tell({ type: "spawned", seat, card: kind.card, unit: unit.id });
    }
  }

  /** All units decide, then all hits land, then all move: no unit gains by its place in a list. */
  step(): void {
    this.tick++;
    const south = this.armies[0];
    const north = this.armies[1];
    think(this, south, north);
    think(this, north, south);
    if (this.shots.length > 0) flyShots(this);
    if (this.anyFallen || this.tick >= this.nextExpiry) this.clearFallen();
    if (this.ground.units.length > 0) this.moveCrowd(this.ground);
    if (this.air.units.length > 0) this.moveCrowd(this.air);
    south.closeTick();
    north.closeTick();
  }

  wake(unit: Unit): void {
    if (!unit.asleep) return;
    unit.asleep = false;
    if (this.events.watched) this.tell({ type: "woke", seat: unit.seat });
  }

  /** Callers test `events.watched` first. */
  tell(body: ClashEventBody, audience: number | null = null): void {
    // Added in place, as V8 makes a spread with further keys slow to build and large to keep.
    this.events.emit(Object.assign(body, { tick: this.tick, audience }));
  }

  hashInto(hasher: Hasher): void {
    hasher.int(this.tick);
    for (const { units, nextSerial } of this.armies) {
      hasher.int(nextSerial).int(units.length);
      for (const unit of units) unit.hashInto(hasher);
    }
    hasher.int(this.shots.length);
    // By seat, so that it does not matter which of two spells of one tick was cast first.
    for (let seat = 0; seat < 2; seat++) {
      for (const shot of this.shots) if (shot.seat === seat) shot.hashInto(hasher);
    }
  }

  private spawn(kind: Kind, seat: number, x: number, y: number): Unit {
    const unit = new Unit(kind, seat, this.armies[seat].nextSerial, x, y, this.tick);
    this.add(unit);
    return unit;
  }

  private add(unit: Unit): void {
    this.armies[unit.seat].add(unit);
    if (unit.layer === GROUND) this.ground.add(unit);
    if (unit.layer === AIR) this.air.add(unit);
    if (unit.layer === BUILDING) for (const troop of this.ground.units) troop.buildingClearance = 0;
    this.nextExpiry = Math.min(this.nextExpiry, expiryOf(unit));
  }

  private moveCrowd(crowd: Crowd): void {
    const { units } = crowd;
    if (units.length > 1) crowd.addPushes();
    for (let i = 0; i < units.length; i++) move(units[i], this.armies);
    if (this.tick % PROGRESS_TICKS !== 0) return;
    for (let i = 0; i < units.length; i++) checkProgress(units[i]);
  }

  private clearFallen(): void {
    this.anyFallen = false;
    this.nextExpiry = NEVER;
    for (const army of this.armies) {
      for (const unit of army.units) {
        if (unit.health === 0 || this.tick >= expiryOf(unit)) this.remove(army, unit);
        else this.nextExpiry = Math.min(this.nextExpiry, expiryOf(unit));
      }
      removeGone(army.units);
      removeGone(army.buildings);
    }
    this.ground.removeGone();
    this.air.removeGone();
    for (const { units } of this.armies) {
      for (const unit of units) {
        if (!unit.target?.gone) continue;
        unit.loseTarget();
        unit.bestDistance = 0;
      }
    }
    for (const shot of this.shots) if (shot.target?.gone) shot.target = null;
  }

  private remove(army: Army, unit: Unit): void {
    const { seat, kind } = unit;
    army.remove(unit);
    if (this.events.watched)
      this.tell({ type: "fell", seat, card: kind.card, unit: unit.id, expired: unit.health > 0 });
    if (!kind.isTower) return;
    if (this.events.watched) this.tell({ type: "crown", seat: 1 - seat, crowns: army.crownsLost });
    for (const building of army.buildings) this.wake(building);
  }
}

function expiryOf({ kind, laidTick }: Unit): number {
  return kind.lifeTicks === 0 ? NEVER : laidTick + kind.lifeTicks;
}
