import type { Flag } from "@deckwright/lab";
import type { Command } from "commander";

export { commandLine, type Flag } from "@deckwright/lab";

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
