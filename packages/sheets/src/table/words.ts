import {
  type Column,
  InputError,
  lookUp,
  MAX_WORDS_IN_CELL,
  quote,
  suggest,
  type Vocabulary,
} from "@deckwright/engine";
import { plain } from "./spelling.ts";

/** The sheet's own words, in plain form, with ours for each. */
export type Synonyms = ReadonlyMap<string, string>;

const SEPARATORS = /[,;/|+&\n•·]|\.(?!\d)|\band\b/i;
const MAX_WORDS = 20;

export const vocabularyOf = (column: Column): Vocabulary => ("vocabulary" in column ? column.vocabulary : {});

/** Checks the pairs of --keyword. Throws an InputError. */
export function synonymsOf(columns: readonly Column[], pairs: Readonly<Record<string, string>> = {}): Synonyms {
  const vocabularies = columns.map(vocabularyOf).toReversed();
  for (const ours of Object.values(pairs)) {
    if (vocabularies.some((vocabulary) => lookUp(vocabulary, ours) !== undefined)) continue;
    const known = vocabularies.flatMap((vocabulary) => Object.keys(vocabulary));
    throw new InputError(`--keyword takes YOURS=OURS, and ${quote(ours)} is not one of ours. ${suggest(ours, known)}`);
  }
  const synonyms = new Map<string, string>();
  for (const [theirs, ours] of Object.entries(pairs)) {
    const word = plain(theirs) || theirs;
    const earlier = synonyms.get(word) ?? ours;
    if (plain(earlier) !== plain(ours)) {
      throw new InputError(`--keyword gives both ${quote(earlier)} and ${quote(ours)} for ${quote(theirs)}. Keep one.`);
    }
    synonyms.set(word, ours);
  }
  return synonyms;
}

export function findWord(vocabulary: Vocabulary, synonyms: Synonyms, text: string): string | undefined {
  const meant = synonyms.size === 0 ? undefined : synonyms.get(plain(text) || text);
  return (meant && lookUp(vocabulary, meant)) ?? lookUp(vocabulary, text);
}

/** Known words with only spaces between them, such as "Lethal Divine Shield". */
function spaced(words: readonly string[], find: (text: string) => string | undefined): string[] | undefined {
  const found: string[] = [];
  for (let at = 0; at < words.length; ) {
    const length = [3, 2, 1].find((n) => find(words.slice(at, at + n).join(" ")) !== undefined);
    if (length === undefined) return undefined;
    found.push(find(words.slice(at, at + length).join(" ")) as string);
    at += length;
  }
  return found;
}

export const partsOf = (text: string): string[] =>
  text
    .split(SEPARATORS)
    .map((part) => part.trim())
    .filter(Boolean);

/** Our word for each in the list. One that is not known stays as it was typed. */
export function splitWords(vocabulary: Vocabulary, synonyms: Synonyms, text: string): string[] {
  const find = (part: string): string | undefined => findWord(vocabulary, synonyms, part);
  // A script may leave the brackets and quotation marks of a list.
  const list = text.replace(/[[\]"]|(?<!\p{L})'|'(?!\p{L})/gu, " ");
  const parts = partsOf(list);
  if (parts.length > Math.max(MAX_WORDS_IN_CELL, Object.keys(vocabulary).length)) return parts;
  return find(text)
    ? [find(text) as string]
    : parts.flatMap((part) => {
        const words = part.split(/\s+/);
        return (words.length <= MAX_WORDS ? spaced(words, find) : undefined) ?? [part];
      });
}
