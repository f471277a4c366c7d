import { Float, ID, Int, ObjectType, registerEnumType } from "type-graphql";
import { Always, Json, Maybe } from "../fields.ts";

const Verdict = { STRONG: "strong", WEAK: "weak", FAIR: "fair", UNSURE: "unsure", UNMODELLED: "unmodelled" } as const;

registerEnumType(Verdict, {
  name: "Verdict",
  description: "What a simulation says of a card.",
  valuesConfig: {
    STRONG: { description: "Surely above the band, after correcting for the number of cards." },
    WEAK: { description: "Surely below the band, after correcting for the number of cards." },
    FAIR: { description: "The whole interval is inside the band." },
    UNSURE: { description: "These matches cannot tell." },
    UNMODELLED: { description: "It has rules that were not read, so it is not judged." },
  },
});

export const LOW = "The lower end of the 95% interval.";
export const HIGH = "The upper end of the 95% interval.";

@ObjectType({ description: "How often a seat won. Its numbers are null if no match was played." })
export class WinRate {
  @Maybe(() => Float, "From 0 to 1, with a draw or a shared win split evenly.")
  winRate!: number | null;

  @Maybe(() => Float, LOW)
  low!: number | null;

  @Maybe(() => Float, HIGH)
  high!: number | null;
}

@ObjectType({ description: "How often a bot or a deck won. Its numbers are null if no match was played." })
class NamedWinRate extends WinRate {
  @Always(() => String, "The bot's or the deck's name.")
  name!: string;
}

@ObjectType({ description: "How often a faction's decks won, without its mirror matches. Null if it met no other." })
class FactionWinRate extends WinRate {
  @Always(() => String, "As the set first spells it.")
  name!: string;

  @Always(() => Int, "The matches behind the rate.")
  games!: number;
}

@ObjectType({ description: "The mean effect of the cards of one rarity." })
class RarityEffect {
  @Always(() => String, "As the set first spells it.")
  name!: string;

  @Always(() => Int, "How many of its cards were measured.")
  cards!: number;

  @Maybe(() => Float, "In points of win rate.")
  effect!: number | null;

  @Maybe(() => Float, LOW)
  low!: number | null;

  @Maybe(() => Float, HIGH)
  high!: number | null;
}

@ObjectType({ description: "Settings under which the set was tried, and suited the rules." })
class SuitedSettings {
  @Always(() => Json, "Those that differ from the simulation's, by name.")
  settings!: object;

  @Maybe(() => String, "The preset that the simulation's settings, so changed, come to.")
  preset!: string | null;

  @Always(() => Int, "Matches in the trial.")
  games!: number;

  @Maybe(() => Float, "Their mean length.")
  length!: number | null;

  @Always(() => Int, "Cards that were still seldom affordable.")
  seldomAffordable!: number;
}

@ObjectType({
  description: "Much of the set is seldom affordable, so effects say more of the rules than of the cards.",
})
class Unsuited {
  @Always(() => Int, "Cards that are seldom affordable.")
  seldomAffordable!: number;

  @Always(() => Int, "Cards that were dealt.")
  cards!: number;

  @Always(() => Float, "The lowest cost that is seldom affordable.")
  fromCost!: number;

  @Maybe(() => SuitedSettings, "Null if no settings were found.")
  suggestion!: SuitedSettings | null;
}

@ObjectType({ description: "A pair that may be a combo. `startMeta` tries such pairs directly." })
class SuspectedCombo {
  @Always(() => [ID], "The two cards.")
  cards!: string[];

  @Always(() => Float, "The points of win rate beyond what was expected, for the seats that had both.")
  excess!: number;
}

@ObjectType({ description: "How long matches lasted." })
class MatchLength {
  @Always(() => String, "What is counted: ticks in Clash, turns in Duel, asks in Go Fish.")
  unit!: string;

  @Maybe(() => Float, "Null if no match was played.")
  mean!: number | null;
}

@ObjectType({ description: "What a card is worth. Its numbers are null where the matches cannot tell." })
class CardEffect {
  @Always(() => ID, "The card's id, which is unique only within the simulated set.")
  id!: string;

  @Always(() => String, "The card's name.")
  name!: string;

  @Maybe(() => String, "Null for a neutral card. Several are joined by commas.")
  faction!: string | null;

  @Maybe(() => String, "Null if the set gives none.")
  rarity!: string | null;

  @Maybe(() => Float, "The points of win rate that one copy gains over a random card, played in full, in its place.")
  effect!: number | null;

  @Maybe(() => Float, LOW)
  low!: number | null;

  @Maybe(() => Float, HIGH)
  high!: number | null;

  @Always(() => Verdict, "How the effect compares with the band.")
  verdict!: string;

  @Maybe(() => Boolean, "True if matches seldom last long enough to pay for it, and otherwise null.")
  seldomAffordable!: boolean | null;
}

@ObjectType({ description: "The statistics of a simulation, as `deckwright sim --json` gives them." })
export class SimulationResult {
  @Always(() => Int, "The version of the layout of `json`.")
  format!: number;

  @Always(() => String, "The version of Deckwright. Within one, the same inputs give the same result.")
  release!: string;

  @Always(() => String, "The game's name.")
  game!: string;

  @Always(() => Int, "Matches played.")
  games!: number;

  @Always(() => String, "The seed of the deals.")
  seed!: string;

  @Always(() => String, "A hash of every match's final state.")
  digest!: string;

  @Always(() => [WinRate], "By seat.")
  seats!: WinRate[];

  @Always(() => [NamedWinRate], "One for each different bot.")
  bots!: NamedWinRate[];

  @Maybe(() => [NamedWinRate], "Null unless a deck was given.")
  decks!: NamedWinRate[] | null;

  @Maybe(() => [FactionWinRate], "Null unless the rules keep the set's factions apart.")
  factions!: FactionWinRate[] | null;

  @Maybe(() => [RarityEffect], "Null unless the cards that were measured differ in rarity.")
  rarities!: RarityEffect[] | null;

  @Maybe(() => Unsuited, "Null if the rules suit the set.")
  unsuited!: Unsuited | null;

  @Maybe(() => [SuspectedCombo], "Null unless some pairs did far better together than apart.")
  suspectedCombos!: SuspectedCombo[] | null;

  @Always(() => MatchLength, "How long matches lasted.")
  length!: MatchLength;

  @Always(() => [CardEffect], "The cards that may be in a deck, in the order of the set.")
  cards!: CardEffect[];

  @Always(() => [String], "Reasons to doubt the result, such as the clock deciding most matches.")
  warnings!: string[];
}
