import type { Events } from "../../core/events.ts";
import type { Hasher } from "../../core/hash.ts";
import { type Deed, DIES, LANDS } from "../abilities/compile.ts";
import type { ClashCard } from "../cards.ts";
import type { ClashEvent, ClashEventBody } from "../events.ts";
import type { ShotView, SideView } from "../view.ts";
import { Agenda, Pending, Zone } from "./agenda.ts";
import { Army, MAX_UNITS_PER_SEAT, removeGone } from "./army.ts";
import { think } from "./combat.ts";
import { Crowd } from "./crowd.ts";
import { ON_THE_SPOT, type Place, placeInCircle, placeInRows } from "./formation.ts";
import {
  AIR,
  BUILDING,
  depthOf,
  forward,
  KING_DEPTH,
  LEFT_LANE_X,
  MIDDLE_X,
  RIGHT_LANE_X,
  TOWER_DEPTH,
} from "./geometry.ts";
import { boostedKinds, type Kind, kindsOf } from "./kind.ts";
import { cast, copyOfBlow, flyShots, Shot } from "./shots.ts";
import { Status } from "./status.ts";
import { moveTo, putAshore } from "./terrain.ts";
import { Unit } from "./unit.ts";
import { keepUpAll, slideAll } from "./upkeep.ts";

const NEVER = 1 << 29;

type SeenSide = Pick<SideView, "units" | "pending" | "zones">;

/** Units and shots, moved in fixed steps. It knows nothing of hands, or who wins. */
export class Arena {
  /** Ticks played. */
  tick = 0;
  readonly south = new Army();
  readonly north = new Army();
  /** By seat. */
  readonly armies: readonly Army[] = [this.south, this.north];
  readonly shots: Shot[] = [];
  readonly agendas: readonly Agenda[] = [new Agenda(this, 0), new Agenda(this, 1)];
  anyFallen = false;
  /** False while no effect is waiting and no zone stands, so that such a tick skips the agendas. */
  hasAgenda = false;
  private readonly ground = new Crowd(this.south, this.north);
  private readonly air = new Crowd(this.south, this.north);
  private nextExpiry = NEVER;

  constructor(
    readonly events: Events<ClashEvent>,
    private readonly gainElixir: (seat: number, amount: number) => void,
  ) {}

  raiseTowers(tower: Kind, king: Kind): void {
    for (let seat = 0; seat < 2; seat++) {
      this.spawn(tower, seat, LEFT_LANE_X, depthOf(seat, TOWER_DEPTH));
      this.spawn(tower, seat, RIGHT_LANE_X, depthOf(seat, TOWER_DEPTH));
      this.spawn(king, seat, MIDDLE_X, depthOf(seat, KING_DEPTH));
      for (const { kind, x, y } of this.armies[seat].units) this.land(kind, seat, x, y);
    }
  }

  /** Fills an empty arena with copies of what another holds, or was seen to hold. */
  restore(cards: readonly ClashCard[], tick: number, sides: readonly SeenSide[], shots: readonly ShotView[]): void {
    this.tick = tick;
    const kinds = kindsOf(cards);
    const kindOf = (card: number, boost = 0): Kind => (boost === 0 ? kinds : boostedKinds(cards, boost))[card];
    const byId = new Map<number | null, Unit>();
    const units = sides[0].units.concat(sides[1].units);
    const copies = units.map((seen) => Unit.seenAs(kindOf(seen.card, seen.status?.boost), seen));
    for (const unit of copies) {
      byId.set(unit.id, unit);
      this.add(unit);
    }
    for (let i = 0; i < units.length; i++) copies[i].target = byId.get(units[i].targetId) ?? null;
    for (const { card, seat, x, y, toX, toY, targetId, firedTick, blow } of shots) {
      const target = byId.get(targetId) ?? null;
      this.launch(
        new Shot(kindOf(card, blow?.boost), seat, x, y, toX, toY, target, firedTick, blow && copyOfBlow(blow)),
      );
    }
    for (const { pending, zones } of sides) {
      for (const { card, boost, effect, seat, x, y, dueTick, unitId } of pending) {
        this.agendas[seat].pending.push(
          new Pending(kindOf(card, boost).powers.deeds[effect], seat, x, y, dueTick, unitId),
        );
      }
      for (const { card, boost, seat, x, y, endTick } of zones) {
        this.agendas[seat].zones.push(new Zone(kindOf(card, boost), seat, x, y, endTick));
      }
      this.hasAgenda ||= pending.length + zones.length > 0;
    }
  }

