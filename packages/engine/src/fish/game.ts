import type { Card } from "../core/cards.ts";
import type { Game, Rules, Setup } from "../core/game.ts";
import { type SettingSpecs, wholeSetting } from "../core/settings.ts";
import { greedyBot } from "./bots/greedy.ts";
import { encodeFish } from "./encoding.ts";
import { type FishEvent, narrateFish } from "./events.ts";
import { guessFish } from "./guess.ts";
import { FishMatch } from "./match.ts";
import type { FishView } from "./view.ts";

export type FishSettings = {
  readonly chances: number;
  readonly maxAsks: number;
};

export type FishRules = Rules<FishSettings>;

const fishSettings: SettingSpecs<FishSettings> = {
  chances: wholeSetting(2, 1, 100, "Misses that end a turn; 1 is the common game"),
  maxAsks: wholeSetting(2000, 1, 10_000, "Asks after which the match ends with the books as they stand"),
};

export interface FishGame extends Game<FishSettings, Card, FishView, FishEvent> {
  start(setup: Setup<FishSettings>): FishMatch;
}

export const fish: FishGame = {
  name: "fish",
  title: "Go Fish",
  rulesVersion: 1,
  players: { min: 2, max: 6 },
  settings: fishSettings,
  maxSteps: ({ settings }: FishRules): number => settings.maxAsks,
  start: FishMatch.start,
  encoding: encodeFish,
  guess: guessFish,
  bots: [greedyBot],
  rollout: greedyBot,
  narrate: narrateFish,
  lengthUnit: "asks",
  endings: {
    books: { label: "the most books" },
    maxAsks: {
      label: "the limit on asks",
      warning: "Most matches stopped at maxAsks with books unmade. Raise it, or use bots that vary their asks.",
    },
    resigned: { label: "resignation" },
  },
};
