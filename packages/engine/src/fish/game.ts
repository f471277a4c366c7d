import type { Card } from "../core/cards.ts";
import type { Game, Setup } from "../core/game.ts";
import { greedyBot } from "./bots/greedy.ts";
import type { FishEvent } from "./events.ts";
import { guessFish } from "./guess.ts";
import { FishMatch } from "./match.ts";
import { narrateFish } from "./narrate.ts";
import { type FishRules, type FishSettings, fishSettings } from "./settings.ts";
import type { FishView } from "./view.ts";

export interface FishGame extends Game<FishSettings, Card, FishView, FishEvent> {
  start(setup: Setup<FishSettings>): FishMatch;
}

export const fish: FishGame = {
  name: "fish",
  rulesVersion: 1,
  players: { min: 2, max: 6 },
  settings: fishSettings,
  maxSteps: ({ settings }: FishRules): number => settings.maxAsks,
  start: FishMatch.start,
  guess: guessFish,
  bots: [greedyBot],
  rollout: greedyBot,
  narrate: narrateFish,
  lengthUnit: "asks",
  endings: {
    books: { label: "the last book" },
    maxAsks: {
      label: "the limit on asks",
      warning: "Most matches stopped at maxAsks with books unmade. Raise it, or use bots that vary their asks.",
    },
    resigned: { label: "resignation" },
  },
};
