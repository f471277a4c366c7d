// The one place that registers a game. The first screen needs it, so it must not import the engine or a board.
import type { ReactNode } from "react";
import { CLASH_SCENE, DUEL_SCENE, FISH_SCENE } from "./scenes.tsx";

export interface Listing {
  /** Also the name of its folder here, whose board.tsx exports `Board` and `HowToPlay`. */
  readonly name: string;
  readonly title: string;
  readonly blurb: string;
  readonly facts: string;
  readonly hasDecks?: boolean;
  /** The picture on its tile. */
  readonly scene: ReactNode;
}

export const LISTINGS: readonly Listing[] = [
  {
    name: "clash",
    title: "Clash",
    blurb: "Spend elixir, send troops over the river and topple the king.",
    facts: "Real time · 2 players",
    hasDecks: true,
    scene: CLASH_SCENE,
  },
  {
    name: "duel",
    title: "Duel",
    blurb: "Summon creatures, cast spells and be the last one standing.",
    facts: "Turns · 2 to 6 players",
    hasDecks: true,
    scene: DUEL_SCENE,
  },
  {
    name: "fish",
    title: "Go Fish",
    blurb: "Ask, remember, and collect the most books of four.",
    facts: "Turns · 2 to 6 players",
    scene: FISH_SCENE,
  },
];

export const isBuiltIn = (game: string): boolean => LISTINGS.some(({ name }) => name === game);

export const titleOf = (game: string): string =>
  LISTINGS.find(({ name }) => name === game)?.title ?? game.charAt(0).toUpperCase() + game.slice(1);
