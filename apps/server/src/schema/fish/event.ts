import type { FishEvent as EngineEvent } from "@deckwright/engine";
import { Int, ObjectType } from "type-graphql";
import type { NumberedEvent } from "../../streams/match-streams.ts";
import { Card } from "../card.ts";
import { Always, Maybe } from "../fields.ts";
import { type AnyOf, Event } from "../match/event.ts";
import { PACK, RANKS, Rank } from "./match.ts";

@ObjectType("FishEvent", {
  implements: Event,
  description: "Its types are turn, asked, gave, goFish, drew, got, lucky, missed, booked, passed, resigned and ended.",
})
export class FishEvent extends Event {
  @Always(() => Int, "The turn in which it happened.")
  readonly turnNumber: number;

  @Maybe(() => Int, "asked: the seat that was asked.")
  readonly asked?: number;

  @Maybe(() => Int, "gave, goFish: the seat that had asked.")
  readonly to?: number;

  @Maybe(() => Rank, "asked, gave, goFish, lucky, booked: the rank.")
  readonly rank?: Rank;

  @Maybe(() => Int, "gave: the cards handed over.")
  readonly count?: number;

  @Maybe(() => String, "drew: fishing, emptyHand or nobodyToAsk.")
  readonly reason?: string;

  @Maybe(() => Card, "got: the card. Everyone hears of a draw in `drew`; only its player gets `got`.")
  readonly card?: Card;

  @Maybe(() => Int, "missed: the misses still allowed in this turn.")
  readonly chancesLeft?: number;

  @Maybe(() => Int, "booked: the seat's books now.")
  readonly books?: number;

  @Maybe(() => Int, "resigned: the cards that went back to the stock.")
  readonly returned?: number;

  @Maybe(() => [Int], "ended: by seat, its books.")
  readonly scores?: readonly number[];

  @Maybe(() => [Int], "ended: the winner, or every tied seat.")
  readonly winners?: readonly number[];

  @Maybe(() => String, "ended: books, maxAsks or resigned.")
  readonly ending?: string;

  constructor(numbered: NumberedEvent) {
    super(numbered);
    const event = numbered.event as EngineEvent;
    const { rank, card, books, ...plain } = event as AnyOf<EngineEvent>;
    Object.assign(this, plain);
    this.turnNumber = event.turnNumber;
    if (rank !== undefined) this.rank = RANKS[rank];
    if (card !== undefined) this.card = PACK[card];
    if (typeof books === "number") this.books = books;
    else this.scores = books;
  }
}
