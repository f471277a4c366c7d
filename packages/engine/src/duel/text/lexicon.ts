// The words that a sheet brings with it: its tribes, its cards' names and its own keywords.
import pluralize from "pluralize";
import { type DuelCard, isDeckCard } from "../card.ts";
import { cleaned, type Word, wordsOf } from "./words.ts";

export type Term =
  | { readonly is: "tribe"; readonly tribe: string; readonly isSingular: boolean; readonly isPlural: boolean }
  | { readonly is: "card"; readonly card: DuelCard; readonly isSingular: boolean; readonly isPlural: boolean }
  | { readonly is: "keyword"; readonly card: DuelCard; readonly takesNumber: boolean };

export interface FoundTerm {
  readonly term: Term;
  /** In words. */
  readonly length: number;
}

const MAX_TERM_WORDS = 12;
/** "Thorns X" takes a number. */
const NUMBER_MARK = /[\s:]+\(?X\)?$/i;

const textsOf = (name: string): string[] => wordsOf(cleaned(name)).map(({ text }) => text);
const keyOf = (name: string): string => textsOf(name).join(" ");

/** The library would give "Meches" and "Merfolks". */
const HARD_CH = /(ech|arch)$/i;
const OWN_PLURAL = /(folk|kin|dead|born|fae|fey|naga|spawn)$/i;
const pluralWord = (word: string): string =>
  OWN_PLURAL.test(word) ? word : HARD_CH.test(word) ? `${word}s` : pluralize.plural(word);

/** "Flames of Dawn", for "Flame of Dawn". */
export const pluralOf = (name: string): string => name.replace(/\p{L}+(?= of |$)/u, pluralWord);
export const singularOf = (name: string): string =>
  name.replace(/\p{L}+(?= of |$)/u, (word) => pluralize.singular(word));

export class Lexicon {
  /** By their words. The beginning of a term has an empty list, so that a search knows when to stop. */
  private readonly terms = new Map<string, Term[]>();

  /** By their first word. Few cards are ever named, so a name is indexed only once a text has that word. */
  private readonly unindexed = new Map<string, DuelCard[]>();

  constructor(cards: readonly DuelCard[]) {
    const spellings = new Set(cards.flatMap(({ tribe }) => tribe?.split(", ") ?? []));
    const tribes = new Map([...spellings].map((name) => [keyOf(name), name]));
    for (const tribe of tribes.values()) {
      const [one, many] = [keyOf(singularOf(tribe)), keyOf(pluralOf(tribe))];
      for (const key of new Set([one, many, `${one}s`])) {
        this.add(key, { is: "tribe", tribe, isSingular: key === one, isPlural: key === many || key !== one });
      }
    }
    for (const card of cards) {
      if (card.type === "keyword") {
        const takesNumber = NUMBER_MARK.test(card.name);
        this.add(keyOf(card.name.replace(NUMBER_MARK, "")), { is: "keyword", card, takesNumber });
        continue;
      }
      const [first, second] = wordsOf(cleaned(card.name));
      // Only there can the plural change the first word.
      if (second === undefined || second.text === "of") this.addCard(card);
      else if (this.unindexed.has(first.text)) this.unindexed.get(first.text)?.push(card);
      else this.unindexed.set(first.text, [card]);
    }
  }

  private addCard(card: DuelCard): void {
    const [one, many] = [keyOf(card.name), keyOf(pluralOf(card.name))];
    for (const key of new Set([one, many]))
      this.add(key, { is: "card", card, isSingular: key === one, isPlural: key === many });
  }

  private index(firstWord: string): void {
    const cards = this.unindexed.get(firstWord);
    if (cards === undefined) return;
    this.unindexed.delete(firstWord);
    for (const card of cards) this.addCard(card);
  }

  private add(key: string, term: Term): void {
    const words = key.split(" ");
    if (words.length > MAX_TERM_WORDS) return;
    for (let length = 1; length <= words.length; length++) {
      const start = words.slice(0, length).join(" ");
      if (!this.terms.has(start)) this.terms.set(start, []);
    }
    const terms = this.terms.get(key) as Term[];
    // A few namesakes are enough to show that a name is ambiguous.
    if (term.is !== "card" || terms.length < 8) terms.push(term);
  }

  /** The terms that start at a word, longest first. */
  termsAt(words: readonly Word[], at: number): FoundTerm[] {
    this.index(words[at].text);
    const found: FoundTerm[] = [];
    for (let length = 1, key = ""; at + length <= words.length; length++) {
      key += `${length > 1 ? " " : ""}${words[at + length - 1].text}`;
      const terms = this.terms.get(key);
      if (terms === undefined) break;
      for (const term of terms) found.unshift({ term, length });
    }
    return found;
  }

  /** The cards of that name. If one of them is a token, only the tokens. */
  cardsNamed(name: string): DuelCard[] {
    const key = keyOf(name);
    this.index(key.split(" ")[0]);
    const cards = (this.terms.get(key) ?? []).flatMap((term) => (term.is === "card" ? [term.card] : []));
    return cards.every(isDeckCard) ? cards : cards.filter((card) => !isDeckCard(card));
  }

  /** A "Goblin Scout" is a Goblin. */
  tribesIn(name: string): string[] {
    const words = wordsOf(name);
    const terms = words.flatMap((_, at) => this.termsAt(words, at));
    return [...new Set(terms.flatMap(({ term }) => (term.is === "tribe" ? [term.tribe] : [])))];
  }
}

/** The ways in which a card's text may name the card: "Ash, the Last" is also "Ash". */
export function ownNamesOf({ name }: DuelCard): string[][] {
  return (name.includes(",") ? [name, name.split(",")[0]] : [name]).map(textsOf);
}
