// The kinds of job. Databases hold each kind's name, options and result, so a change to one needs a migration.
import type { Game } from "@deckwright/engine";
import {
  checkTuning,
  createExperiment,
  type Experiment,
  explainGames,
  gamesOf,
  metaGames,
  type Runner,
  type StageOptions,
  type TuneProgress,
} from "@deckwright/lab";
import type { Studies } from "@deckwright/runners";
import { requireWithin } from "../api-error.ts";
import type { Limits } from "../limits.ts";
import { checkBot, type RuleBook, type RulesRequest } from "../rooms/rule-book.ts";

interface Controls {
  readonly signal: AbortSignal;
  /** `total` is for work that cannot know it at the start. */
  onProgress(played: number, total?: number): void;
}

/** Checked options, ready to run. */
export interface Work {
  readonly game: Game;
  /** Matches to play. */
  readonly total: number;
  /** Gives plain JSON, which is `partial` if the signal cut it short. */
  run(runner: Runner, options: Controls): Promise<{ readonly partial?: true }>;
}

export interface Checks {
  readonly book: RuleBook;
  readonly limits: Limits;
  /** The lab, off the main thread. */
  readonly studies: Studies;
  readonly client: string;
}

/** A job as a client asks for it. */
export interface StudyRequest extends RulesRequest {
  readonly game: string;
  readonly games?: number | null;
  readonly seed?: string | null;
  readonly bots?: readonly string[] | null;
  readonly band?: number | null;
  /** For an explanation. */
  readonly card?: string | null;
}

export interface SimulationRequest extends StudyRequest {
  readonly games: number;
  readonly deck?: readonly string[] | null;
}

export interface TuningRequest extends StudyRequest {
  readonly columns?: readonly string[] | null;
  readonly maxStep?: number | null;
  readonly lock?: readonly string[] | null;
  readonly rounds?: number | null;
}

async function experimentOf(
  request: StudyRequest & Pick<SimulationRequest, "deck">,
  { book, limits, client }: Checks,
): Promise<Experiment> {
  requireWithin(request.games ?? 0, limits.matchesPerSimulation, "matches in a simulation");
  const game = book.game(request.game);
  const { rules, coverage } = await book.read(game, { ...request, client }, limits.cardsPerSimulation);
  return createExperiment(game, rules, {
    seed: request.seed ?? undefined,
    bots: request.bots?.map((name) => checkBot(game, name, limits)),
    deck: request.deck ?? undefined,
    coverage,
    band: request.band ?? undefined,
  });
}

async function simulation(request: SimulationRequest, checks: Checks): Promise<Work> {
  const experiment = await experimentOf(request, checks);
  const { rounded: games } = gamesOf(experiment, request);
  const run: Work["run"] = (runner, { signal, onProgress }) =>
    checks.studies.runSimulation(experiment, runner, { games, signal, onProgress: (done) => onProgress(done) });
  return { game: experiment.game, total: games, run };
}

function stageOptions({ signal, onProgress }: Controls, games: number): StageOptions {
  return { games, signal, onProgress: ({ done }) => onProgress(done) };
}

async function meta(request: StudyRequest, checks: Checks): Promise<Work> {
  const experiment = await experimentOf(request, checks);
  const total = metaGames(experiment.game, experiment.plan, request.games ?? undefined);
  requireWithin(total, checks.limits.matchesPerSimulation, "matches in a simulation");
  return {
    game: experiment.game,
    total,
    run: (runner, controls) => checks.studies.runMeta(experiment, runner, stageOptions(controls, total)),
  };
}

async function explanation(request: StudyRequest, checks: Checks): Promise<Work> {
  const experiment = await experimentOf(request, checks);
  const card = request.card ?? undefined;
  const total = explainGames(experiment.game, experiment.plan, { card, games: request.games ?? undefined });
  requireWithin(total, checks.limits.matchesPerSimulation, "matches in a simulation");
  const run: Work["run"] = (runner, controls) =>
    checks.studies.runExplanation(experiment, runner, { ...stageOptions(controls, total), card });
  return { game: experiment.game, total, run };
}

/** Turns the progress of each stage into that of all the stages so far. */
function summed(onProgress: Controls["onProgress"]): (progress: TuneProgress) => void {
  let last: TuneProgress | undefined;
  let earlier = 0;
  return (now) => {
    if (last && (now.stage !== last.stage || now.round !== last.round || now.done < last.done)) earlier += last.done;
    last = now;
    onProgress(earlier + now.done, earlier + Math.max(now.done, now.total));
  };
}

async function tuning(request: TuningRequest, checks: Checks): Promise<Work> {
  const experiment = await experimentOf(request, checks);
  const options = {
    columns: request.columns ?? undefined,
    maxStep: request.maxStep ?? undefined,
    lock: [...new Set(request.lock)],
    games: request.games ?? undefined,
    rounds: request.rounds ?? undefined,
  };
  checkTuning(experiment.game, experiment.plan, { ...options, band: experiment.band });
  const run: Work["run"] = (runner, { signal, onProgress }) =>
    checks.studies.runTuning(experiment, runner, { ...options, signal, onProgress: summed(onProgress) });
  return { game: experiment.game, total: 0, run };
}

const KINDS = { simulation, meta, explanation, tuning };

export type JobKind = keyof typeof KINDS;
export type OptionsOf<Kind extends JobKind> = Parameters<(typeof KINDS)[Kind]>[0];

/** Options are checked when a job is accepted, and again after a restart. Throws an InputError or an ApiError. */
export function prepare(kind: string, options: object, checks: Checks): Promise<Work> {
  return KINDS[kind as JobKind](options as never, checks);
}
