import { Events } from "../core/events.ts";
import type { Result } from "../core/game.ts";
import { Hasher } from "../core/hash.ts";
import type { Random } from "../core/random.ts";
import { type Hand, noCounts } from "./cards.ts";
import type { FishEvent, FishEventBody } from "./events.ts";
import type { FishRules } from "./game.ts";
import type { FishAsk, FishPlayerView, FishView } from "./view.ts";

/** The public side of a player. It holds only what every player can see, so views can share it. */
export class Player implements FishPlayerView {
  constructor(
    public handSize = 0,
    readonly books: number[] = [],
    readonly known: number[] = noCounts(),
    readonly unknown: number[] = [],
    public resigned = false,
  ) {}

  static like({ handSize, books, known, unknown, resigned }: FishPlayerView): Player {
    return new Player(handSize, books.slice(), known.slice(), unknown.slice(), resigned);
  }

  /** Gains a card face down, which is one of `ranks`. */
  gainUnknown(ranks: number): void {
    this.handSize++;
    this.unknown.push(ranks);
  }

  gainKnown(rank: number, count: number): void {
    this.handSize += count;
    this.known[rank] += count;
  }

  /** Turns out to hold at least `count` of a rank. */
  show(rank: number, count: number): void {
    const { known, unknown } = this;
    const bit = 1 << rank;
    for (; known[rank] < count; known[rank]++) {
      let i = 0;
      while (i < unknown.length && (unknown[i] & bit) === 0) i++;
      // Nobody saw which card it was. The oldest that fits goes, and any other that fits may now be that one.
      const oldest = unknown[i];
      for (i++; i < unknown.length; i++) unknown[i - 1] = unknown[i] & bit ? unknown[i] | oldest : unknown[i];
      unknown.pop();
    }
  }

  /** Gives up all `count` cards of a rank, which may be none. */
  lose(rank: number, count: number): void {
    const { unknown } = this;
    this.show(rank, count);
    this.handSize -= count;
    this.known[rank] = 0;
    for (let i = 0; i < unknown.length; i++) unknown[i] &= ~(1 << rank);
  }

  resign(): void {
    this.resigned = true;
    this.handSize = 0;
    this.known.fill(0);
    this.unknown.length = 0;
  }

  hashInto(hasher: Hasher): void {
    hasher.ints(this.books).ints(this.known).ints(this.unknown).flag(this.resigned);
  }
}

type PublicState = Pick<FishView, "turn" | "turnNumber" | "chancesLeft" | "players" | "asks">;

/** Everything that a match holds. */
export class FishState {
  readonly events = new Events<FishEvent>();
  readonly players: readonly Player[];
  readonly asks: FishAsk[];
  turn: number;
  turnNumber: number;
  chancesLeft: number;
  /** The number of books on the table. */
  books = 0;
  outcome: Result | null = null;

  /** `seen` is copied. The top of `stock` is its end, and `random` shuffles a resigner's cards into it. */
  constructor(
    readonly rules: FishRules,
    seen: PublicState,
    readonly hands: readonly Hand[],
    readonly stock: number[],
    readonly random: Random,
  ) {
    this.players = seen.players.map(Player.like);
    this.asks = seen.asks.slice();
    this.turn = seen.turn;
    this.turnNumber = seen.turnNumber;
    this.chancesLeft = seen.chancesLeft;
    for (const { books } of seen.players) this.books += books.length;
  }

  /** Callers test `events.watched` first. */
  tell(body: FishEventBody, audience: number | null = null): void {
    this.events.emit({ ...body, turnNumber: this.turnNumber, audience });
  }

  copy(): FishState {
    const hands = this.hands.map((hand) => hand.copy());
    const copy = new FishState(this.rules, this, hands, this.stock.slice(), this.random.copy());
    copy.outcome = this.outcome;
    return copy;
  }

  hash(): number {
    const hasher = new Hasher().int(this.turn).int(this.turnNumber).int(this.chancesLeft).ints(this.stock);
    for (const hand of this.hands) hasher.ints(hand.suits);
    for (const player of this.players) player.hashInto(hasher);
    for (const { seat, asked, rank, count, lucky } of this.asks) {
      hasher.int(seat).int(asked).int(rank).int(count).flag(lucky);
    }
    this.random.hashInto(hasher);
    return hasher.finish();
  }
}
