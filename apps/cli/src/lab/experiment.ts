// What the commands and the library do alike, once each has read its own kind of input.
import { type Bot, findBot, type Game, InputError } from "@deckwright/engine";
import {
  bandOf,
  type Comparison,
  type Confirmation,
  compareRuns,
  confirmationOf,
  isSettled,
  type Plan,
  type Run,
  type Runner,
  type RunOptions,
  runPlan,
  runPlans,
  type SettleOptions,
  type Summary,
  settleCap,
  summarise,
  withBot,
} from "@deckwright/lab";
import { loadBots } from "@deckwright/runners";
import { RELEASE } from "../release.ts";

export const DEFAULT_GAMES = 1000;

export interface Experiment {
  readonly plan: Plan;
  /** Knows every bot of the plan, and the second bot. */
  readonly game: Game;
  readonly band: number;
  readonly secondBot?: string;
}

export interface ExperimentOptions extends Partial<RunOptions> {
  /** Play until every card has a verdict, or `games` is reached. */
  readonly settle?: boolean;
}

export interface Stamp {
  readonly format: 1;
  readonly release: string;
}

interface Confirmed {
  /** Present when a second bot was asked for, unless the first run was interrupted. */
  readonly confirm?: Confirmation;
}

/** What `sim --json` prints. */
export interface Simulation extends Stamp, Summary, Confirmed {}

/** What `compare --json` prints. The second bot plays the new version. */
export interface ComparisonResult extends Stamp, Comparison, Confirmed {}

export function stamped<T extends object>(result: T): Stamp & T {
  return { format: 1, release: RELEASE, ...result };
}

/** Loads the second bot, if there is one, and checks the band. Throws an InputError. */
export async function withJudges(
  base: Game,
  { band, confirm }: { readonly band?: number; readonly confirm?: string | Bot },
): Promise<Omit<Experiment, "plan">> {
  if (confirm === undefined) return { game: base, band: bandOf(base, band) };
  if (base.cards === undefined) throw new InputError(`${base.name} has no card set, so no verdicts to confirm.`);
  const { game, botNames } = await loadBots(base, [confirm]);
  return { game, band: bandOf(game, band), secondBot: findBot(game, botNames[0]).name };
}

/** The matches to play of each version, or the most if the run is to settle. */
export function gamesOf(game: Game, { games, settle }: ExperimentOptions): number {
  return games ?? (settle ? settleCap(game) : DEFAULT_GAMES);
}

/** Plays `versions` plans at once by `first`, and then the experiment's own again with the second bot. */
async function confirmed<T extends { readonly partial?: true }>(
  { game, plan, band, secondBot }: Experiment,
  runner: Runner,
  options: ExperimentOptions,
  versions: number,
  first: (options: SettleOptions) => Promise<[result: T, summary: Summary]>,
): Promise<Stamp & T & Confirmed> {
  const { signal, onProgress } = options;
  const [result, summary] = await first({
    games: gamesOf(game, options),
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

export function runSimulation(experiment: Experiment, runner: Runner, options: ExperimentOptions): Promise<Simulation> {
  const { game, plan, band } = experiment;
  return confirmed(experiment, runner, options, 1, async (staged) => {
    const summary = summarise(game, plan, await runPlan(game, plan, runner, staged), band);
    return [summary, summary];
  });
}

export function runComparison(
  from: Experiment,
  to: Plan,
  runner: Runner,
  options: ExperimentOptions,
): Promise<ComparisonResult> {
  const { game, band } = from;
  return confirmed({ ...from, plan: to }, runner, options, 2, async (staged) => {
    const [before, after] = await runPlans(game, [from.plan, to], runner, staged);
    const comparison = compareRuns(game, { plan: from.plan, run: before }, { plan: to, run: after }, band);
    return [comparison, comparison.after];
  });
}
