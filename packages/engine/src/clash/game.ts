import type { Game, Setup } from "../core/game.ts";
import { greedyBot } from "./bots/greedy.ts";
import { randomBot } from "./bots/random.ts";
import { searchBot } from "./bots/search.ts";
import { type ClashRules, clashCardRules } from "./card-rules.ts";
import type { ClashCard } from "./cards.ts";
import { TICK_MS } from "./elixir/gauge.ts";
import { encodeClash } from "./encoding.ts";
import { type ClashEvent, narrateClash } from "./events.ts";
import { guessClash } from "./guess.ts";
import { ClashMatch, LEAK_SCALE } from "./match.ts";
import {
  type ClashSettings,
  checkClashSettings,
  clashPresets,
  clashSettings,
  elixirSpeed,
  TICKS_PER_SECOND,
} from "./settings.ts";
import { ClashState } from "./state.ts";
import type { ClashView } from "./view.ts";

export interface ClashGame extends Game<ClashSettings, ClashCard, ClashView, ClashEvent> {
  start(setup: Setup<ClashSettings, ClashCard>): ClashMatch;
}

const TOO_FEW_CROWNS =
  "Most matches ran out of time with the crowns level, so the towers may be too strong for these cards.";

export const clash: ClashGame = {
  name: "clash",
  rulesVersion: 1,
  players: { min: 2, max: 2 },
  settings: clashSettings,
  presets: clashPresets,
  checkSettings: checkClashSettings,
  dials: { elixirSpeed },
  cards: clashCardRules,
  clock: { tickMs: TICK_MS, botTicks: 10 },
  maxSteps: ({ settings }: ClashRules): number => (settings.matchSeconds + settings.overtimeSeconds) * TICKS_PER_SECOND,
  start(setup: Setup<ClashSettings, ClashCard>): ClashMatch {
    const state = ClashState.start(setup);
    const match = new ClashMatch(state);
    const [first] = state.fixtures.speedUps;
    if (first?.second === 0) match.setSpeed(first.speed);
    return match;
  },
  encoding: encodeClash,
  guess: guessClash,
  bots: [randomBot, greedyBot, searchBot],
  narrate: narrateClash,
  lengthUnit: "ticks",
  endings: {
    king: { label: "a fallen king" },
    crowns: { label: "crowns at full time" },
    overtime: { label: "a crown in overtime" },
    tiebreak: { label: "tower health", warning: TOO_FEW_CROWNS },
    level: { label: "the clock, all level", warning: TOO_FEW_CROWNS },
    resigned: { label: "resignation" },
  },
  measures: [{ key: "elixirLeaked", label: "Elixir leaked per player", scale: 2 * LEAK_SCALE }],
};
