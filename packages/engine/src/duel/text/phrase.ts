// The notation in which the grammar is written, on top of typescript-parsec. A phrase gives every way in which it fits.
import { alt, type ParseError, type ParseResult, type Parser, seq, type Token } from "typescript-parsec";
import type { FoundTerm } from "./lexicon.ts";
import { type Word, wordsOf } from "./words.ts";

/** A word in its sentence. The last of a sentence has no text. */
export interface Place extends Token<0> {
  readonly next: Place | undefined;
  /** As it was typed. */
  readonly typed: string;
  readonly quoted: string | undefined;
  readonly terms: readonly FoundTerm[];
  /** The lengths in words of the card's own names that start here. */
  readonly ownNames: readonly number[];
  readonly isOnSpell: boolean;
  readonly failure: Output<never>;
  /** What each rule has found here. */
  readonly found: Output<unknown>[];
}

export type Phrase<T> = Parser<0, T>;
type Output<T> = ReturnType<Phrase<T>["parse"]>;
type Results<Phrases> = { [At in keyof Phrases]: Phrases[At] extends Phrase<infer T> ? T : never };
export type Fit<T> = readonly [result: T, length: number];

export function placesOf(
  text: string,
  words: readonly Word[],
  about: (at: number) => Pick<Place, "terms" | "ownNames" | "isOnSpell">,
): Place {
  let next: Place | undefined;
  for (let index = words.length; index >= 0; index--) {
    const { text: word = "", start = 0, end = 0, quoted } = words[index] ?? {};
    const pos = { index, rowBegin: 1, rowEnd: 1, columnBegin: start, columnEnd: end };
    const failure = { successful: false, error: { kind: "Error", pos, message: "" } } as const;
    const { terms, ownNames, isOnSpell } = about(index);
    const typed = text.slice(start, end);
    next = { kind: 0, text: word, pos, next, typed, quoted, terms, ownNames, isOnSpell, failure, found: [] };
  }
  return next as Place;
}

function outputOf<T>(candidates: ParseResult<0, T>[], error: ParseError | undefined, place: Place): Output<T> {
  if (candidates.length > 0) return { successful: true, candidates, error };
  return error === undefined ? place.failure : { successful: false, error };
}

const NO_FITS: readonly never[] = [];

/** A phrase that looks at the words itself. */
export function custom<T>(fitsAt: (place: Place) => readonly Fit<T>[] | undefined): Phrase<T> {
  return {
    parse(firstToken: Place): Output<T> {
      const candidates = (fitsAt(firstToken) ?? NO_FITS).map(([result, length]) => {
        let nextToken = firstToken;
        for (let left = length; left > 0; left--) nextToken = nextToken.next as Place;
        return { firstToken, nextToken, result };
      });
      return outputOf(candidates, undefined, firstToken);
    },
  };
}

/** Every wording that a pattern stands for. */
function expand(pattern: string): string[] {
  const part = /\(([^()[\]]*)\)|\[([^()[\]]*)\]/.exec(pattern) ?? /(\S*\|\S*)/.exec(pattern);
  if (part === null) return [pattern];
  const choices = part[1]?.split("|") ?? [...part[2].split("|"), ""];
  const [before, after] = [pattern.slice(0, part.index), pattern.slice(part.index + part[0].length)];
  return [...new Set(choices.flatMap((choice) => expand(before + choice + after)))];
}

interface Branch {
  isEnd: boolean;
  readonly next: Map<string, Branch>;
}

function treeOf(pattern: string): Branch {
  const root: Branch = { isEnd: false, next: new Map() };
  for (const wording of expand(pattern)) {
    let branch = root;
    for (const { text } of wordsOf(wording)) {
      if (!branch.next.has(text)) branch.next.set(text, { isEnd: false, next: new Map() });
      branch = branch.next.get(text) as Branch;
    }
    branch.isEnd = true;
  }
  return root;
}

/** Fixed words: `a|b` or `(a b|c)` is a choice, and `[a b]` may be left out. */
function fixed(pattern: string): Phrase<null> {
  // Made at first use, so that a set without text pays nothing.
  let root: Branch | undefined;
  return {
    parse(firstToken: Place): Output<null> {
      root ??= treeOf(pattern);
      if (!root.isEnd && !root.next.has(firstToken.text)) return firstToken.failure;
      const candidates: ParseResult<0, null>[] = [];
      for (let [nextToken, branch] = [firstToken, root]; ; nextToken = nextToken.next as Place) {
        if (branch.isEnd) candidates.unshift({ firstToken, nextToken, result: null });
        const next = branch.next.get(nextToken.text);
        if (next === undefined) return outputOf(candidates, nextToken.failure.error, firstToken);
        branch = next;
      }
    },
  };
}

