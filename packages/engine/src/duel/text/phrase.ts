// The notation in which the grammar is written. A phrase gives every way in which it fits.
import type { FoundTerm } from "./lexicon.ts";
import { type Word, wordsOf } from "./words.ts";

/** What the places of a sentence share. */
export interface Attempt {
  readonly isOnSpell: boolean;
  /** The index of the furthest word at which any phrase was tried, which is where a sentence that fails went wrong. */
  furthest: number;
}

/** A word in its sentence. The last of a sentence has no text. */
export class Place {
  readonly text: string;
  readonly isNumber: boolean;
  /** Whether a term or an own name starts here. */
  readonly isName: boolean;

  /** `ownNames` are the lengths in words of the card's own names that start here. */
  constructor(
    readonly attempt: Attempt,
    readonly index: number,
    readonly word: Word | undefined,
    readonly next: Place | undefined,
    readonly terms: readonly FoundTerm[],
    readonly ownNames: readonly number[],
  ) {
    this.text = word?.text ?? "";
    this.isNumber = this.text >= "0" && this.text < ":";
    this.isName = terms.length + ownNames.length > 0;
  }

  reach(): void {
    if (this.index > this.attempt.furthest) this.attempt.furthest = this.index;
  }
}

type Fits<T> = readonly { readonly result: T; readonly end: Place }[];

export interface Phrase<T> {
  /** The words and sorts of word with which it can begin. Asked only once the whole grammar exists. */
  starts(): Iterable<string>;
  parse(place: Place): Fits<T>;
}

type Results<Phrases> = { [At in keyof Phrases]: Phrases[At] extends Phrase<infer T> ? T : never };
export type Fit<T> = readonly [result: T, length: number];

/** Sorts of word. No word has a space in it. */
export const A_NUMBER = "a number";
export const A_NAME = "a name from the sheet";
const ANY_WORD = "any word";
const NO_WORD = "no word";

const NO_FITS: Fits<never> = [];

/** A phrase that looks at the words itself. */
export function custom<T>(fitsAt: (place: Place) => readonly Fit<T>[] | undefined, start = ANY_WORD): Phrase<T> {
  return {
    starts: () => [start],
    parse: (place) =>
      fitsAt(place)?.map((fit) => {
        let end = place;
        for (let left = fit[1]; left > 0; left--) end = end.next as Place;
        return { result: fit[0], end };
      }) ?? NO_FITS,
  };
}

/** Takes no words, and gives what it sees ahead. */
export const peek = <T>(look: (place: Place) => T): Phrase<T> => ({
  starts: () => [NO_WORD],
  parse: (end) => [{ result: look(end), end }],
});

/** Takes no words, and fits where the test holds. */
export const where = (holds: (place: Place) => boolean): Phrase<null> =>
  custom((place) => (holds(place) ? [[null, 0]] : undefined), NO_WORD);

export const atEnd = where(({ text }) => text === "");

