// The library's side of the lab's commands.
import { type Bot, createRules, defaultBotName, type Game, InputError, type RulesInput } from "@deckwright/engine";
import {
  type CardExplanation,
  type Cards,
  type ComparisonResult,
  createExperiment,
  type Experiment,
  type ExperimentInput,
  type ExperimentOptions,
  type ExplanationResult,
  type LadderResult,
  type MetaResult,
  type NewVersion,
  newVersion,
  type RunnerOptions,
  type RunOptions,
  rowsOf,
  runComparison,
  runExplanation,
  runLadder,
  runMeta,
  runSimulation,
  runTuning,
  type SetExplanation,
  type SimulationResult,
  type StageOptions,
  type TuningOptions,
  type TuningResult,
} from "@deckwright/lab";
import { loadBots, loadExperiment, loadGame, withRunner } from "@deckwright/runners";
import { builtInSheet } from "@deckwright/sheets";

interface CommonOptions extends Omit<RulesInput, "cards">, RunnerOptions {
  readonly cards?: Cards;
  readonly seed?: string;
  /** Names, paths of modules or bot objects, repeated to fill the seats. */
  readonly bots?: readonly (string | Bot)[];
  /** A second bot, which plays the same deals again. */
  readonly confirm?: string | Bot;
  /** Points of win rate within which a card counts as fair. */
  readonly band?: number;
}

export interface SimulateOptions extends CommonOptions, Pick<ExperimentInput, "deck" | "decks">, ExperimentOptions {}

export interface CompareOptions extends SimulateOptions {
  /** How the new version differs. */
  readonly to: NewVersion;
}

export interface TuneOptions extends CommonOptions, TuningOptions {}

export interface MetaOptions extends Omit<CommonOptions, "confirm">, StageOptions {}

export interface ExplainOptions extends MetaOptions {
  /** The ID of the card to explain. Without one, it is the set's cost curve. */
  readonly card?: string;
}

export interface LadderOptions extends Omit<CommonOptions, "confirm" | "band" | "bots">, Partial<RunOptions> {
  /** Two or more: names, paths of modules or bot objects. */
  readonly bots: readonly (string | Bot)[];
}

async function prepare(gameOrName: Game | string, options: Omit<SimulateOptions, "onProgress">): Promise<Experiment> {
  const base = typeof gameOrName === "string" ? await loadGame(gameOrName) : gameOrName;
  const { bots = [defaultBotName(base)] } = options;
  if (!Array.isArray(bots)) throw new InputError('bots must be a list, such as ["greedy", "random"].');
  const { game, botNames } = await loadBots(base, bots);
  const { cards, coverage } = rowsOf(options.cards ?? builtInSheet(base));
  return loadExperiment(game, createRules(game, { ...options, cards }), { ...options, bots: botNames, coverage });
}

/** Plays seeded bot matches and reports on balance. Rejects with an InputError, or a MatchError if a match throws. */
export async function simulate(gameOrName: Game | string, options: SimulateOptions = {}): Promise<SimulationResult> {
  const experiment = await prepare(gameOrName, options);
  return withRunner(experiment.game, options, (runner) => runSimulation(experiment, runner, options));
}

/** Plays two versions on the same deals, and gives each change with its interval. Rejects as `simulate` does. */
export async function compare(gameOrName: Game | string, options: CompareOptions): Promise<ComparisonResult> {
  if (options?.to == null) throw new InputError("compare needs `to`, with the new cards, settings or changes.");
  const from = await prepare(gameOrName, options);
  const to = newVersion(from, { ...options.to, cards: options.to.cards ?? options.cards ?? builtInSheet(from.game) });
  return withRunner(from.game, options, (runner) => runComparison(from, to, runner, options));
}

/** Finds small edits that balance a set. `editSheet` makes them in a sheet. Rejects as `simulate` does. */
export async function tune(gameOrName: Game | string, options: TuneOptions = {}): Promise<TuningResult> {
  const experiment = await prepare(gameOrName, options);
  return withRunner(experiment.game, options, (runner) => runTuning(experiment, runner, options));
}

/** Finds the combos and the best legal decks. Rejects as `simulate` does. */
export async function meta(gameOrName: Game | string, options: MetaOptions = {}): Promise<MetaResult> {
  const experiment = await prepare(gameOrName, options);
  return withRunner(experiment.game, options, (runner) => runMeta(experiment, runner, options));
}

/** Says why a card is as strong as it is, or what a set's numbers and keywords cost. Rejects as `simulate` does. */
export function explain(
  game: Game | string,
  options: ExplainOptions & { readonly card: string },
): Promise<ExplanationResult & CardExplanation>;
export function explain(game: Game | string, options?: MetaOptions): Promise<ExplanationResult & SetExplanation>;
export async function explain(gameOrName: Game | string, options: ExplainOptions = {}): Promise<ExplanationResult> {
  const experiment = await prepare(gameOrName, options);
  return withRunner(experiment.game, options, (runner) => runExplanation(experiment, runner, options));
}

/** Plays each bot against each other, and rates them. Rejects as `simulate` does. */
export async function ladder(gameOrName: Game | string, options: LadderOptions): Promise<LadderResult> {
  if (!Array.isArray(options?.bots)) throw new InputError('ladder needs bots, such as ["greedy", "random"].');
  const { game: base, plan } = await prepare(gameOrName, { ...options, bots: undefined });
  const { game, botNames } = await loadBots(base, options.bots);
  const experiment = createExperiment(game, plan.rules, { seed: plan.seed, coverage: plan.coverage });
  return withRunner(game, options, (runner) => runLadder(experiment, botNames, runner, options));
}
