// What a viewer may know of a match. Cards are positions in the set, and distances thousandths of a tile.

import { type Detachable, detached } from "../core/detach.ts";
import type { Verb } from "./abilities/tree.ts";
import type { Pending, Zone } from "./arena/agenda.ts";
import type { Arena } from "./arena/arena.ts";
import type { Shot } from "./arena/shots.ts";
import type { Unit } from "./arena/unit.ts";
import type { GaugeReading } from "./elixir/gauge.ts";
import type { ClashState, Side } from "./state.ts";

/** What abilities, its own or others', have done to a unit. */
export interface StatusView {
  /** What is left of its shield. */
  readonly shield: number;
  /** The percentage of damage and health that a mirror added. */
  readonly boost: number;
  /** The percentages that count in this tick. */
  readonly slow: number;
  readonly haste: number;
  readonly hidden: boolean;
  readonly charging: boolean;
  /** How long it has been in a dash, the pause included; 0 outside one. */
  readonly dashTicks: number;
  readonly leaping: boolean;
  /** How many of its `ramp` steps it has reached. */
  readonly ramp: number;
  // The rest is what it takes to play on from a view.
  /** Each percentage, followed by its last tick. */
  readonly slowTimers: readonly number[];
  readonly hasteTimers: readonly number[];
  /** In hundredths of a tick: how much later its next hit has yet to be made, and the time for `every` effects. */
  readonly hitDelay: number;
  readonly clock: number;
  /** Towards a charge. */
  readonly walked: number;
  /** The target of its ramp, or -1, and for how long. */
  readonly lockedId: number;
  readonly lockedTicks: number;
  /** The last tick before it hides again. */
  readonly shownUntil: number;
  /** What is left of a push or a pull. */
  readonly slideX: number;
  readonly slideY: number;
}

export interface UnitView {
  readonly id: number;
  readonly card: number;
  readonly seat: number;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly health: number;
  readonly maxHealth: number;
  /** Buildings, towers and kings. */
  readonly isBuilding: boolean;
  /** The step that it tried in the last tick. */
  readonly stepX: number;
  readonly stepY: number;
  readonly laidTick: number;
  /** The last tick that it spends deploying. */
  readonly deployedTick: number;
  /** The last tick that it spends deploying or stunned. */
  readonly idleUntil: number;
  readonly asleep: boolean;
  readonly targetId: number | null;
  readonly attacking: boolean;
  readonly nextHitTick: number;
  /** Null until an ability has touched it. */
  readonly status: StatusView | null;
}

/** What a shot carries when its card has abilities. */
export interface BlowView {
  readonly boost: number;
  readonly damage: number;
  /** Where its unit stood, or the tile of a spell. */
  readonly fromX: number;
  readonly fromY: number;
  readonly sourceId: number | null;
  /** The units that it has hit so far. */
  readonly struck: readonly number[];
}

/** A spell that stays. */
export interface ZoneView {
  readonly card: number;
  readonly boost: number;
  readonly seat: number;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** Its last tick. */
  readonly endTick: number;
}

/** An effect that waits for its tick, such as a bomb that a fallen unit left. */
export interface PendingView {
  readonly card: number;
  readonly boost: number;
  /** Its position among the card's effects. */
  readonly effect: number;
  readonly verb: Verb;
  readonly seat: number;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly dueTick: number;
  /** The one unit that it will reach, or null for an area. */
  readonly unitId: number | null;
}

/** A projectile or a spell on its way. */
export interface ShotView {
  readonly card: number;
  readonly isSpell: boolean;
  readonly seat: number;
  readonly x: number;
  readonly y: number;
  readonly toX: number;
  readonly toY: number;
  readonly targetId: number | null;
  readonly firedTick: number;
  readonly blow: BlowView | null;
}

export interface SideView extends GaugeReading {
  readonly crowns: number;
  /** For the left lane and the right. */
  readonly towerFallen: readonly boolean[];
  /** Oldest first, towers included. */
  readonly units: readonly UnitView[];
  readonly zones: readonly ZoneView[];
  readonly pending: readonly PendingView[];
  /** What a mirror would repeat, and what was paid for it. */
  readonly lastPlay: { readonly deployed: number; readonly cost: number } | null;
  /** The different cards that it has laid, the latest last. */
  readonly shown: readonly number[];
}

