// From options to a result. The commands, the library, the server and the web lab all come through here.
import { findBot, type Game, InputError, type Rules } from "@deckwright/engine";
import { version } from "../../../package.json";
import { type Comparison, compareRuns } from "./compare.ts";
import { type Confirmation, confirmationOf, withBot } from "./confirm.ts";
import { type ExplainOptions, type Explanation, explain } from "./explain/explain.ts";
import { isSettled, settleCap } from "./gate.ts";
import { type Ladder, playLadder } from "./ladder.ts";
import { findMeta, type Meta } from "./meta/meta.ts";
import { createPlan, dealsFor, type Plan, type PlanInput, rotationsOf } from "./plan.ts";
import { type Run, type Runner, type RunOptions, runPlan, runPlans, type SettleOptions } from "./run.ts";
import { withSuggestion } from "./suit-settings.ts";
import { bandOf, type Summary, summarise } from "./summary.ts";
import type { StageOptions } from "./trials/trials.ts";
import { type TuneOptions, type Tuning, tuneCards } from "./tune/tune.ts";

export const RELEASE: string = version;
export const DEFAULT_GAMES = 1000;

export interface ExperimentInput extends PlanInput {
  /** Points of win rate within which a card counts as fair. */
  readonly band?: number;
  /** The name of a second bot, which plays the same deals again. */
  readonly confirm?: string;
}

/** What to play and how to judge it, checked. */
export interface Experiment {
  /** Knows every bot of the plan, and the second bot. */
  readonly game: Game;
  readonly plan: Plan;
  readonly band: number;
  readonly secondBot?: string;
  /** What the plan was made from, to make another with other rules. */
  readonly input: PlanInput;
}

export interface ExperimentOptions extends Partial<RunOptions> {
  /** Play until every card has a verdict, or `games` is reached. */
  readonly settle?: boolean;
}

export type TuningOptions = Omit<TuneOptions, "band" | "confirm">;

interface Stamp {
  readonly format: 1;
  readonly release: string;
}

export interface Confirmed {
  /** Present when a second bot was asked for, unless the first run was interrupted. */
  readonly confirm?: Confirmation;
}

/** What `sim --json` prints. */
export interface SimulationResult extends Stamp, Summary, Confirmed {}

/** What `compare --json` prints. The second bot plays the new version. */
export interface ComparisonResult extends Stamp, Comparison, Confirmed {}

/** What `tune --json` prints. */
export interface TuningResult extends Stamp, Tuning {}

/** What `meta --json` prints. */
export interface MetaResult extends Stamp, Meta {}

/** What `explain --json` prints: for a card if one was named, and else for the set. */
export type ExplanationResult = Stamp & Explanation;

/** What `ladder --json` prints. */
export interface LadderResult extends Stamp, Ladder {}

function stamped<T extends object>(result: T): Stamp & T {
  return { format: 1, release: RELEASE, ...result };
}

/** Throws an InputError for whatever would stop the first match from starting. */
export function createExperiment(game: Game, rules: Rules, input: ExperimentInput = {}): Experiment {
  const { band, confirm } = input;
  if (confirm !== undefined && game.cards === undefined) {
    throw new InputError(`${game.name} has no card set, so no verdicts to confirm.`);
  }
  const secondBot = confirm === undefined ? undefined : findBot(game, confirm).name;
  return { game, band: bandOf(game, band), secondBot, plan: createPlan(game, rules, input), input };
}

/**
 * The matches of each version, or the most if the run is to settle: as asked for, and rounded up so that the seats are
 * shared evenly. Throws an InputError.
 */
export function gamesOf({ game, plan }: Experiment, options: ExperimentOptions): { asked: number; rounded: number } {
  const asked = options.games ?? (options.settle ? settleCap(game) : DEFAULT_GAMES);
  return { asked, rounded: dealsFor(plan, asked) * rotationsOf(plan) };
}

/** Plays `versions` plans at once by `first`, and then the experiment's own again with the second bot. */
async function withSecondBot<T extends { readonly partial?: true }>(
  experiment: Experiment,
  runner: Runner,
  options: ExperimentOptions,
  versions: number,
  first: (options: SettleOptions) => Promise<[result: T, summary: Summary]>,
): Promise<Stamp & T & Confirmed> {
  const { game, plan, band, secondBot } = experiment;
  const { signal, onProgress } = options;
  const [result, summary] = await first({
    games: gamesOf(experiment, options).asked,
    signal,
    onProgress: (done, total) => onProgress?.(done, secondBot === undefined ? total : total + total / versions),
    isEnough: options.settle ? (run: Run): boolean => isSettled(summarise(game, plan, run, band)) : undefined,
  });
  if (secondBot === undefined || result.partial) return stamped(result);
  const second = withBot(plan, secondBot);
  const earlier = summary.games * versions;
  const run = await runPlan(game, second, runner, {
    games: summary.games,
    signal,
    onProgress: (done, total) => onProgress?.(earlier + done, earlier + total),
  });
  // The first run chose where both stop, and verdicts can be compared only if they are held to one standard.
  const confirm = confirmationOf(summary, summarise(game, second, { ...run, looks: summary.looks ?? 1 }, band));
  return stamped({ ...result, ...(run.partial && { partial: true }), confirm });
}

export function runSimulation(
  experiment: Experiment,
  runner: Runner,
  options: ExperimentOptions,
): Promise<SimulationResult> {
  const { game, plan, band } = experiment;
  return withSecondBot(experiment, runner, options, 1, async (staged) => {
    const summary = summarise(game, plan, await runPlan(game, plan, runner, staged), band);
    return [await withSuggestion(game, plan, summary, runner, options.signal), summary];
  });
}

export function runComparison(
  from: Experiment,
  to: Plan,
  runner: Runner,
  options: ExperimentOptions,
): Promise<ComparisonResult> {
  const { game, band } = from;
  return withSecondBot({ ...from, plan: to }, runner, options, 2, async (staged) => {
    const [before, after] = await runPlans(game, [from.plan, to], runner, staged);
    const comparison = compareRuns(game, { plan: from.plan, run: before }, { plan: to, run: after }, band);
    const advised = await withSuggestion(game, to, comparison.after, runner, options.signal);
    return [{ ...comparison, after: advised }, advised];
  });
}

export async function runMeta(
  { game, plan, band }: Experiment,
  runner: Runner,
  options: StageOptions,
): Promise<MetaResult> {
  return stamped(await findMeta(game, plan, runner, band, options));
}

export async function runExplanation(
  { game, plan, band }: Experiment,
  runner: Runner,
  options: ExplainOptions,
): Promise<ExplanationResult> {
  return stamped(await explain(game, plan, runner, band, options));
}

/** The game must know the bots. */
export async function runLadder(
  { game, plan }: Experiment,
  bots: readonly string[],
  runner: Runner,
  options: Partial<RunOptions>,
): Promise<LadderResult> {
  return stamped(await playLadder(game, plan, bots, runner, { ...options, games: options.games ?? DEFAULT_GAMES }));
}

export async function runTuning(experiment: Experiment, runner: Runner, options: TuningOptions): Promise<TuningResult> {
  const { game, plan, band, secondBot: confirm } = experiment;
  return stamped(await tuneCards(game, plan, runner, { ...options, band, confirm }));
}