  /** Casts a spell, or sets a card's units out in rows round the place. */
  deploy(kind: Kind, seat: number, x: number, y: number): void {
    if (kind.isSpell) this.launch(cast(kind, seat, x, y, this.tick));
    for (let i = 0; i < kind.count; i++) this.muster(kind, seat, x, y, placeInRows(i, kind.count, kind.radius));
    // A spell lands when it arrives, but one that rolls is there at once.
    if (!kind.isSpell || kind.powers.pierce > 0) this.land(kind, seat, x, y);
  }

  /** As many as the seat has room for. */
  summon({ summons, amount, radius, kind, effect, index }: Deed, seat: number, x: number, y: number): void {
    const count = Math.min(amount, MAX_UNITS_PER_SEAT - this.armies[seat].units.length);
    if (summons === null || count <= 0) return;
    // What a standing building summons comes out at its front.
    const hasDoor = kind.layer === BUILDING && !kind.isSpell && effect.trigger !== "death" && radius === 0;
    const doorY = y + (hasDoor ? (kind.radius + summons.radius) * forward(seat) : 0);
    for (let i = 0; i < count; i++) {
      const place = radius > 0 ? placeInCircle(this.tick, index, i, radius) : placeInRows(i, count, summons.radius);
      if (radius > 0) this.muster(summons, seat, x + place.across, y + place.ahead * forward(seat), ON_THE_SPOT);
      else this.muster(summons, seat, x, doorY, place);
    }
    this.land(summons, seat, x, doorY);
  }

  giveElixir(seat: number, { amount, kind }: Deed): void {
    this.gainElixir(seat, amount);
    if (this.events.watched) this.tell({ type: "gained", seat, card: kind.card, amount });
  }

  /** Gives the unit a status if it has none. */
  statusOf(unit: Unit): Status {
    if (unit.status !== null) return unit.status;
    unit.status = new Status(0, 0);
    this.armies[unit.seat].tracked.push(unit);
    return unit.status;
  }

  launch(shot: Shot): void {
    this.shots.push(shot);
    if (shot.blow !== null) this.armies[shot.seat].blows++;
  }

  /** All units decide, then all hits land, then all move: no unit gains by its place in a list. */
  step(): void {
    this.tick++;
    const { south, north } = this;
    if (south.tracked.length > 0) keepUpAll(this, south);
    if (north.tracked.length > 0) keepUpAll(this, north);
    think(this, south, north);
    think(this, north, south);
    if (this.shots.length > 0) flyShots(this);
    if (this.hasAgenda) this.beginAgendas();
    if (this.anyFallen || this.tick >= this.nextExpiry) this.clearFallen();
    if (this.hasAgenda) this.finishAgendas();
    if (south.isSliding) slideAll(south);
    if (north.isSliding) slideAll(north);
    if (this.ground.units.length > 0) this.ground.move(this.tick);
    if (this.air.units.length > 0) this.air.move(this.tick);
  }

  wake(unit: Unit): void {
    if (!unit.asleep) return;
    unit.asleep = false;
    if (this.events.watched) this.tell({ type: "woke", seat: unit.seat });
  }

  /** Whether to tell of what may happen many thousand times in a tick. */
  get tellsDetail(): boolean {
    return this.events.watched && this.events.wantsDetail;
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
    for (const agenda of this.agendas) agenda.hashInto(hasher);
  }