/** Changes what a phrase gives. Where `make` gives undefined, the phrase does not fit. */
export function convert<T, R>(phrase: Phrase<T>, make: (result: T) => R | undefined): Phrase<R> {
  return {
    parse(place: Place): Output<R> {
      const output = phrase.parse(place);
      if (!output.successful) return output;
      const candidates: ParseResult<0, R>[] = [];
      for (const { firstToken, nextToken, result: parts } of output.candidates) {
        const result = make(parts);
        if (result !== undefined) candidates.push({ firstToken, nextToken, result });
      }
      return outputOf(candidates, output.error, place);
    },
  };
}

/** Fixed words with phrases between them, and then what to make of those: say`draw ${count} card[s]`((count) => …). */
export function say<const Phrases extends readonly Phrase<unknown>[]>(
  patterns: TemplateStringsArray,
  ...phrases: Phrases
): <R>(make: (...results: Results<Phrases>) => R | undefined) => Phrase<R> {
  const steps: Phrase<unknown>[] = [];
  const kept: number[] = [];
  patterns.forEach((pattern, at) => {
    if (pattern.trim() !== "") steps.push(fixed(pattern));
    if (at < phrases.length) kept.push(steps.push(phrases[at]) - 1);
  });
  const [first, whole] = [steps[0], (seq as (...steps: Phrase<unknown>[]) => Phrase<unknown[]>)(...steps)];
  // Most phrases fail at their first word, which is far cheaper to see here than inside a sequence.
  const guarded: Phrase<unknown[]> = {
    parse(place: Place): Output<unknown[]> {
      const output = first.parse(place);
      return output.successful ? whole.parse(place) : output;
    },
  };
  return (make) => convert(guarded, (results) => make(...(kept.map((at) => results[at]) as Results<Phrases>)));
}

/** What each pattern of fixed words means. */
export function meaning<const T>(table: Readonly<Record<string, T>>): Phrase<T> {
  return rule(() => Object.entries(table).map(([pattern, result]) => convert(fixed(pattern), () => result)));
}

/** Each rule has a slot in what a place has found. */
const slots = { taken: 0 };

/**
 * Any of several phrases. It is tried once at each word, and of the ways that end at the same word it keeps the first,
 * so no text can make it slow. The longest fit comes first.
 */
export function rule<T>(choices: () => readonly Phrase<T>[]): Phrase<T> {
  const slot = slots.taken++;
  let either: Phrase<T> | undefined;
  const endOf = ({ nextToken }: ParseResult<0, T>): number => (nextToken as Place).pos.index;
  return {
    parse(place: Place): Output<T> {
      const known = place.found[slot] as Output<T> | undefined;
      if (known !== undefined) return known;
      either ??= (alt as (...choices: Phrase<T>[]) => Phrase<T>)(...choices());
      const output = either.parse(place);
      if (output.successful && output.candidates.length > 1) {
        const sorted = output.candidates.sort((a, b) => endOf(b) - endOf(a));
        const candidates = sorted.filter((each, at) => at === 0 || endOf(each) !== endOf(sorted[at - 1]));
        place.found[slot] = { ...output, candidates };
      } else place.found[slot] = output;
      return place.found[slot] as Output<T>;
    },
  };
}

/** Fits no words, where the test holds. */
export const where = (holds: (place: Place) => boolean): Phrase<null> =>
  custom((place) => (holds(place) ? [[null, 0]] : undefined));

export const maybe = <T>(phrase: Phrase<T>): Phrase<T | null> =>
  alt(
    phrase,
    where(() => true),
  );

/** One or more, with those fixed words between them. */
export function several<T>(item: Phrase<T>, between = ""): Phrase<T[]> {
  const list: Phrase<T[]> = rule(() => [
    convert(item, (only) => [only]),
    convert(seq(item, fixed(between), list), ([first, , rest]) => [first, ...rest]),
  ]);
  return list;
}
