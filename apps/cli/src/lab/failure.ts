import type { MatchError } from "@deckwright/lab";
import { commandLine, type Flag } from "./command-line.ts";

/** Flags that mean nothing to `sim --match`. */
const OF_A_RUN = /^--(games|settle|gate|band|confirm|seed|match|to-cards|to-set|change|out|lock|rounds)$/;

/** The failure, with the command that plays that match alone. `bot`, if given, held every seat. */
export function failureMessage(error: MatchError, game: string, typed: readonly Flag[], bot?: string): string {
  const flags: Flag[] = typed.filter(([name]) => !OF_A_RUN.test(name) && (bot === undefined || name !== "--bots"));
  if (bot !== undefined) flags.push(["--bots", bot]);
  flags.push(["--seed", error.seed], ["--match", String(error.index)]);
  return `${error.message}\nTo play that match alone: ${commandLine("sim", game, flags)}`;
}
