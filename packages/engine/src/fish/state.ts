import { Events } from "../core/events.ts";
import type { Result } from "../core/game.ts";
import { Hasher } from "../core/hash.ts";
import type { Random } from "../core/random.ts";
import type { FishEvent, FishEventBody } from "./events.ts";
import type { Hand } from "./hand.ts";
import { Player } from "./player.ts";
import type { FishRules } from "./settings.ts";
import type { FishAsk, FishView } from "./view.ts";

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