  private beginAgendas(): void {
    for (let seat = 0; seat < 2; seat++) {
      this.agendas[seat].runZones();
      this.agendas[seat].run(true);
    }
  }

  /** Death blasts may fell more units, in waves. Each wave takes some away and none adds any, so they end. */
  private finishAgendas(): void {
    const south = this.agendas[0];
    const north = this.agendas[1];
    for (;;) {
      south.run(true);
      north.run(true);
      if (!this.anyFallen) break;
      this.clearFallen();
    }
    south.run(false);
    north.run(false);
    this.hasAgenda = !(south.isEmpty && north.isEmpty);
  }

  /** Landing effects come with the next tick's hits, as a spell's damage does. */
  private land(kind: Kind, seat: number, x: number, y: number): void {
    if ((kind.mask & LANDS) !== 0) this.agendas[seat].addAll(kind.powers.onLanding, x, y, this.tick + 1);
  }

  private muster(kind: Kind, seat: number, x: number, y: number, { across, ahead }: Place): void {
    const unit = this.spawn(kind, seat, x, y);
    putAshore(unit);
    unit.checkedX = unit.x;
    unit.checkedY = unit.y;
    moveTo(unit, unit.x + across, (unit.y + ahead * forward(seat)) | 0);
    if (this.events.watched) this.tell({ type: "spawned", seat, card: kind.card, unit: unit.id });
  }

  private spawn(kind: Kind, seat: number, x: number, y: number): Unit {
    const unit = new Unit(kind, seat, this.armies[seat].nextSerial, x, y, this.tick);
    this.add(unit);
    return unit;
  }

  private add(unit: Unit): void {
    this.armies[unit.seat].add(unit);
    if (unit.layer === BUILDING) for (const troop of this.ground.units) troop.forgetObstacles();
    else (unit.layer === AIR ? this.air : this.ground).add(unit);
    this.nextExpiry = Math.min(this.nextExpiry, expiryOf(unit));
  }

  private clearFallen(): void {
    this.anyFallen = false;
    this.nextExpiry = NEVER;
    const { south, north, shots } = this;
    this.removeFallen(south);
    this.removeFallen(north);
    this.ground.removeGone();
    this.air.removeGone();
    south.dropGoneTargets();
    north.dropGoneTargets();
    for (let i = 0; i < shots.length; i++) if (shots[i].target?.gone) shots[i].target = null;
  }

  private removeFallen(army: Army): void {
    const { units } = army;
    let anyGone = false;
    for (let i = 0; i < units.length; i++) {
      const expiry = expiryOf(units[i]);
      if (units[i].health > 0 && this.tick < expiry) {
        this.nextExpiry = Math.min(this.nextExpiry, expiry);
      } else {
        this.remove(army, units[i]);
        anyGone = true;
      }
    }
    if (!anyGone) return;
    removeGone(units);
    removeGone(army.buildings);
    removeGone(army.tracked);
  }

  private remove(army: Army, unit: Unit): void {
    const { seat, kind } = unit;
    army.remove(unit);
    if (this.events.watched) {
      const expired = unit.health > 0 || (kind.powers.decays && this.tick >= expiryOf(unit));
      this.tell({ type: "fell", seat, card: kind.card, unit: unit.id, expired });
    }
    if ((kind.mask & DIES) !== 0) this.agendas[seat].addAll(kind.powers.onDeath, unit.x, unit.y, this.tick);
    if (!kind.isTower) return;
    if (this.events.watched) this.tell({ type: "crown", seat: 1 - seat, crowns: army.crownsLost });
    for (const building of army.buildings) this.wake(building);
  }
}

function expiryOf({ kind, laidTick }: Unit): number {
  return kind.lifeTicks === 0 ? NEVER : laidTick + kind.lifeTicks;
}
