// Phrases that games' logs share. Logs are in the past tense, which suits "You" as well as a name.

/** The name of a reader's own seat. */
export const YOU = "You";

export function possessive(name: string): string {
  return name === YOU ? "Your" : `${name}'s`;
}

/** "Fox won", or "Fox and Owl drew". */
export function verdictText(winners: readonly number[], names: readonly string[]): string {
  const named = winners.map((seat) => names[seat]);
  if (named.length <= 1) return `${named[0] ?? "Nobody"} won`;
  return `${named.slice(0, -1).join(", ")} and ${named.at(-1)} drew`;
}

/** A second Fox becomes "Fox 2". */
export function distinctNames(names: readonly string[]): string[] {
  return names.map((name, seat) => {
    const namesakes = names.slice(0, seat).filter((other) => other === name).length;
    return namesakes === 0 ? name : `${name} ${namesakes + 1}`;
  });
}
