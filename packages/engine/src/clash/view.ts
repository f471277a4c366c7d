// What a viewer may know of a match. Cards are positions in the set, and distances thousandths of a tile.

import { type Detachable, detached } from "../core/detach.ts";
import type { Arena } from "./arena/arena.ts";
import type { Shot } from "./arena/combat.ts";
import type { Unit } from "./arena/unit.ts";
import type { GaugeReading } from "./elixir/gauge.ts";
import type { ClashState, Side } from "./state.ts";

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
  /** The last tick that it spends deploying or stunned. */
  readonly idleUntil: number;
  readonly asleep: boolean;
  readonly targetId: number | null;
  readonly attacking: boolean;
  readonly nextHitTick: number;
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
}

export interface SideView extends GaugeReading {
  readonly crowns: number;
  /** For the left lane and the right. */
  readonly towerFallen: readonly boolean[];
  /** Oldest first, towers included. */
  readonly units: readonly UnitView[];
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
  readonly towerFallen: readonly boolean[];

  constructor({ sides, arena }: ClashState, seat: number) {
    this.#side = sides[seat];
    this.#arena = arena;
    this.#seat = seat;
    this.units = arena.armies[seat].units;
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
    const [towerFallen, shown] = [this.towerFallen.slice(), this.shown.slice()];
    return { elixir, progress, speed, leaked, crowns, towerFallen, units, lastPlay, shown };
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
