import {
  type CardInput,
  clash,
  createRules,
  deal,
  duel,
  type Game,
  isInputError,
  type Random,
  type Rules,
} from "@deckwright/engine";
import { anySet, anyTowers } from "../../games/clash.ts";
import { randomDuelCards, tightDuelSettings } from "../../games/duel.ts";
import { randomPrintedCards } from "../../games/duel-printed.ts";
import { oneIn, sample } from "../target.ts";

type Choices = Record<string, unknown>;

export function randomCards(game: Game, random: Random): CardInput[] {
  if (game === clash) return [...sample(random, anySet), ...sample(random, anyTowers)];
  return game === duel ? randomDuelCards(random, oneIn(random, 3)) : [];
}

/** Settings that keep a match short and busy. */
export function briskSettings(game: Game, random: Random): Choices {
  if (game === duel) return tightDuelSettings(random);
  if (game !== clash) return { chances: 1 + random.below(4) };
  return {
    elixirMs: 300 + random.below(1000),
    speedUps: random.pick(["none", "0:2", "5:2.5", "3:0,6:3", "1:0.01,8:10,9:1"]),
    draw: random.pick(["cycle", "random"]),
    shuffle: oneIn(random, 2),
    matchSeconds: 4 + random.below(9),
    overtimeSeconds: random.below(3),
  };
}

/** A quarter of the whole-number settings, each at one of its bounds or anywhere between them. */
function extremeSettings(game: Game, random: Random): Choices {
  const choices: Choices = {};
  for (const [key, { expects }] of Object.entries(game.settings ?? {})) {
    const bounds = /^a whole number from (\d+) to (\d+)$/.exec(expects);
    if (bounds === null || !oneIn(random, 4)) continue;
    // An hour of Clash costs as much as thousands of short matches.
    if (key.endsWith("Seconds") && !oneIn(random, 40)) continue;
    const [min, max] = [Number(bounds[1]), Number(bounds[2])];
    choices[key] = random.pick([min, max, min + random.below(max - min + 1)]);
  }
  return choices;
}

/** Draws until the game accepts the rules and can deal from them. */
export function randomRules(game: Game, random: Random, isExtreme: boolean): Rules {
  const { min, max } = game.players;
  const players = min + random.below(max - min + 1);
  const cards = randomCards(game, random);
  for (let tries = 1; ; tries++) {
    const settings = { ...briskSettings(game, random), ...(isExtreme ? extremeSettings(game, random) : {}) };
    try {
      const rules = createRules(game, { players, cards, settings });
      return deal(game, rules, random.seed()).rules;
    } catch (error) {
      if (!isInputError(error) || tries === 100) throw error;
    }
  }
}

/** For Duel, with cards written in English. */
export function printedRules(game: Game, random: Random): Rules {
  const settings = {
    ...tightDuelSettings(random),
    phases: random.pick(["fixed", "free"]),
    startMana: 1 + random.below(3),
  };
  return createRules(game, { players: 2 + random.below(5), cards: randomPrintedCards(random), settings });
}
