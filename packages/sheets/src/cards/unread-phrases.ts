// Which wordings keep the most cards from being played in full.
import type { Card, CardReading } from "@deckwright/engine";

export interface UnreadPhrase {
  /** As the first of its cards has it. */
  readonly words: string;
  readonly advice: string;
  /** The IDs of the cards that it blocks. */
  readonly blocks: readonly string[];
}

/** Phrases that begin alike need the same rewording, whatever follows and whatever their numbers. */
const KEY_WORDS = 3;

const keyOf = (words: string): string =>
  (
    words
      .toLowerCase()
      .replace(/\d+/g, "0")
      .match(/[\p{L}0']+|:/gu) ?? [words]
  )
    .join(" ")
    .split(" :")[0]
    .split(" ", KEY_WORDS)
    .join(" ");

/** Those that block the most cards come first. */
export function unreadPhrases(cards: readonly Card[], readings: readonly CardReading[]): UnreadPhrase[] {
  const phrases = new Map<string, { words: string; advice: string; blocks: Set<string> }>();
  readings.forEach(({ unread = [] }, i) => {
    for (const { words, advice } of unread) {
      const phrase = phrases.get(keyOf(words)) ?? { words, advice, blocks: new Set() };
      phrase.blocks.add(cards[i].id);
      phrases.set(keyOf(words), phrase);
    }
  });
  return [...phrases.values()]
    .map((phrase) => ({ ...phrase, blocks: [...phrase.blocks] }))
    .sort((a, b) => b.blocks.length - a.blocks.length);
}
