// Writes the command that repeats a run.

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
