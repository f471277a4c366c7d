// Parsers for the values of flags, which throw InputErrors, and the flags that say where matches are played.
import { InputError, quote, toNumber } from "@deckwright/engine";
import type { CellChange } from "@deckwright/lab";
import { MAX_THREADS } from "@deckwright/runners";
import { Option } from "commander";

type Parser<T> = (text: string) => T;

function numberParser(
  flag: string,
  kind: string,
  min: number,
  max: number,
  fits: (n: number) => boolean,
): Parser<number> {
  return (text: string): number => {
    const number = toNumber(text);
    if (number !== undefined && number >= min && number <= max && fits(number)) return number;
    throw new InputError(`${flag} must be a ${kind} from ${min} to ${max}, not ${quote(text)}.`);
  };
}

export function wholeFlag(flag: string, min: number, max: number): Parser<number> {
  return numberParser(flag, "whole number", min, max, Number.isInteger);
}

export function numberFlag(flag: string, min: number, max: number): Parser<number> {
  return numberParser(flag, "number", min, max, Number.isFinite);
}

/** A comma within an item is written `\,`. */
export function listFlag(flag: string): Parser<string[]> {
  return (text: string): string[] => {
    const items = text.split(/(?<!\\),/).map((item) => item.trim().replaceAll("\\,", ","));
    if (!items.includes("")) return items;
    throw new InputError(`${flag} takes names with one comma between each two, not ${quote(text)}.`);
  };
}

type PairsParser = (text: string, earlier?: Record<string, string>) => Record<string, string>;

/** For a KEY=VALUE flag of settings. The last value of a key holds, so that a script's can be overridden. */
export function pairsFlag(flag: string): PairsParser {
  return (text: string, earlier: Record<string, string> = {}): Record<string, string> => {
    const at = text.indexOf("=");
    if (at < 1) throw new InputError(`${flag} takes KEY=VALUE, not ${quote(text)}.`);
    return { ...earlier, [text.slice(0, at).trim()]: text.slice(at + 1) };
  };
}

/** For a KEY=VALUE flag that says what something means. Who gives a key twice wants both, and cannot have them. */
export function meaningsFlag(flag: string): PairsParser {
  return (text: string, earlier: Record<string, string> = {}): Record<string, string> => {
    const pairs = pairsFlag(flag)(text, earlier);
    const key = Object.keys(earlier).find((each) => earlier[each] !== pairs[each]);
    if (key === undefined) return pairs;
    throw new InputError(
      `${flag} gives both ${quote(earlier[key])} and ${quote(pairs[key])} for ${quote(key)}. Keep one.`,
    );
  };
}

/** The value starts at the first `=` after a dot, and the column at the last dot before it, so IDs may hold dots. */
export function changeFlag(text: string, earlier: readonly CellChange[] = []): CellChange[] {
  const [, id, column, value] = /^(.+?)\.([^.=]+)=(.*)$/s.exec(text) ?? [];
  if (id === undefined)
    throw new InputError(`--change takes ID.COLUMN=VALUE, such as wolf.cost=4, not ${quote(text)}.`);
  return [...earlier, { id: id.trim(), column: column.trim(), value }];
}

export function workersOption(): Option {
  const option = new Option("--workers <N>", "threads (default: every core)");
  return option.argParser(wholeFlag("--workers", 1, MAX_THREADS));
}

/** The variable keeps a password off the command line. An empty URL means none. */
export function redisOption(description: string): Option {
  return new Option("--redis <URL>", description).env("DECKWRIGHT_REDIS");
}