/** Every wording that a pattern stands for. */
function expand(pattern: string): string[] {
  const open = pattern.search(/[[(]/);
  if (open < 0) {
    const part = /\S*\|\S*/.exec(pattern);
    return part === null ? [pattern] : expand(pattern.replace(part[0], "($&)"));
  }
  // From the outside in, or each choice would be repeated for every wording of the others.
  const choices = [""];
  let at = open + 1;
  for (let depth = 1; ; at++) {
    const mark = pattern[at];
    depth += "([".includes(mark) ? 1 : ")]".includes(mark) ? -1 : 0;
    if (depth === 0) break;
    if (depth === 1 && mark === "|") choices.push("");
    else choices[choices.length - 1] += mark;
  }
  if (pattern[open] === "[") choices.push("");
  return choices.flatMap((choice) => expand(pattern.slice(0, open) + choice + pattern.slice(at + 1)));
}

interface Branch<T> {
  /** What the words up to here mean, if they are a whole wording. */
  result: T | undefined;
  readonly next: Map<string, Branch<T>>;
}

function treeOf<T>(table: Readonly<Record<string, T>>): Branch<T> {
  const root: Branch<T> = { result: undefined, next: new Map() };
  for (const [pattern, result] of Object.entries(table)) {
    for (const wording of expand(pattern)) {
      let branch = root;
      for (const { text } of wordsOf(wording)) {
        if (!branch.next.has(text)) branch.next.set(text, { result: undefined, next: new Map() });
        branch = branch.next.get(text) as Branch<T>;
      }
      if (branch.result === undefined) branch.result = result;
    }
  }
  return root;
}

/** What each pattern of fixed words means: `a|b` or `(a b|c)` is a choice, and `[a b]` may be left out. */
export function meaning<const T>(table: Readonly<Record<string, T>>): Phrase<T> {
  // Made at first use, so that a set without text pays nothing.
  let root: Branch<T> | undefined;
  return {
    starts(): string[] {
      root ??= treeOf(table);
      return [...root.next.keys(), ...(root.result === undefined ? [] : [NO_WORD])];
    },
    parse(place: Place): Fits<T> {
      root ??= treeOf(table);
      let fits: Fits<T> = NO_FITS;
      for (let end = place, branch: Branch<T> | undefined = root; branch !== undefined; end = end.next as Place) {
        const { result } = branch;
        if (result !== undefined) fits = fits.length === 0 ? [{ result, end }] : [{ result, end }, ...fits];
        end.reach();
        branch = branch.next.get(end.text);
      }
      return fits;
    },
  };
}

/** Fixed words, where their pattern is worked out or they may be left out. */
export const words = (pattern: string): Phrase<true> => meaning({ [pattern]: true });

/** `make` gets the results of the steps that are `kept`. Where it gives undefined, the phrase does not fit. */
function sequence<R>(
  steps: readonly Phrase<unknown>[],
  kept: readonly boolean[],
  make: (...results: never) => R | undefined,
): Phrase<R> {
  type Found = { result: R; end: Place }[] | undefined;
  function follow(at: number, place: Place, results: unknown[], before: Found): Found {
    let found = before;
    if (at === steps.length) {
      const result = make(...(results as never));
      if (result === undefined) return found;
      found ??= [];
      found.push({ result, end: place });
      return found;
    }
    place.reach();
    return followEach(at, steps[at].parse(place), results, found);
  }
  function followEach(at: number, fits: Fits<unknown>, results: unknown[], before: Found): Found {
    let found = before;
    for (let i = 0; i < fits.length; i++) {
      if (kept[at]) results.push(fits[i].result);
      found = follow(at + 1, fits[i].end, results, found);
      if (kept[at]) results.pop();
    }
    return found;
  }
  return {
    parse(place: Place): Fits<R> {
      const fits = steps[0].parse(place);
      return fits.length === 0 ? NO_FITS : (followEach(0, fits, [], undefined) ?? NO_FITS);
    },
    starts(): Set<string> {
      const starts = new Set<string>();
      for (const step of steps) {
        starts.delete(NO_WORD);
        for (const start of step.starts()) starts.add(start);
        if (!starts.has(NO_WORD)) break;
      }
      return starts;
    },
  };
}

/** Changes what a phrase gives. Where `make` gives undefined, the phrase does not fit. */
export const convert = <T, R>(phrase: Phrase<T>, make: (result: T) => R | undefined): Phrase<R> =>
  sequence([phrase], [true], make);

/** Fixed words with phrases between them, and then what to make of those: say`draw ${count} card[s]`((count) => …). */
export function say<const Phrases extends readonly Phrase<unknown>[]>(
  patterns: TemplateStringsArray,
  ...phrases: Phrases
): <R>(make: (...results: Results<Phrases>) => R | undefined) => Phrase<R> {
  const steps = patterns.flatMap((pattern, at) => [
    ...(pattern.trim() === "" ? [] : [words(pattern)]),
    ...phrases.slice(at, at + 1),
  ]);
  const kept = steps.map((step) => phrases.includes(step));
  return (make) => sequence(steps, kept, make);
}

/** A rule's phrases that can begin with some word, for each mix of the sorts that the word is of. */
type Shortlists<T> = (readonly Phrase<T>[] | undefined)[];
const noLists = <T>(): Shortlists<T> => [undefined, undefined, undefined, undefined];

class Rule<T> implements Phrase<T> {
  private choices: readonly (readonly [phrase: Phrase<T>, starts: ReadonlySet<string>])[] | null = null;
  /** Trying only the phrases that can begin with the word at hand is what makes reading quick. */
  private readonly byWord = new Map<string, Shortlists<T>>();
  private readonly forOtherWords: Shortlists<T> = noLists();
  /** By a word's index: the place at which it was last tried, and what it found there. */
  private readonly tried: (Place | undefined)[] = [];
  private readonly found: Fits<T>[] = [];

  constructor(private readonly phrases: () => readonly Phrase<T>[]) {}

  starts(): Iterable<string> {
    if (this.choices === null) {
      this.choices = this.phrases().map((phrase) => [phrase, new Set(phrase.starts())]);
      for (const [, starts] of this.choices) for (const start of starts) this.byWord.set(start, noLists());
    }
    return this.byWord.keys();
  }

  parse(place: Place): Fits<T> {
    const { index } = place;
    if (index < this.tried.length && this.tried[index] === place) return this.found[index];
    const list = this.shortlistAt(place);
    if (list.length === 0) return NO_FITS;
    let found: Fits<T> = NO_FITS;
    for (let i = 0; i < list.length; i++) {
      const fits = list[i].parse(place);
      if (fits.length > 0) found = found.length === 0 && fits.length === 1 ? fits : merged(found, fits);
    }
    while (this.tried.length <= index) this.found[this.tried.push(undefined) - 1] = NO_FITS;
    this.tried[index] = place;
    this.found[index] = found;
    return found;
  }

  private shortlistAt({ text, isNumber, isName }: Place): readonly Phrase<T>[] {
    if (this.choices === null) this.starts();
    const lists = this.byWord.get(text) ?? this.forOtherWords;
    const sort = (isNumber ? 1 : 0) + (isName ? 2 : 0);
    const known = lists[sort];
    if (known !== undefined) return known;
    const keys = [text, ANY_WORD, NO_WORD, isNumber ? A_NUMBER : text, isName ? A_NAME : text];
    lists[sort] = (this.choices ?? []).flatMap(([phrase, starts]) =>
      keys.some((key) => starts.has(key)) ? phrase : [],
    );
    return lists[sort];
  }
}

/** Longest first. Of those that end at the same word, the earliest is kept. */
function merged<T>(earlier: Fits<T>, later: Fits<T>): Fits<T> {
  const all = earlier.slice();
  for (let i = 0; i < later.length; i++) {
    let at = 0;
    while (at < all.length && all[at].end.index > later[i].end.index) at++;
    if (at === all.length) all.push(later[i]);
    else if (all[at].end !== later[i].end) all.splice(at, 0, later[i]);
  }
  return all;
}

/**
 * Any of several phrases. It is tried once at each word, and of the ways that end at the same word it keeps the first,
 * so no text can make it slow. The longest fit comes first.
 */
export const rule = <T>(phrases: () => readonly Phrase<T>[]): Phrase<T> => new Rule(phrases);

export function maybe<T>(phrase: Phrase<T>): Phrase<T | null> {
  return {
    starts: () => [...phrase.starts(), NO_WORD],
    parse(place: Place): Fits<T | null> {
      const [fits, none] = [phrase.parse(place), { result: null, end: place }];
      return fits.length === 0 ? [none] : [...fits, none];
    },
  };
}

/** One or more, with those fixed words between them. Of two ways to take the same words, one item beats several. */
export function several<T>(item: Phrase<T>, between = "", most = Number.POSITIVE_INFINITY): Phrase<T[]> {
  const once = rule(() => [item]);
  const list: Phrase<T[]> = rule(() => [
    convert(once, (only) => [only]),
    say`${once} ${words(between)} ${list}`((first, _, rest) => (rest.length < most ? [first, ...rest] : undefined)),
  ]);
  return list;
}
