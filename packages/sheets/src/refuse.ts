import { InputError, isInputError, printable } from "@deckwright/engine";
import { DoubtError, type Problem } from "./doubt.ts";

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
