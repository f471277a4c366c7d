import { KEYWORD_MEANINGS, KEYWORDS, type Keyword, type Phase } from "@deckwright/engine";
import { ID, Int, ObjectType } from "type-graphql";
import { Card } from "../card.ts";
import { Always, enumOf } from "../fields.ts";

export const shout = <T extends string>(word: T): Uppercase<T> => word.toUpperCase() as Uppercase<T>;

export const PHASES = enumOf<Uppercase<Phase>>("Phase", "A part of a turn in Duel.", {
  MANA: "The player gains the turn's mana. It needs no choice, so only events show it.",
  DRAW: "The player draws. It needs no choice, so only events show it.",
  ATTACK: "Each ready creature in turn attacks or holds.",
  PLAY: "The player plays cards, and then ends the turn.",
});

export const KEYWORD_VALUES = enumOf(
  "Keyword",
  "An ability of a creature in Duel.",
  Object.fromEntries(KEYWORDS.map((keyword) => [shout(keyword), `${KEYWORD_MEANINGS[keyword]}.`])),
);

@ObjectType("Creature", { description: "A creature in play in Duel." })
export class Creature {
  @Always(() => ID, "Unique only within the match.")
  readonly id!: number;

  @Always(() => Card, "Its card.")
  readonly card!: Card;

  @Always(() => Int, "Its owner.")
  readonly seat!: number;

  @Always(() => Int, "Its attack now.")
  readonly attack!: number;

  @Always(() => Int, "What is left of `maxHealth`.")
  readonly health!: number;

  @Always(() => Int, "The most that it can be healed to.")
  readonly maxHealth!: number;

  @Always(() => [KEYWORD_VALUES], "Its keywords now.")
  readonly keywords!: Uppercase<Keyword>[];

  @Always(() => Boolean, "Whether it has yet to attack or hold.")
  readonly ready!: boolean;
}

@ObjectType("DuelSide", { description: "What everyone knows of one player in Duel." })
export class DuelSide {
  @Always(() => Int, "Their seat.")
  readonly seat!: number;

  @Always(() => Int, "What is left of `maxHealth`.")
  readonly health!: number;

  @Always(() => Int, "Their health at the start.")
  readonly maxHealth!: number;

  @Always(() => Int, "What is left of `turnMana`.")
  readonly mana!: number;

  @Always(() => Int, "The mana that their latest turn gave.")
  readonly turnMana!: number;

  @Always(() => Int, "The damage that their empty deck last dealt.")
  readonly fatigue!: number;

  @Always(() => Int, "The cards in their hand.")
  readonly handSize!: number;

  @Always(() => Int, "The cards in their deck.")
  readonly deckSize!: number;

  @Always(() => [Creature], "Their creatures, oldest first.")
  readonly board!: Creature[];

  @Always(() => [Card], "Their spent and dead cards.")
  readonly graveyard!: Card[];

  @Always(() => Boolean, "Whether the player is in the graveyard too.")
  readonly fallen!: boolean;
}
