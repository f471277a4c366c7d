import type { Game, Setup } from "../core/game.ts";
import { greedyBot } from "./bots/greedy.ts";
import { type DuelCard, type DuelRules, duelCardRules } from "./cards.ts";
import { type DuelEvent, narrateDuel } from "./events.ts";
import { guessDuel } from "./guess.ts";
import { DuelMatch } from "./match.ts";
import { MAX_EFFECTS_PER_TURN } from "./run-effects.ts";
import { checkDuelSettings, type DuelSettings, duelSettings } from "./settings.ts";
import type { DuelView } from "./view.ts";

export interface DuelGame extends Game<DuelSettings, DuelCard, DuelView, DuelEvent> {
  start(setup: Setup<DuelSettings, DuelCard>): DuelMatch;
}

/** Once fatigue passes a player's full health, no healing saves them. Each effect can ready one boardful at most. */
function maxSteps({ players, settings }: DuelRules): number {
  const { deckSize, health, laterSeatHealth, boardLimit } = settings;
  const turns = deckSize + health + laterSeatHealth;
  return players * (2 * deckSize + turns * (1 + boardLimit * (1 + MAX_EFFECTS_PER_TURN)));
}

export const duel: DuelGame = {
  name: "duel",
  rulesVersion: 1,
  players: { min: 2, max: 6 },
  settings: duelSettings,
  checkSettings: checkDuelSettings,
  cards: duelCardRules,
  maxSteps,
  start: DuelMatch.start,
  guess: guessDuel,
  bots: [greedyBot],
  rollout: greedyBot,
  narrate: narrateDuel,
  lengthUnit: "turns",
  endings: {
    damage: { label: "damage" },
    fatigue: {
      label: "an empty deck",
      warning: "Empty decks decided most matches, so the cards may be too weak or too dear to finish one.",
    },
    resigned: { label: "resignation" },
  },
  measures: [
    {
      key: "cutOffTurns",
      label: "Turns with effects cut off",
      scale: 1,
      warning: `Some effects feed each other, and were cut off at ${MAX_EFFECTS_PER_TURN} in a turn.`,
    },
  ],
};
