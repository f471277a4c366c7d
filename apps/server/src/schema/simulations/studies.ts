// The results of a deck search, an explanation and a tuning.
import { Float, ID, Int, ObjectType } from "type-graphql";
import { Always, Json, Maybe } from "../fields.ts";
import { HIGH, LOW, WinRate } from "./result.ts";

@ObjectType({ description: "A figure in points of win rate has these bounds." })
abstract class Bounded {
  @Always(() => Float, LOW)
  low!: number;

  @Always(() => Float, HIGH)
  high!: number;
}

@ObjectType({ description: "A match to watch. `deckwright sim` plays it, given `--seed`, `--match` and `--deck`." })
class ExampleMatch {
  @Always(() => String, "The seed of its run.")
  seed!: string;

  @Always(() => Int, "Its number in that run.")
  match!: number;

  @Always(() => Int, "The seat that holds the deck. The others are dealt at random.")
  seat!: number;

  @Always(() => [ID], "The deck's cards, in order.")
  deck!: string[];
}

@ObjectType({ description: "Two cards that are surely worth more together than their sum." })
class Combo extends Bounded {
  @Always(() => [ID], "The two cards.")
  cards!: string[];

  @Always(() => Float, "The points of win rate that they gain beyond their sum.")
  effect!: number;

  @Maybe(() => ExampleMatch, "A match that is won only with both. Null if none was seen.")
  example!: ExampleMatch | null;
}

@ObjectType({ description: "A deck that the search found." })
class MetaDeck {
  @Always(() => String, "Made from its pace, a card that marks it out, and its faction.")
  name!: string;

  @Always(() => [ID], "Once for each copy, the cheapest first.")
  cards!: string[];

  @Always(() => Float, "Its part of the mix that no deck beats, from 0 to 1.")
  share!: number;

  @Always(() => WinRate, "Against random decks.")
  againstRandom!: WinRate;
}

@ObjectType({ description: "How much of the mix plays a card, or holds cards of a faction." })
class MetaShare {
  @Maybe(() => ID, "The card's id. Null for a faction.")
  id!: string | null;

  @Always(() => String, "The card's or the faction's name.")
  name!: string;

  @Always(() => Float, "From 0 to 1.")
  share!: number;
}

@ObjectType({ description: "The chief findings of `deckwright meta`. The simulation's `json` has them all." })
export class MetaResult {
  @Always(() => [Combo], "The surest first.")
  combos!: Combo[];

  @Always(() => [MetaDeck], "Those with the largest share first.")
  decks!: MetaDeck[];

  @Always(() => [MetaShare], "The cards that are played in full, in the order of the set.")
  cards!: MetaShare[];

  @Always(() => [MetaShare], "Empty if the set has none.")
  factions!: MetaShare[];

  @Always(() => [ID], "The cards that no good deck wants.")
  unwanted!: string[];
}

@ObjectType({ description: "An amount of a card's cost, with its 95% interval." })
class CostEstimate {
  @Always(() => Float, "It need not be whole.")
  value!: number;

  @Always(() => Float, LOW)
  low!: number;

  @Always(() => Float, HIGH)
  high!: number;
}

@ObjectType({ description: "What a point of a number, or an ability, is worth." })
class PartWorth extends Bounded {
  @Always(() => String, "A column's key, a number in brackets among its words, or an ability.")
  part!: string;

  @Always(() => Float, "In points of win rate for one copy.")
  change!: number;

  @Maybe(() => CostEstimate, "In a set's prices, the cost that is worth as much, if that can be told.")
  price!: CostEstimate | null;
}

@ObjectType({ description: "The chief findings of `deckwright explain`. Those of a card are null for a set." })
export class Explanation {
  @Maybe(() => Float, "The points of win rate that one copy gains over a random card in its place.")
  effect!: number | null;

  @Maybe(() => Float, LOW)
  low!: number | null;

  @Maybe(() => Float, HIGH)
  high!: number | null;

  @Maybe(() => CostEstimate, "The cost at which the card would be even. Null if there is none.")
  fairCost!: CostEstimate | null;

  @Maybe(() => [PartWorth], "The card's numbers and abilities.")
  parts!: PartWorth[] | null;

  @Maybe(() => ExampleMatch, "A match that the card turns.")
  example!: ExampleMatch | null;

  @Maybe(() => [PartWorth], "The set's numbers and keywords. Null for a card.")
  prices!: PartWorth[] | null;

  @Maybe(() => Int, "How many more parts there are, which the matches were too few to weigh. Null for none.")
  unweighed!: number | null;
}

@ObjectType({ description: "A cell of the sheet to change." })
class CardEdit {
  @Always(() => ID, "The card's id.")
  id!: string;

  @Always(() => String, "The card's name.")
  name!: string;

  @Always(() => String, "The column's key, such as `cost`.")
  column!: string;

  @Always(() => Json, "A number, or for a number in an ability, the cell's whole text.")
  before!: number | string;

  @Always(() => Json, "What it should be.")
  after!: number | string;
}

@ObjectType({ description: "A card that is still strong or weak after the edits." })
class UnfixedCard extends Bounded {
  @Always(() => ID, "The card's id.")
  id!: string;

  @Always(() => String, "The card's name.")
  name!: string;

  @Always(() => Float, "In points of win rate, on deals that the search never saw.")
  effect!: number;

  @Always(() => String, "Why, in a sentence.")
  reason!: string;
}

@ObjectType({ description: "The chief findings of `deckwright tune`. The simulation's `json` has them all." })
export class Tuning {
  @Always(() => [CardEdit], "If it was stopped on the way, the best so far, which may not have been checked.")
  edits!: CardEdit[];

  @Always(() => [UnfixedCard], "Empty if it was stopped before its check.")
  unfixed!: UnfixedCard[];

  @Maybe(() => [Combo], "Of the set as it was, if any card needed an edit. None of their cards is made stronger.")
  combos!: Combo[] | null;

  @Always(() => Int, "The rounds of search that were played.")
  rounds!: number;
}
