// What is wrong with a sheet, and the errors that report it.
import { InputError, isInputError, printable } from "@deckwright/engine";
import type { SheetOptions } from "./sheet.ts";

/** A problem for a screen to show. It names no flag. */
export interface Doubt {
  readonly message: string;
  /** Each would settle it, if added to the options. Empty if only the sheet can be mended. */
  readonly choices: readonly SheetOptions[];
  /** The row's position in its tab, and the column's key, if it is about one card. */
  readonly cell?: { readonly row: number; readonly key?: string };
}

export interface Problem extends Doubt {
  /** The message with its choices as flags, for a terminal. */
  readonly text: string;
}

export function problemOf(message: string, advice = "", choices: readonly SheetOptions[] = []): Problem {
  return { message, choices, text: [message, advice].filter(Boolean).join(" ") };
}

/** What only someone who types flags needs to hear. */
export const flagAdvice = (advice: string): Problem => problemOf("", advice);

/** Refuses a sheet before any table is found, where a choice would find one. */
export class DoubtError extends InputError {
  constructor(
    message: string,
    readonly doubt: Doubt,
  ) {
    super(message);
  }
}

const MAX_PROBLEMS_SHOWN = 200;
const MAX_ITEMS_SHOWN = 12;

const headOf = (fileName: string): string => `Cannot read ${printable(fileName)}:`;

export function refuseUntilChosen(fileName: string, { text, ...doubt }: Problem): never {
  throw new DoubtError(`${headOf(fileName)} ${text}`, doubt);
}

export function refuse(fileName: string, problems: readonly string[]): never {
  const head = headOf(fileName);
  if (problems.length === 1) throw new InputError(`${head} ${problems[0]}`);
  const more = problems.length - MAX_PROBLEMS_SHOWN;
  const rest = more > 0 ? [`And ${more} more, which check --json lists.`] : [];
  throw new InputError([head, ...problems.slice(0, MAX_PROBLEMS_SHOWN), ...rest].join("\n  "));
}

/** Adds the file's name to an InputError that gives only a cause. */
export function blame(fileName: string, error: unknown): never {
  if (isInputError(error)) refuse(fileName, [error.message]);
  throw error;
}

/** A list short enough for a notice. */
export function listed(items: readonly string[], separator = ", ", show = (item: string): string => item): string {
  const more = items.length - MAX_ITEMS_SHOWN;
  return [...items.slice(0, MAX_ITEMS_SHOWN).map(show), ...(more > 0 ? [`and ${more} more`] : [])].join(separator);
}
