// Effects that are yet to happen: those that wait for their tick, and the zones that repeat them.
import type { Hasher } from "../../core/hash.ts";
import type { Deed } from "../abilities/compile.ts";
import type { Verb } from "../abilities/tree.ts";
import type { Occasion } from "../abilities/verbs.ts";
import type { PendingView, ZoneView } from "../view.ts";
import type { Arena } from "./arena.ts";
import type { Kind } from "./kind.ts";
import { FULL_PACE } from "./status.ts";
import { healthiest, unitsWithin } from "./targeting.ts";

/** For one seat. Any more are dropped. */
const MAX_PENDING = 1000;
/** For one seat in one tick: each unit that a hit with abilities or an effect reaches is one. Any more are lost. */
const MAX_TOUCHES = 4000;

export class Pending implements PendingView, Occasion {
  constructor(
    readonly deed: Deed,
    readonly seat: number,
    readonly x: number,
    readonly y: number,
    readonly dueTick: number,
    readonly unitId: number | null,
  ) {}

  get card(): number {
    return this.deed.kind.card;
  }

  get boost(): number {
    return this.deed.kind.boost;
  }

  get effect(): number {
    return this.deed.index;
  }

  get verb(): Verb {
    return this.deed.effect.verb;
  }

  get radius(): number {
    return this.deed.scope === "area" ? this.deed.radius : 0;
  }

  toJSON(): PendingView {
    const { card, boost, effect, verb, seat, x, y, radius, dueTick, unitId } = this;
    return { card, boost, effect, verb, seat, x, y, radius, dueTick, unitId };
  }
}

export class Zone implements ZoneView {
  constructor(
    readonly kind: Kind,
    readonly seat: number,
    readonly x: number,
    readonly y: number,
    readonly endTick: number,
  ) {}

  get card(): number {
    return this.kind.card;
  }

  get boost(): number {
    return this.kind.boost;
  }

  get radius(): number {
    return this.kind.splash;
  }

  toJSON(): ZoneView {
    const { card, boost, seat, x, y, radius, endTick } = this;
    return { card, boost, seat, x, y, radius, endTick };
  }
}

/** Whether a clock that runs on from `clock` by `pace` passes one of the times of an `every` effect. */
export function comesRound({ fromTicks, everyTicks }: Deed, clock: number, pace: number): boolean {
  const last = clock + pace - 1 - fromTicks * FULL_PACE;
  return last >= 0 && last % (everyTicks * FULL_PACE) < pace;
}

function perform(arena: Arena, pending: Pending): void {
  const { deed, seat, x, y, unitId } = pending;
  const { rule, kind, radius, effect } = deed;
  if (rule.reaches === "nobody") {
    rule.apply(arena, pending);
    return;
  }
  const { units } = arena.armies[rule.reaches === "friends" ? seat : 1 - seat];
  const agenda = arena.agendas[seat];
  if (agenda.isSpent) return;
  if (unitId !== null) {
    const unit = units.find(({ id }) => id === unitId);
    if (unit !== undefined && agenda.spend(1)) rule.apply(arena, pending, unit);
    return;
  }
  // A zone shows itself, and may act many times a second.
  if (arena.tellsDetail && !(kind.isSpell && effect.trigger === "every")) {
    arena.tell({ type: "effect", seat, card: kind.card, verb: effect.verb, x, y, radius });
  }
  const reached = unitsWithin(units, x, y, radius, deed.layers);
  const limit = rule.reaches === "enemies" ? kind.powers.biggest : 0;
  for (const unit of limit > 0 ? healthiest(reached, limit) : reached) {
    if (agenda.spend(1)) rule.apply(arena, pending, unit);
  }
}

/** One seat's. Each is kept apart, so that the order of the seats cannot matter. */
export class Agenda {
  readonly pending: Pending[] = [];
  readonly zones: Zone[] = [];
  // They last no longer than a tick, so they are neither hashed nor copied.
  private touches = 0;
  private touchedTick = -1;

  constructor(
    private readonly arena: Arena,
    private readonly seat: number,
  ) {}

  get isEmpty(): boolean {
    return this.pending.length + this.zones.length === 0;
  }

  get isSpent(): boolean {
    return this.touches >= MAX_TOUCHES && this.touchedTick === this.arena.tick;
  }

  /** Counts touches, and says whether the tick had any left. Without this bound, one tick could stall a server. */
  spend(touches: number): boolean {
    if (this.isSpent) return false;
    this.touches = touches + (this.touchedTick === this.arena.tick ? this.touches : 0);
    this.touchedTick = this.arena.tick;
    return true;
  }

  /** The deed happens at `tick`, or after its delay. `unitId` is for one that reaches a single unit. */
  add(deed: Deed, x: number, y: number, tick: number, unitId: number | null): void {
    if (this.pending.length >= MAX_PENDING) return;
    const only = deed.scope === "area" ? null : unitId;
    this.pending.push(new Pending(deed, this.seat, x, y, tick + deed.delayTicks, only));
    this.arena.hasAgenda = true;
  }

  addAll(deeds: readonly Deed[], x: number, y: number, tick: number, unitId: number | null = null): void {
    for (let i = 0; i < deeds.length; i++) this.add(deeds[i], x, y, tick, unitId);
  }

  /** A spell has come to rest. One with no lifetime is a zone that ends in the same tick. */
  openZone(kind: Kind, x: number, y: number): void {
    this.zones.push(new Zone(kind, this.seat, x, y, this.arena.tick + kind.lifeTicks));
    this.arena.hasAgenda = true;
  }

  runZones(): void {
    const { zones } = this;
    const { tick } = this.arena;
    let kept = 0;
    for (let i = 0; i < zones.length; i++) {
      const { kind, x, y, endTick } = zones[i];
      const clock = (tick - endTick + kind.lifeTicks) * FULL_PACE;
      for (const deed of kind.powers.periodic) if (comesRound(deed, clock, FULL_PACE)) this.add(deed, x, y, tick, null);
      if (tick < endTick) zones[kept++] = zones[i];
      else this.addAll(kind.powers.onDeath, x, y, tick);
    }
    while (zones.length > kept) zones.pop();
  }

  /** Performs what is due and reaches enemies, or else the rest. What that adds is never due in this tick. */
  run(isHarm: boolean): void {
    const { pending, arena } = this;
    let kept = 0;
    for (let i = 0; i < pending.length; i++) {
      const next = pending[i];
      if (next.dueTick <= arena.tick && (next.deed.rule.reaches === "enemies") === isHarm) perform(arena, next);
      else pending[kept++] = next;
    }
    while (pending.length > kept) pending.pop();
  }

  hashInto(hasher: Hasher): void {
    if (this.isEmpty) return;
    hasher.int(this.seat).int(this.pending.length).int(this.zones.length);
    for (const { card, boost, effect, x, y, dueTick, unitId } of this.pending) {
      hasher.ints([card, boost, effect, x, y, dueTick, unitId ?? -1]);
    }
    for (const { card, boost, x, y, endTick } of this.zones) hasher.ints([card, boost, x, y, endTick]);
  }
}
