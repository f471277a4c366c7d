import { type Card as EngineCard, memo, type Rules } from "@deckwright/engine";
import { ID, Int, ObjectType } from "type-graphql";
import { KEYWORD_VALUES } from "./duel/enums.ts";
import { Always, Json, Maybe } from "./fields.ts";

/** A hosted game may use fractions or huge numbers, which one Int field must not turn into an error. */
const asInt = (value: number | null): number | null => (value !== null && (value | 0) === value ? value : null);

@ObjectType("Card", { description: "A card of a set. Its id is unique only within that set." })
export class Card {
  @Always(() => ID, "The sheet's ID column.")
  readonly id: string;

  @Always(() => String, "Its title. This is a user's text: never show it as markup.")
  readonly name: string;

  @Always(() => String, "Its type in its game, such as troop, creature or spell. In Go Fish, its suit.")
  readonly type: string;

  @Maybe(() => Int, "M: its cost in elixir or mana. Null for a mirror, and for a card that is never paid for.")
  readonly cost: number | null;

  @Maybe(() => Int, "A: its attack. In Clash, the damage of one hit.")
  readonly attack: number | null;

  @Maybe(() => Int, "H: its health.")
  readonly health: number | null;

  @Always(() => Json, "Every column, as the engine holds them: range, keywords, effects, rank and so on.")
  readonly data: object;

  @Maybe(
    () => String,
    "Duel: its rules as written, without <b> and <i>, or else the reading of its short effects. Never show it as markup.",
  )
  readonly text?: string;

  @Maybe(() => String, "Clash and Duel: what the engine takes it to do, in plain English.")
  readonly reading?: string;

  @Maybe(() => [String], "Duel: the words of its text that were not understood. With any, it is unmodelled.")
  readonly unread?: readonly string[];

  @Maybe(() => [KEYWORD_VALUES], "Duel: the keywords that it is printed with, in a column or in its text.")
  readonly keywords?: readonly string[];

  @Maybe(() => [String], "Duel: what abilities filter by.")
  readonly tribes?: readonly string[];

  @Maybe(() => String, "Duel: its faction, if its sheet gives one.")
  readonly faction?: string;

  @Maybe(() => String, "Duel: its rarity, if its sheet gives one.")
  readonly rarity?: string;

  constructor(card: EngineCard, data: object = card) {
    this.id = card.id;
    this.name = card.name;
    this.type = card.type;
    this.cost = asInt(card.cost);
    this.attack = asInt(card.attack);
    this.health = asInt(card.health);
    this.data = data;
  }
}

/** In the order of the set, which is how views and events name a card. */
export const cardsOf = memo((rules: Rules): readonly Card[] => rules.cards.map((card) => new Card(card)));

@ObjectType("HandCard", { description: "A card in the viewer's hand, in any built-in game." })
export class HandCard {
  @Always(() => Int, "Its place in the hand, from 0.")
  readonly slot!: number;

  @Always(() => Card, "The card.")
  readonly card!: Card;

  @Maybe(() => Int, "What it costs now. Null for a mirror with nothing to repeat, and in Go Fish.")
  readonly cost!: number | null;

  @Always(() => Boolean, "Whether the viewer may lay it, play it or ask for its rank now.")
  readonly playable!: boolean;

  @Maybe(() => Card, "Clash: what laying it deploys, which for a mirror is the card that it repeats.")
  readonly deploys?: Card | null;
}
