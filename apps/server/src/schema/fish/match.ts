import { type Action, FISH_CARDS, FISH_RANKS, FISH_SUITS, type FishView, readFishAction } from "@deckwright/engine";
import { Arg, Field, Int, ObjectType } from "type-graphql";
import { offersOf } from "../../rooms/actions.ts";
import { checkPageSize, MAX_PAGE, USUAL_PAGE } from "../arguments.ts";
import { Card, HandCard } from "../card.ts";
import { Always, Maybe } from "../fields.ts";
import type { ActionDetail } from "../match/action.ts";
import { BuiltInMatch, Match } from "../match/match.ts";

@ObjectType("Rank", { description: "One of the thirteen ranks in Go Fish." })
export class Rank {
  @Always(() => Int, "From 0 for aces to 12 for kings, as in `view` and `data`.")
  readonly index!: number;

  @Always(() => String, "What is printed on the card, such as Q.")
  readonly symbol!: string;

  @Always(() => String, "Such as queen.")
  readonly name!: string;

  @Always(() => String, "Such as queens.")
  readonly plural!: string;
}

export const RANKS: readonly Rank[] = FISH_RANKS.map((rank, index) => ({ ...rank, index }));

export const PACK: readonly Card[] = FISH_CARDS.map(
  (card) => new Card({ ...card, type: FISH_SUITS[card.suit], cost: null, attack: null, health: null }, card),
);

@ObjectType("FishSide", { description: "What everyone knows of one player in Go Fish." })
class FishSide {
  @Always(() => Int, "Their seat.")
  readonly seat!: number;

  @Always(() => Int, "The cards in their hand.")
  readonly handSize!: number;

  @Always(() => [Rank], "The ranks of which they have laid down all four, oldest first.")
  readonly books!: Rank[];

  @Always(() => Boolean, "Whether they have left the match.")
  readonly resigned!: boolean;
}

@ObjectType("Ask", { description: "An ask in Go Fish, and what came of it." })
class Ask {
  @Always(() => Int, "Who asked.")
  readonly seat!: number;

  @Always(() => Int, "Who was asked.")
  readonly asked!: number;

  @Always(() => Rank, "What for.")
  readonly rank!: Rank;

  @Always(() => Int, "The cards handed over. With none, the asker went fishing.")
  readonly count!: number;

  @Always(() => Boolean, "Whether the asker then fished that rank, and showed it.")
  readonly lucky!: boolean;
}

@ObjectType("FishMatch", { implements: Match, description: "A match of Go Fish: two to six seats, in turns." })
export class FishMatch extends BuiltInMatch<FishView> {
  override get cards(): readonly Card[] {
    return PACK;
  }

  @Always(() => Int, "Counts every player's turns, from 1.")
  get turnNumber(): number {
    return this.live.turnNumber;
  }

  @Always(() => Int, "The misses that the player whose turn it is has left.")
  get chancesLeft(): number {
    return this.live.chancesLeft;
  }

  @Always(() => Int, "The cards still to be fished.")
  get stockSize(): number {
    return this.live.stockSize;
  }

  @Always(() => [FishSide], "By seat.")
  get sides(): FishSide[] {
    return this.live.players.map(({ handSize, books, resigned }, seat) => ({
      seat,
      handSize,
      books: books.map((rank) => RANKS[rank]),
      resigned,
    }));
  }

  @Maybe(() => [HandCard], "The viewer's own, by rank and then suit. Null for a spectator.")
  get hand(): HandCard[] | null {
    const { hand } = this.live;
    if (hand === null) return null;
    const offered = new Set(offersOf(this.seatView).map(({ action }) => readFishAction(action).rank));
    return hand.map((card, slot) => ({
      slot,
      card: PACK[card],
      cost: null,
      playable: offered.has(FISH_CARDS[card].rank),
    }));
  }

  @Field(() => [Ask], { description: "The latest asks, oldest first. `events` and `view` go further back." })
  asks(
    @Arg("last", () => Int, { defaultValue: USUAL_PAGE, description: `How many, up to ${MAX_PAGE}.` }) last: number,
  ): Ask[] {
    return this.live.asks.slice(-checkPageSize("last", last)).map((ask) => ({ ...ask, rank: RANKS[ask.rank] }));
  }

  protected override detailOf(action: Action): ActionDetail {
    const { rank, asked } = readFishAction(action);
    const hand = this.live.hand as number[];
    const slot = hand.findIndex((card) => FISH_CARDS[card].rank === rank);
    return { kind: "ASK", card: PACK[hand[slot]], slot, target: { seat: asked, creature: null, card: null } };
  }
}
