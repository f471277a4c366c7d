import type { Command } from "commander";

/** A flag as it was typed. */
export type Flag = readonly [name: string, value?: string];

/** Flags that say where results go or where matches are played, and so change no result. */
const INCIDENTAL = ["--workers", "--json", "--csv", "--report", "--gate", "--save"];

function shellWord(word: string): string {
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A command that a POSIX shell reads back word for word. */
export function commandLine(command: string, game: string, flags: readonly Flag[]): string {
  const words = flags.flatMap(([name, value]) => (value === undefined ? [name] : [name, value]));
  return ["deckwright", command, game, ...words].map(shellWord).join(" ");
}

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
