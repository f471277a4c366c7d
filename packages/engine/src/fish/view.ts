// What a viewer may know of a match. Cards are positions in `FISH_CARDS`, and ranks in `FISH_RANKS`.
import { type Detachable, detached } from "../core/detach.ts";
import type { FishState } from "./state.ts";

export interface FishAsk {
  readonly seat: number;
  readonly asked: number;
  readonly rank: number;
  /** The cards handed over. With none, the asker went fishing. */
  readonly count: number;
  /** The asker fished the rank, and showed it. */
  readonly lucky: boolean;
}

/** What the whole table knows of a player. */
export interface FishPlayerView {
  readonly handSize: number;
  /** Ranks, oldest first. */
  readonly books: readonly number[];
  /** By rank, the cards that play has shown them to hold. */
  readonly known: readonly number[];
  /** For each other card of theirs, the ranks that play has not ruled out: rank r is the bit `1 << r`. */
  readonly unknown: readonly number[];
  readonly resigned: boolean;
}

export interface FishView {
  readonly seat: number | null;
  /** The seat whose turn it is. */
  readonly turn: number;
  /** Counts every player's turns, from 1. */
  readonly turnNumber: number;
  readonly chancesLeft: number;
  readonly stockSize: number;
  readonly players: readonly FishPlayerView[];
  /** Every ask so far, oldest first. */
  readonly asks: readonly FishAsk[];
  /** By rank, then suit. Null for a spectator, as is `held`. */
  readonly hand: readonly number[] | null;
  /** By rank, the number of cards in `hand`. */
  readonly held: readonly number[] | null;
  readonly winners: readonly number[] | null;
}

/** The state is kept in a # field, so that no bot can reach a hidden card through its view. */
export class LiveView implements FishView, Detachable<FishView> {
  readonly #state: FishState;
  readonly players: readonly FishPlayerView[];
  readonly asks: readonly FishAsk[];
  readonly held: readonly number[] | null;

  constructor(
    state: FishState,
    readonly seat: number | null,
  ) {
    this.#state = state;
    this.players = state.players;
    this.asks = state.asks;
    this.held = seat === null ? null : state.hands[seat].counts;
  }

  get turn(): number {
    return this.#state.turn;
  }

  get turnNumber(): number {
    return this.#state.turnNumber;
  }

  get chancesLeft(): number {
    return this.#state.chancesLeft;
  }

  get stockSize(): number {
    return this.#state.stock.length;
  }

  get hand(): readonly number[] | null {
    return this.seat === null ? null : this.#state.hands[this.seat].cards();
  }

  get winners(): readonly number[] | null {
    return this.#state.outcome?.winners ?? null;
  }

  [detached](): FishView {
    const { seat, turn, turnNumber, chancesLeft, stockSize, hand } = this;
    const players = this.players.map(({ handSize, books, known, unknown, resigned }) => ({
      handSize,
      books: books.slice(),
      known: known.slice(),
      unknown: unknown.slice(),
      resigned,
    }));
    const asks = this.asks.map((ask) => ({ ...ask }));
    const [held, winners] = [this.held?.slice() ?? null, this.winners?.slice() ?? null];
    return { seat, turn, turnNumber, chancesLeft, stockSize, players, asks, hand, held, winners };
  }

  toJSON(): FishView {
    return this[detached]();
  }
}
