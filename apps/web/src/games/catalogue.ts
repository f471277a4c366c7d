// What the first screen knows of each game, without loading the engine.

export interface Listing {
  readonly name: string;
  readonly title: string;
  readonly blurb: string;
  readonly facts: string;
}

export const LISTINGS: readonly Listing[] = [
  {
    name: "clash",
    title: "Clash",
    blurb: "Spend elixir, send troops over the river and topple the king.",
    facts: "Real time · 2 players",
  },
  {
    name: "duel",
    title: "Duel",
    blurb: "Summon creatures, cast spells and be the last one standing.",
    facts: "Turns · 2 to 6 players",
  },
  {
    name: "fish",
    title: "Go Fish",
    blurb: "Ask, remember, and collect the most books of four.",
    facts: "Turns · 2 to 6 players",
  },
];

export const titleOf = (game: string): string => LISTINGS.find(({ name }) => name === game)?.title ?? game;
