// The commands that repeat a run, or one match of it.
import { commandLine, type Flag, type MatchError } from "@deckwright/lab";
import type { Command } from "commander";

/** Flags that say where results go or where matches are played, and so change no result. */
const INCIDENTAL = ["--workers", "--redis", "--json", "--csv", "--report", "--save", "--force"];

/** Gives a list that fills, as the command is parsed, with the flags that decide its result. Call it after adding them. */
export function recordFlags(command: Command): readonly Flag[] {
  const flags: Flag[] = [];
  for (const option of command.options) {
    const name = `--${option.name()}`;
    if (!INCIDENTAL.includes(name))
      command.on(`option:${option.name()}`, (value?: string) => flags.push([name, value]));
  }
  return flags;
}

/** Flags that mean nothing to `sim --match`. */
const OF_A_RUN =
  /^--(games|settle|gate|band|confirm|seed|match|to-cards|to-set|change|out|lock|rounds|columns|max-step|card)$/;

/** Those of the flags that say how a match is played. */
export const matchFlags = (typed: readonly Flag[]): Flag[] => typed.filter(([name]) => !OF_A_RUN.test(name));

/** The failure, with the command that plays that match alone. `bot`, if given, held every seat. */
export function failureMessage(error: MatchError, game: string, typed: readonly Flag[], bot?: string): string {
  const flags: Flag[] = matchFlags(typed).filter(([name]) => bot === undefined || name !== "--bots");
  if (bot !== undefined) flags.push(["--bots", bot]);
  flags.push(["--seed", error.seed], ["--match", String(error.index)]);
  return `${error.message}\nTo play that match alone: ${commandLine("sim", game, flags)}`;
}
