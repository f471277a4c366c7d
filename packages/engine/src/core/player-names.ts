// What players are called, and the phrases that name them in a log.

/** A player's name and emblem. All are ready-made, so nobody is asked for a personal detail. */
export interface Profile {
  readonly id: string;
  readonly name: string;
  /** One emoji, two terminal columns wide. */
  readonly emblem: string;
}

export const PROFILES: readonly Profile[] = [
  { id: "fox", name: "Fox", emblem: "🦊" },
  { id: "owl", name: "Owl", emblem: "🦉" },
  { id: "turtle", name: "Turtle", emblem: "🐢" },
  { id: "octopus", name: "Octopus", emblem: "🐙" },
  { id: "panda", name: "Panda", emblem: "🐼" },
  { id: "whale", name: "Whale", emblem: "🐳" },
  { id: "cactus", name: "Cactus", emblem: "🌵" },
  { id: "mushroom", name: "Mushroom", emblem: "🍄" },
  { id: "rocket", name: "Rocket", emblem: "🚀" },
  { id: "anchor", name: "Anchor", emblem: "⚓" },
  { id: "lantern", name: "Lantern", emblem: "🏮" },
  { id: "teacup", name: "Teacup", emblem: "🍵" },
];

/** The name of the reader's own seat. Logs are in the past tense, which suits it as well as any other name. */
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
