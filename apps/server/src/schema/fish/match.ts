import { type Action, FISH_CARDS, type FishView, readFishAction } from "@deckwright/engine";
import { Arg, Field, Int, ObjectType } from "type-graphql";
import { offersOf } from "../../rooms/actions.ts";
import { type Card, HandCard } from "../card.ts";
import { Always, Maybe } from "../fields.ts";
import type { ActionDetail } from "../match/action.ts";
import { BuiltInMatch } from "../match/built-in-match.ts";
import { Match } from "../match/match.ts";
import { checkPageSize, MAX_PAGE, USUAL_PAGE } from "../paging.ts";
import { PACK, RANKS } from "./cards.ts";
import { Ask, FishSide } from "./table.ts";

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
