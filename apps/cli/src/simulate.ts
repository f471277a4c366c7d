import {
  type Bot,
  createRules,
  defaultBotName,
  type Game,
  InputError,
  quote,
  type RulesInput,
} from "@deckwright/engine";
import {
  bandOf,
  createPlan,
  MatchError,
  type Plan,
  type PlanInput,
  type Run,
  type RunOptions,
  runPlan,
  type Summary,
  summarise,
} from "@deckwright/lab";
import { everyCore, inlineRunner, loadBots, loadGame, modulesOf, ThreadRunner } from "@deckwright/runners";
import { builtInCards } from "@deckwright/sheets";
import { RELEASE } from "./release.ts";

export const DEFAULT_GAMES = 1000;

export interface SimulateOptions extends RulesInput, Omit<PlanInput, "bots">, Partial<RunOptions> {
  /** Names, paths of modules or bot objects, repeated to fill the seats. */
  readonly bots?: readonly (string | Bot)[];
  /** Every core by default. A game or bot of your own that is given as an object plays on the calling thread. */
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

/** Adds to a failure in a match the files that the user's game and bots came from. */
export function nameModules(error: Error, game: Game): void {
  for (const { kind, name, path } of modulesOf(game) ?? []) {
    error.message += `\nThe ${kind} ${quote(name)} is from "${path}".`;
  }
}

export async function runOnThreads(game: Game, plan: Plan, workers: number, options: RunOptions): Promise<Run> {
  const runner = new ThreadRunner(workers, modulesOf(game) ?? []);
  try {
    return await runPlan(game, plan, runner, options);
  } catch (error) {
    if (error instanceof MatchError) nameModules(error, game);
    throw error;
  } finally {
    await runner.close();
  }
}

/** Plays seeded bot matches and reports on balance. Rejects with an InputError, or a MatchError if a match throws. */
export async function simulate(gameOrName: Game | string, options: SimulateOptions = {}): Promise<Simulation> {
  const base = typeof gameOrName === "string" ? await loadGame(gameOrName) : gameOrName;
  const { bots = [defaultBotName(base)] } = options;
  if (!Array.isArray(bots)) throw new InputError('bots must be a list, such as ["greedy", "random"].');
  const { game, botNames } = await loadBots(base, bots);
  const rules = createRules(game, { ...options, cards: options.cards ?? builtInCards(base) });
  const plan = createPlan(game, rules, { ...options, bots: botNames });
  const band = bandOf(game, options.band);
  const runOptions = { ...options, games: options.games ?? DEFAULT_GAMES };
  const run =
    modulesOf(game) !== null
      ? await runOnThreads(game, plan, options.workers ?? everyCore(), runOptions)
      : await runPlan(game, plan, inlineRunner(game), runOptions);
  return toSimulation(summarise(game, plan, run, band));
}
