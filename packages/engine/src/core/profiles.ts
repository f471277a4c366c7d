/** What a player goes by. All are ready-made, so nobody is asked for a personal detail. */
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
