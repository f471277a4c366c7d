import { InputError } from "@deckwright/engine";
import type { SheetOptions } from "./table/options.ts";

/** A problem for a screen to show. It names no flag. */
export interface Doubt {
  readonly message: string;
  /** Each would settle it, if added to the options. Empty if only the sheet can be mended. */
  readonly choices: readonly SheetOptions[];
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
