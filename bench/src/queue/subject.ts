import { createRules, findGame, type Game } from "@deckwright/engine";
import { createPlan, type Plan } from "@deckwright/lab";
import { builtInSheet } from "@deckwright/sheets";

export const FINGERPRINT = "0";

/** A game's default run. */
export function subjectOf(name: string): { game: Game; plan: Plan } {
  const game = findGame(name);
  return { game, plan: createPlan(game, createRules(game, { cards: builtInSheet(game)?.cards })) };
}
