// What to tell a designer of a sentence that the grammar does not take.
import { distance } from "fastest-levenshtein";
import { memo } from "../../core/memo.ts";
import { CREATURE_EXAMPLES, SPELL_EXAMPLES } from "./examples.ts";
import { cleaned, type Word, wordsOf } from "./words.ts";

/** For words that no rewording will help, or that need a particular one. "^" is the fault, the word before or the start. */
const REASONS: readonly (readonly [RegExp, string])[] = [
  [/^(you )?may\b/, 'No player is asked whether an ability happens. Leave out "may".'],
  [/\bplayer (attack|powers)\b/, "Duel has no hero powers."],
  [
    /\b(block(s|ed|ing|ers?)?|(un)?tap(s|ped)?|vigilance|lands?|lanes?)\b/,
    "Duel has no blocking, tapping, lands or lanes.",
  ],
  [/^(discover|scry|look at|search|reveal)\b/, 'A player chooses only among what is in play. Say "a random card".'],
  [
    /^(at (the )?(start|end) of (the )?turn|each turn)\b/,
    'Say whose turn: "At the end of your turn" or "At the end of each turn".',
  ],
  [/\b(once (per|a|each) turn|the first time)\b/, "An ability cannot be limited to once a turn or a match."],
  [/^(flip|toss) a coin|^if (heads|tails)\b/, 'Say "There is a 50% chance to …", and then "Otherwise, …".'],
  [/^shuffles?\b/, "No card goes back into a deck, so that every match ends."],
  [/^(exile|banish)(e?s)?\b/, 'Duel has no exile. The nearest is "Silence a creature, then destroy it."'],
  [
    /\b(died|played|cast|summoned)( \w+){0,2} (this|last) (turn|game)\b/,
    "Only the number of cards that you have played this turn is remembered.",
  ],
];

/** These are in most sentences, so they say little of which is the nearest. */
const COMMON = new Set([
  "a",
  "the",
  "to",
  "of",
  "your",
  "and",
  "0",
  "this",
  "it",
  "creature",
  "creatures",
  "battlecry",
]);

/** Its words and its pairs of words, with all numbers alike. */
function featuresOf(words: readonly Word[]): Set<string> {
  const texts = words.flatMap(({ text }) => (/^\d/.test(text) ? "0" : /^[a-z]/.test(text) ? text : []));
  return new Set([...texts, ...texts.slice(1).map((text, at) => `${texts[at]} ${text}`)]);
}

const weightOf = (features: Iterable<string>): number =>
  [...features].reduce((sum, feature) => sum + (COMMON.has(feature) ? 0.3 : feature.includes(" ") ? 0.5 : 1), 0);

const indexed = memo((texts: readonly string[]) =>
  texts.map((text) => {
    const features = featuresOf(wordsOf(cleaned(text)));
    return { text, features, weight: weightOf(features) };
  }),
);

const KNOWN_WORDS = [
  ...new Set(
    `${SPELL_EXAMPLES} ${CREATURE_EXAMPLES} minion minions hero taunt armor heal`.toLowerCase().match(/[a-z]{4,}/g),
  ),
];

/** Null if none has much in common with the sentence. */
function nearestExample(words: readonly Word[], isOnSpell: boolean): string | null {
  const own = [...featuresOf(words)];
  const ownWeight = weightOf(own);
  let [nearest, best]: [string | null, number] = [null, 0.2];
  for (const texts of isOnSpell ? [SPELL_EXAMPLES] : [SPELL_EXAMPLES, CREATURE_EXAMPLES]) {
    for (const { text, features, weight } of indexed(texts)) {
      const likeness = (2 * weightOf(own.filter((feature) => features.has(feature)))) / (ownWeight + weight);
      if (likeness > best) [nearest, best] = [text, likeness];
    }
  }
  return nearest;
}

function respelling({ typed }: Word): string | null {
  const word = typed.toLowerCase();
  if (!/^[a-z]{5,20}$/.test(word) || KNOWN_WORDS.includes(word)) return null;
  const letters = (text: string): string => [...text].sort().join();
  const isSlipFor = (known: string): boolean =>
    Math.abs(known.length - word.length) <= 1 &&
    (distance(word, known) === 1 || (known[0] === word[0] && letters(word) === letters(known)));
  // Another ending is seldom a slip.
  if (KNOWN_WORDS.some((known) => word.startsWith(known) && /^e?[sd]$/.test(word.slice(known.length)))) return null;
  return KNOWN_WORDS.find((known) => isSlipFor(known) && !word.startsWith(known) && known !== `${word}s`) ?? null;
}

/** `stuck` is the index of the first word that was not understood. */
export function adviceFor(words: readonly Word[], stuck: number, isOnSpell: boolean): string {
  const textFrom = (at: number): string =>
    words
      .slice(Math.max(0, at))
      .map(({ text }) => text)
      .join(" ");
  const texts = [textFrom(stuck), textFrom(stuck - 1), textFrom(0)];
  const reason = REASONS.find(([pattern]) => texts.some((text) => pattern.test(text)));
  if (reason !== undefined) return reason[1];
  const meant = respelling(words[stuck]);
  if (meant !== null) return `Did you mean "${meant}"?`;
  const { typed } = words[stuck];
  const isCapital = /^\p{Lu}\p{Ll}/u.test(typed);
  const phrase = words
    .slice(stuck, stuck + 4)
    .map((word) => word.typed)
    .join(" ");
  const name = /^(\p{Lu}\p{Ll}+ ?)+/u.exec(phrase)?.[0].trim();
  if (isCapital && /^(a|another|random|your|friendly|enemy|other|all|each|\d+)$/.test(words[stuck - 1]?.text ?? "")) {
    return `If "${name}" is a card or a tribe, the sheet must have it. A token needs no row if the text gives its numbers.`;
  }
  const isKnown = KNOWN_WORDS.includes(typed.toLowerCase());
  const isAlone = !isKnown && words.slice(stuck).every((word) => /^[\d,\p{Lu}]/u.test(word.typed));
  if (isCapital && isAlone && (stuck === 0 || words[stuck - 1].text === ",")) {
    return `If "${name}" is a keyword of your own, define it in a row of type keyword.`;
  }
  const nearest = nearestExample(words, isOnSpell);
  return nearest === null ? "" : `The nearest wording that is understood: ${nearest}`;
}
