// Numbers, lists and commands in words. They are fixed to one locale, so that the same run gives the same bytes everywhere.
import type { Game } from "@deckwright/engine";

/** Words, with the parts marked that a page and a terminal set differently. */
export type Text =
  | string
  /** Of a card, deck, bot or setting. */
  | { readonly name: string }
  /** Figures that stay on one line. */
  | { readonly amount: string }
  /** Advice that is of use only at a command line. */
  | { readonly commandHint: string }
  | readonly Text[];

export interface Interval {
  readonly low: number | null;
  readonly high: number | null;
}

export type Format = (value: number | null) => string;

/** What stands where a run cannot tell. */
export const UNKNOWN = "–";
const MAX_LISTED = 6;

/** A template of `Text`. */
export function say(words: TemplateStringsArray, ...parts: Text[]): Text {
  return words.flatMap((word, i) => [word, parts[i] ?? ""]);
}

/** Drops what was written as `condition && item`, where the condition failed. */
export function present<T>(items: readonly (T | false | null | undefined)[]): T[] {
  return items.filter((item): item is T => item !== false && item !== null && item !== undefined);
}

export function named({ name }: { readonly name: string }): Text {
  return { name };
}

/** A name, with a figure in points and its margin. */
export function namedWith(row: Interval & { readonly name: string }, points: number | null): Text {
  return [named(row), " ", { amount: `(${withMargin(points, row)})` }];
}

/** The first few, and how many more there are. */
export function listed<T>(items: readonly T[], show: (item: T) => Text, most = MAX_LISTED): Text {
  const shown = items.slice(0, most).map(show);
  if (items.length > most) shown.push(`${grouped(items.length - most)} more`);
  return shown.map((item, i) => [i === 0 ? "" : i === shown.length - 1 ? " and " : ", ", item]);
}

export function grouped(value: number, decimals = 0): string {
  return value.toLocaleString("en-US", { maximumFractionDigits: decimals }).replace("-", "−");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

export function matches(count: number): string {
  return counted(count, "match", "matches");
}

export function percent(rate: number | null): string {
  return rate === null ? UNKNOWN : `${(100 * rate).toFixed(1)}%`;
}

export function signed(points: number | null): string {
  if (points === null) return UNKNOWN;
  const size = Math.abs(points).toFixed(1);
  return size === "0.0" ? size : `${points < 0 ? "−" : "+"}${size}`;
}

export function range({ low, high }: Interval, format: Format = signed): string {
  return low === null || high === null ? UNKNOWN : `${format(low)} to ${format(high)}`;
}

/** Half the width of an interval, to follow a figure. */
export function margin({ low, high }: Interval): string {
  return low === null || high === null ? "" : ` ± ${((high - low) / 2).toFixed(1)}`;
}

/** As in "+3.1 ± 0.7", for an interval with equal arms. */
export function withMargin(value: number | null, interval: Interval, format: Format = signed): string {
  return format(value) + margin(interval);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A match's length in the game's unit, and in seconds if it runs in real time. */
export function matchLength({ lengthUnit, clock }: Game, length: number): string {
  const seconds = clock === undefined ? "" : ` (${grouped((length * clock.tickMs) / 1000, 1)} s)`;
  return `${grouped(length, 1)} ${lengthUnit}${seconds}`;
}

/** A flag as it was typed. */
export type Flag = readonly [name: string, value?: string];

function shellWord(word: string): string {
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A command that a POSIX shell reads back word for word. */
export function commandLine(command: string, game: string, flags: readonly Flag[]): string {
  const words = flags.flatMap(([name, value]) => (value === undefined ? [name] : [name, value]));
  return ["deckwright", command, game, ...words].map(shellWord).join(" ");
}