export interface ClashView {
  readonly seat: number | null;
  readonly tick: number;
  readonly sides: readonly SideView[];
  readonly shots: readonly ShotView[];
  /** By slot. Null for a spectator, as are `next` and `deck`. */
  readonly hand: readonly number[] | null;
  readonly next: number | null;
  /** The viewer's eight cards in the order of the set, which tells nothing of the draws. */
  readonly deck: readonly number[] | null;
  readonly winners: readonly number[] | null;
}

// The state is kept in # fields, so that no bot can reach a hidden card through its view.

class LiveSide implements SideView {
  readonly #side: Side;
  readonly #arena: Arena;
  readonly #seat: number;
  readonly units: readonly Unit[];
  readonly zones: readonly Zone[];
  readonly pending: readonly Pending[];
  readonly towerFallen: readonly boolean[];

  constructor({ sides, arena }: ClashState, seat: number) {
    this.#side = sides[seat];
    this.#arena = arena;
    this.#seat = seat;
    this.units = arena.armies[seat].units;
    this.zones = arena.agendas[seat].zones;
    this.pending = arena.agendas[seat].pending;
    this.towerFallen = arena.armies[seat].towerFallen;
  }

  get elixir(): number {
    return this.#side.player.gauge.elixir;
  }

  get progress(): number {
    return this.#side.player.gauge.progress;
  }

  get speed(): number {
    return this.#side.player.gauge.speed;
  }

  get leaked(): number {
    return this.#side.player.gauge.leaked;
  }

  get crowns(): number {
    return this.#arena.armies[1 - this.#seat].crownsLost;
  }

  get lastPlay(): SideView["lastPlay"] {
    const play = this.#side.player.lastPlay;
    return play && { deployed: play.deployed.card, cost: play.cost };
  }

  get shown(): readonly number[] {
    return this.#side.shown;
  }

  toJSON(): SideView {
    const { elixir, progress, speed, leaked, crowns, lastPlay } = this;
    const units = this.units.map((unit) => unit.toJSON());
    const zones = this.zones.map((zone) => zone.toJSON());
    const pending = this.pending.map((effect) => effect.toJSON());
    const [towerFallen, shown] = [this.towerFallen.slice(), this.shown.slice()];
    return { elixir, progress, speed, leaked, crowns, towerFallen, units, zones, pending, lastPlay, shown };
  }
}

export class LiveView implements ClashView, Detachable<ClashView> {
  readonly #state: ClashState;
  readonly #own: Side | null;
  readonly sides: readonly LiveSide[];
  readonly shots: readonly Shot[];

  constructor(
    state: ClashState,
    readonly seat: number | null,
  ) {
    this.#state = state;
    this.#own = seat === null ? null : state.sides[seat];
    this.sides = [new LiveSide(state, 0), new LiveSide(state, 1)];
    this.shots = state.arena.shots;
  }

  get tick(): number {
    return this.#state.arena.tick;
  }

  get hand(): readonly number[] | null {
    if (this.#own === null) return null;
    // Spelled out, as V8 then need not build the list for a bot that reads one slot.
    const held = this.#own.player.hand.cards;
    return [held[0].card, held[1].card, held[2].card, held[3].card];
  }

  get next(): number | null {
    return this.#own?.player.hand.next?.card ?? null;
  }

  get deck(): readonly number[] | null {
    return this.#own?.deck.toSorted((a, b) => a - b) ?? null;
  }

  get winners(): readonly number[] | null {
    return this.#state.outcome?.winners ?? null;
  }

  [detached](): ClashView {
    const { seat, tick, hand, next, deck } = this;
    const sides = this.sides.map((side) => side.toJSON());
    const shots = this.shots.map((shot) => shot.toJSON());
    return { seat, tick, sides, shots, hand, next, deck, winners: this.winners?.slice() ?? null };
  }

  toJSON(): ClashView {
    return this[detached]();
  }
}
