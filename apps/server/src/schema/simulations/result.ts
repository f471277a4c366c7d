import { Field, Float, ID, Int, ObjectType, registerEnumType } from "type-graphql";

const Verdict = { STRONG: "strong", WEAK: "weak", FAIR: "fair", UNSURE: "unsure", UNMODELLED: "unmodelled" } as const;

registerEnumType(Verdict, {
  name: "Verdict",
  description: "What a simulation says of a card.",
  valuesConfig: {
    STRONG: { description: "Above the band, and not zero after correcting for the number of cards." },
    WEAK: { description: "Below the band, and not zero after correcting for the number of cards." },
    FAIR: { description: "The whole interval is inside the band." },
    UNSURE: { description: "These matches cannot tell." },
    UNMODELLED: { description: "It has rules that were not read, so it was played on its numbers alone." },
  },
});

const LOW = { nullable: true, description: "The lower end of the 95% interval." };
const HIGH = { nullable: true, description: "The upper end of the 95% interval." };

@ObjectType({ description: "How often a seat won. Its numbers are null if no match was played." })
class WinRate {
  @Field(() => Float, { nullable: true, description: "From 0 to 1, with a draw or a shared win split evenly." })
  winRate!: number | null;

  @Field(() => Float, LOW)
  low!: number | null;

  @Field(() => Float, HIGH)
  high!: number | null;
}

@ObjectType({ description: "How often a bot or a deck won. Its numbers are null if no match was played." })
class NamedWinRate extends WinRate {
  @Field(() => String, { description: "The bot's or the deck's name." })
  name!: string;
}

@ObjectType({ description: "How long matches lasted." })
class MatchLength {
  @Field(() => String, { description: "What is counted: ticks in Clash, turns in Duel, asks in Go Fish." })
  unit!: string;

  @Field(() => Float, { nullable: true, description: "Null if no match was played." })
  mean!: number | null;
}

@ObjectType({ description: "What a card is worth. Its numbers are null where the matches cannot tell." })
class CardEffect {
  @Field(() => ID, { description: "The card's id, which is unique only within the simulated set." })
  id!: string;

  @Field(() => String, { description: "The card's name." })
  name!: string;

  @Field(() => Float, {
    nullable: true,
    description: "The points of win rate that one copy gains over a random card of the set in its place.",
  })
  effect!: number | null;

  @Field(() => Float, LOW)
  low!: number | null;

  @Field(() => Float, HIGH)
  high!: number | null;

  @Field(() => Verdict, { description: "How the effect compares with the band." })
  verdict!: string;
}

@ObjectType({ description: "The statistics of a simulation, as `deckwright sim --json` gives them." })
export class SimulationResult {
  @Field(() => Int, { description: "The version of the layout of `json`." })
  format!: number;

  @Field(() => String, { description: "The version of Deckwright. Within one, the same inputs give the same result." })
  release!: string;

  @Field(() => String, { description: "The game's name." })
  game!: string;

  @Field(() => Int, { description: "Matches played." })
  games!: number;

  @Field(() => String, { description: "The seed of the deals." })
  seed!: string;

  @Field(() => String, { description: "A hash of every match's final state." })
  digest!: string;

  @Field(() => [WinRate], { description: "By seat." })
  seats!: WinRate[];

  @Field(() => [NamedWinRate], { description: "One for each different bot." })
  bots!: NamedWinRate[];

  @Field(() => [NamedWinRate], { nullable: true, description: "Null unless a deck was given." })
  decks!: NamedWinRate[] | null;

  @Field(() => MatchLength, { description: "How long matches lasted." })
  length!: MatchLength;

  @Field(() => [CardEffect], { description: "The cards that may be in a deck, in the order of the set." })
  cards!: CardEffect[];

  @Field(() => [String], { description: "Reasons to doubt the result, such as the clock deciding most matches." })
  warnings!: string[];
}
