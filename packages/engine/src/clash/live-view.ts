import { type Detachable, detached } from "../core/detach.ts";
import type { Arena } from "./arena/arena.ts";
import type { Shot } from "./arena/shot.ts";
import type { Unit } from "./arena/unit.ts";
import type { ClashState, Side } from "./state.ts";
import type { ClashView, SideView } from "./view.ts";

// The state stands in # fields, so that no bot can reach a hidden card through its view.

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
