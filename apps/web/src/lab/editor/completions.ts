// Ways to finish the sentence that is being typed. They are cut from wordings that are known to be read, and each is
// then given to the game's own reader, so none is offered that would leave the card unmodelled.
import {
  CREATURE_EXAMPLES,
  type DuelCard,
  KEYWORDS,
  memo,
  plainText,
  readSet,
  SPELL_EXAMPLES,
} from "@deckwright/engine";
import { capitalised } from "@deckwright/lab";

export interface Completion {
  /** The whole sentence. */
  readonly sentence: string;
  /** All the text up to the end of it. */
  readonly text: string;
}

const MAX_OFFERED = 5;
const MAX_TRIED = 60;
/** The first few are usually enough, and reading them is most of what a keystroke costs. */
const BATCH = 20;
/** A large set says the same things over and over. */
const MAX_OWN_SENTENCES = 300;

/** The other cards, with only what a text can refer to: their names, their tribes and the designer's keywords. */
export function surroundings(cards: readonly DuelCard[], except: DuelCard): DuelCard[] {
  return cards
    .filter(({ id }) => id !== except.id)
    .map((card) => (card.type === "keyword" ? card : { ...card, text: undefined, effects: "" }));
}

const wordsOf = (sentence: string): string[] => sentence.split(/\s+/);
const bare = (word: string): string => word.toLowerCase().replace(/\d+/g, "0");

const wordingsOf = memo((cards: readonly DuelCard[]): string[][] => {
  const own = cards.flatMap(({ type, name, text = "" }) =>
    type === "keyword" ? `${name.replace(/\bX\b/, "1")}.` : plainText(text).split(/(?<=\.)\s+|\n/),
  );
  const keywords = KEYWORDS.map((keyword) => `${capitalised(keyword)}.`);
  const usual = ["When this is played, draw a card.", "When this dies, draw a card.", ...CREATURE_EXAMPLES];
  const all = [...usual, ...SPELL_EXAMPLES, ...keywords, ...[...new Set(own)].slice(0, MAX_OWN_SENTENCES)];
  return all.filter((sentence) => sentence !== "").map(wordsOf);
});

/** What follows the typed words in a wording, with how many of them agree. The last one may be unfinished. */
function* endingsIn(wording: readonly string[], typed: readonly string[]): Generator<[merit: number, ending: string]> {
  const [last, ...earlier] = typed.map(bare).reverse();
  for (const [at, word] of wording.entries()) {
    if (!bare(word).startsWith(last)) continue;
    let agreed = 0;
    while (agreed < Math.min(at, earlier.length) && bare(wording[at - agreed - 1]) === earlier[agreed]) agreed++;
    const isWhole = agreed === at;
    // After a trigger, any action may follow.
    const startsClause = isWhole && /[,:]$/.test(earlier[agreed] ?? ",");
    if (agreed === 0 && !startsClause && (last === "" || earlier.length === 0)) continue;
    const rest = /\d/.test(last)
      ? word.replace(/^.*\d/, "").slice(last.replace(/^.*\d/, "").length)
      : word.slice(last.length);
    const first = last === "" && at === 0 && earlier.at(0)?.endsWith(",") ? rest.toLowerCase() : rest;
    yield [agreed > 0 ? 2 * agreed : Number(startsClause), [first, ...wording.slice(at + 1)].join(" ")];
  }
}

/** `before` is the card's text up to the caret. */
export function completions(cards: readonly DuelCard[], card: DuelCard, before: string): Completion[] {
  const begun = /(?:^|[.\n]\s*)([^.\n]*)$/.exec(before)?.[1].trimStart() ?? "";
  // A sentence that has just been ended needs nothing.
  if (begun === "" && before.endsWith(".")) return [];
  const typed = wordsOf(begun);
  const endings = wordingsOf(cards).flatMap((wording) => [...endingsIn(wording, typed)]);
  const tried = [...new Set(endings.sort(([a], [b]) => b - a).map(([, ending]) => ending))]
    .filter((ending) => ending !== "")
    .slice(0, MAX_TRIED);
  const others = surroundings(cards, card);
  const faultsOf = (texts: readonly string[]): number[] =>
    readSet([...texts.map((text, i) => ({ ...card, id: `trial ${i}`, effects: "", text })), ...others])
      .slice(0, texts.length)
      .map(({ unread }) => unread.length);
  const found: string[] = [];
  for (let from = 0; from < tried.length && found.length < MAX_OFFERED; from += BATCH) {
    const batch = tried.slice(from, from + BATCH);
    // An earlier sentence that is not understood is no fault of this one.
    const [known, ...faults] = faultsOf([
      before.slice(0, before.length - begun.length),
      ...batch.map((ending) => before + ending),
    ]);
    found.push(...batch.filter((_, i) => faults[i] <= known));
  }
  return found.slice(0, MAX_OFFERED).map((ending) => ({ sentence: begun + ending, text: before + ending }));
}
