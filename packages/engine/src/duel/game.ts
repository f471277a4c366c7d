import type { Game, Setup } from "../core/game.ts";
import { MAX_EFFECTS_PER_TURN } from "./abilities/power.ts";
import { greedyBot } from "./bots/greedy.ts";
import type { DuelCard } from "./card.ts";
import { type DuelRules, duelCardRules } from "./cards.ts";
import { encodeDuel } from "./encoding.ts";
import { type DuelEvent, narrateDuel } from "./events.ts";
import { guessDuel } from "./guess.ts";
import { DuelMatch } from "./match.ts";
import { checkPosition } from "./position.ts";
import { checkDuelSettings, type DuelSettings, duelPresets, duelSettings } from "./settings.ts";
import type { DuelView } from "./view.ts";

export interface DuelGame extends Game<DuelSettings, DuelCard, DuelView, DuelEvent> {
  start(setup: Setup<DuelSettings, DuelCard>): DuelMatch;
}

/**
 * Once fatigue passes a player's full health, nothing saves them. A turn starts with a hand to play and a board to attack
 * with, twice with windfury, and each effect can fill or ready one more of each at most.
 */
function maxSteps({ players, settings }: DuelRules): number {
  const { deckSize, health, laterSeatHealth, boardLimit, handLimit } = settings;
  const turns = deckSize + health + laterSeatHealth + 1;
  return players * turns * (1 + (3 * handLimit + 2 * (boardLimit + 1)) * (1 + MAX_EFFECTS_PER_TURN));
}

export const duel: DuelGame = {
  name: "duel",
  rulesVersion: 1,
  players: { min: 2, max: 6 },
  settings: duelSettings,
  presets: duelPresets,
  checkSettings: checkDuelSettings,
  cards: duelCardRules,
  maxSteps,
  start: DuelMatch.start,
  checkPosition,
  encoding: encodeDuel,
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
