// The library's side of sim, compare and tune.
import {
  type Bot,
  type CardInput,
  createRules,
  defaultBotName,
  type Game,
  InputError,
  type RulesInput,
} from "@deckwright/engine";
import {
  type Coverage,
  createPlan,
  type PlanInput,
  type TuneOptions as SearchOptions,
  type Tuning,
  tuneCards,
} from "@deckwright/lab";
import { loadBots, loadGame } from "@deckwright/runners";
import { builtInSheet, type Sheet } from "@deckwright/sheets";
import { type CellChange, rowsOf } from "./compare/changes.ts";
import { newVersion } from "./compare/version.ts";
import {
  type ComparisonResult,
  type Experiment,
  type ExperimentOptions,
  runComparison,
  runSimulation,
  type Simulation,
  type Stamp,
  stamped,
  withJudges,
} from "./lab/experiment.ts";
import { type RunnerOptions, withRunner } from "./lab/runner.ts";

/** A sheet also tells which of its cards were not read in full, so that they get no verdict. */
type Cards = readonly CardInput[] | Sheet;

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

export interface SimulateOptions extends CommonOptions, Pick<PlanInput, "deck" | "decks">, ExperimentOptions {}

export interface CompareOptions extends SimulateOptions {
  /** How the new version differs. */
  readonly to: {
    readonly cards?: Cards;
    readonly settings?: RulesInput["settings"];
    readonly changes?: readonly CellChange[];
  };
}

export interface TuneOptions
  extends CommonOptions,
    Pick<SearchOptions, "lock" | "games" | "rounds" | "settle" | "signal" | "onProgress"> {}

/** What `tune --json` prints. */
export interface TuningResult extends Stamp, Tuning {}

function cardsOf(game: Game, given: Cards | undefined): { cards?: readonly CardInput[]; coverage?: Coverage } {
  const source = given ?? builtInSheet(game);
  if (source === undefined || Array.isArray(source)) return { cards: source };
  if ("origins" in Object(source)) return { cards: rowsOf(source as Sheet), coverage: (source as Sheet).coverage };
  throw new InputError("cards must be a list of cards, or the sheet that readSheet resolves to.");
}

async function prepare(
  gameOrName: Game | string,
  options: CommonOptions & Pick<PlanInput, "deck" | "decks">,
): Promise<Experiment & { planInput: PlanInput; cards?: readonly CardInput[] }> {
  const base = typeof gameOrName === "string" ? await loadGame(gameOrName) : gameOrName;
  const { bots = [defaultBotName(base)], seed, deck, decks } = options;
  if (!Array.isArray(bots)) throw new InputError('bots must be a list, such as ["greedy", "random"].');
  const lineup = await loadBots(base, bots);
  const judges = await withJudges(lineup.game, options);
  const { cards, coverage } = cardsOf(base, options.cards);
  const planInput = { seed, bots: lineup.botNames, deck, decks, coverage };
  const plan = createPlan(judges.game, createRules(judges.game, { ...options, cards }), planInput);
  return { ...judges, plan, planInput, cards };
}

/** Plays seeded bot matches and reports on balance. Rejects with an InputError, or a MatchError if a match throws. */
export async function simulate(gameOrName: Game | string, options: SimulateOptions = {}): Promise<Simulation> {
  const experiment = await prepare(gameOrName, options);
  return withRunner(experiment.game, options, (runner) => runSimulation(experiment, runner, options));
}

/** Plays two versions on the same deals, and gives each change with its interval. Rejects as `simulate` does. */
export async function compare(gameOrName: Game | string, options: CompareOptions): Promise<ComparisonResult> {
  if (options?.to == null) throw new InputError("compare needs `to`, with the new cards, settings or changes.");
  const from = await prepare(gameOrName, options);
  const { cards, coverage } =
    options.to.cards === undefined
      ? { cards: from.cards, coverage: from.plan.coverage }
      : cardsOf(from.game, options.to.cards);
  const to = newVersion(from, from.planInput, { ...options.to, cards, coverage });
  return withRunner(from.game, options, (runner) => runComparison(from, to, runner, options));
}

/** Finds small edits that balance a set. `editSheet` makes them in a sheet. Rejects as `simulate` does. */
export async function tune(gameOrName: Game | string, options: TuneOptions = {}): Promise<TuningResult> {
  const { game, plan, band, secondBot: confirm } = await prepare(gameOrName, options);
  const search = { ...options, band, confirm };
  return stamped(await withRunner(game, options, (runner) => tuneCards(game, plan, runner, search)));
}
