import { createRules, findGame, type Game, games, type RulesInput } from "@deckwright/engine";
import {
  bandOf,
  createPlan,
  type Plan,
  type PlanInput,
  type Run,
  type RunOptions,
  runPlan,
  type Summary,
  summarise,
} from "@deckwright/lab";
import { everyCore, inlineRunner, ThreadRunner } from "@deckwright/runners";
import { builtInCards } from "@deckwright/sheets";
import { RELEASE } from "./release.ts";

export const DEFAULT_GAMES = 1000;

export interface SimulateOptions extends RulesInput, PlanInput, Partial<RunOptions> {
  /** Threads for a built-in game; every core by default. Any other game plays on the calling thread. */
  readonly workers?: number;
  /** Points of win rate within which a card counts as fair. */
  readonly band?: number;
}

/** What `sim --json` prints. */
export interface Simulation extends Summary {
  readonly format: 1;
  readonly release: string;
}

export function toSimulation(summary: Summary): Simulation {
  return { format: 1, release: RELEASE, ...summary };
}

export async function runOnThreads(game: Game, plan: Plan, workers: number, options: RunOptions): Promise<Run> {
  const runner = new ThreadRunner(workers);
  try {
    return await runPlan(game, plan, runner, options);
  } finally {
    await runner.close();
  }
}

/** Plays seeded bot matches and reports on balance. Rejects with an InputError, or a MatchError if a match throws. */
export async function simulate(gameOrName: Game | string, options: SimulateOptions = {}): Promise<Simulation> {
  const game = typeof gameOrName === "string" ? findGame(gameOrName) : gameOrName;
  const rules = createRules(game, { ...options, cards: options.cards ?? builtInCards(game) });
  const plan = createPlan(game, rules, options);
  const band = bandOf(game, options.band);
  const runOptions = { ...options, games: options.games ?? DEFAULT_GAMES };
  const run = games.includes(game)
    ? await runOnThreads(game, plan, options.workers ?? everyCore(), runOptions)
    : await runPlan(game, plan, inlineRunner(game), runOptions);
  return toSimulation(summarise(game, plan, run, band));
}
