import { type Detachable, detached } from "../core/detach.ts";
import type { FishState } from "./state.ts";
import type { FishAsk, FishPlayerView, FishView } from "./view.ts";

/** The state stands in a # field, so that no bot can reach a hidden card through its view. */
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
