import { type CardRules, type Game, InputError, requireWhole } from "@deckwright/engine";
import { MAX_GAMES, type Plan } from "../plan.ts";
import type { Runner } from "../run.ts";
import { requireTrialPlan, type StageOptions, Trials } from "../trials/trials.ts";
import { type CardExplanation, cardToExplain, explainCard } from "./card.ts";
import { explainSet, type SetExplanation } from "./prices.ts";

export const EXPLAIN_GAMES = { least: 1000, usual: 60_000 };

export interface ExplainOptions extends StageOptions {
  /** The ID of the card to explain. Without one, it is the set's cost curve. */
  readonly card?: string;
}

export type Explanation = CardExplanation | SetExplanation;

/** The most matches that it will play. Throws an InputError. */
export function explainGames(game: Game, plan: Plan, { card, games = EXPLAIN_GAMES.usual }: ExplainOptions): number {
  requireTrialPlan(game, plan, "explain");
  if (card !== undefined) cardToExplain(game, plan, card);
  return requireWhole("games", games, EXPLAIN_GAMES.least, MAX_GAMES);
}

/** Throws an InputError or a MatchError. */
export async function explain(
  game: Game,
  plan: Plan,
  runner: Runner,
  band: number,
  options: ExplainOptions = {},
): Promise<Explanation> {
  const games = explainGames(game, plan, options);
  const trials = new Trials(game, plan, runner, games, options);
  const cardRules = game.cards as CardRules;
  const found = await (options.card === undefined
    ? explainSet(trials, cardRules, band, games)
    : explainCard(trials, cardRules, cardToExplain(game, plan, options.card), band, games));
  if (found.games > 0 || found.partial) return found;
  throw new InputError(
    "There is nothing to explain: every deck holds the same cards, or no card has a number that can move.",
  );
}
