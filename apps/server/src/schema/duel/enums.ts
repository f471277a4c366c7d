import { KEYWORD_MEANINGS, KEYWORDS, type Keyword, type Phase } from "@deckwright/engine";
import { enumOf } from "../fields.ts";

export const toEnum = <T extends string>(word: T): Uppercase<T> => word.toUpperCase() as Uppercase<T>;

/** As an enum's value, which has no space or apostrophe: CANT_ATTACK. */
export const keywordValue = (keyword: Keyword): string => toEnum(keyword).replace("'", "").replace(" ", "_");

export const PHASES = enumOf<Uppercase<Phase>>("Phase", "A part of a turn in Duel.", {
  MANA: "The player gains the turn's mana. It needs no choice, so only events show it.",
  DRAW: "The player draws. It needs no choice, so only events show it.",
  ATTACK: "Each ready creature in turn attacks or holds, and then a player who has attack. Free phases skip it.",
  PLAY: "The player plays cards, and then ends the turn. With free phases they attack in it too.",
});

export const KEYWORD_VALUES = enumOf(
  "Keyword",
  "An ability of a creature in Duel.",
  Object.fromEntries(KEYWORDS.map((keyword) => [keywordValue(keyword), `${KEYWORD_MEANINGS[keyword]}.`])),
);
