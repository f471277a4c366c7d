// What the commands and the library do alike, once each has read its own kind of input.
import { type Bot, findBot, type Game, InputError } from "@deckwright/engine";
import {
  bandOf,
  type Comparison,
  type Confirmation,
  type Coverage,
  compareRuns,
  confirmationOf,
  type Plan,
  type Runner,
  type RunOptions,
  runPlan,
  runPlans,
  type Summary,
  summarise,
  withBot,
} from "@deckwright/lab";
import { loadBots } from "@deckwright/runners";
import { RELEASE } from "../release.ts";

export const DEFAULT_GAMES = 1000;

/** One version of a game's cards and settings, ready to play. */
export interface Subject {
  readonly plan: Plan;
  readonly coverage?: Coverage;
}

export interface Experiment extends Subject {
  /** Knows every bot of the plan, and the second bot. */
  readonly game: Game;
  readonly band: number;
  readonly secondBot?: string;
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
): Promise<Omit<Experiment, keyof Subject>> {
  if (confirm === undefined) return { game: base, band: bandOf(base, band) };
  if (base.cards === undefined) throw new InputError(`${base.name} has no card set, so no verdicts to confirm.`);
  const { game, botNames } = await loadBots(base, [confirm]);
  return { game, band: bandOf(game, band), secondBot: findBot(game, botNames[0]).name };
}

/** Counts the progress of one stage as part of `whole` runs of equal length, of which `earlier` are done. */
function stage(options: RunOptions, earlier: number, runs: number, whole: number): RunOptions {
  const onProgress = (done: number, total: number): void =>
    options.onProgress?.(done + (total / runs) * earlier, (total / runs) * whole);
  return { ...options, onProgress };
}

/** Plays `runs` plans at once by `first`, and then the experiment's own again with the second bot. */
async function confirmed<T extends { readonly partial?: true }>(
  { game, plan, band, coverage, secondBot }: Experiment,
  runner: Runner,
  options: RunOptions,
  runs: number,
  first: (options: RunOptions) => Promise<[result: T, summary: Summary]>,
): Promise<Stamp & T & Confirmed> {
  const [result, summary] = await first(stage(options, 0, runs, secondBot === undefined ? runs : runs + 1));
  if (secondBot === undefined || result.partial) return stamped(result);
  const second = withBot(plan, secondBot);
  const run = await runPlan(game, second, runner, { ...stage(options, runs, 1, runs + 1), games: summary.games });
  const confirm = confirmationOf(summary, summarise(game, second, run, band, coverage));
  return stamped({ ...result, ...(run.partial && { partial: true }), confirm });
}

export function runSimulation(experiment: Experiment, runner: Runner, options: RunOptions): Promise<Simulation> {
  const { game, plan, band, coverage } = experiment;
  return confirmed(experiment, runner, options, 1, async (staged) => {
    const summary = summarise(game, plan, await runPlan(game, plan, runner, staged), band, coverage);
    return [summary, summary];
  });
}

export function runComparison(
  from: Experiment,
  to: Subject,
  runner: Runner,
  options: RunOptions,
): Promise<ComparisonResult> {
  const { game, band } = from;
  return confirmed({ ...from, coverage: undefined, ...to }, runner, options, 2, async (staged) => {
    const [before, after] = await runPlans(game, [from.plan, to.plan], runner, staged);
    const comparison = compareRuns(game, { ...from, run: before }, { ...to, run: after }, band);
    return [comparison, comparison.after];
  });
}
