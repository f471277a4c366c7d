// The kinds of job. Databases hold each kind's name, options and result, so a change to one needs a migration.
import type { Game } from "@deckwright/engine";
import {
  createExperiment,
  type Experiment,
  explainGames,
  gamesOf,
  metaGames,
  playSimulation,
  type Runner,
  runSimulation,
  type StageOptions,
  withSuggestion,
} from "@deckwright/lab";
import type { Studies } from "@deckwright/runners";
import { requireWithin } from "../api-error.ts";
import type { Limits } from "../limits.ts";
import type { Reader } from "../reader/reader.ts";
import { checkBot, type RuleBook, type RulesRequest } from "../rooms/rule-book.ts";

interface Controls {
  readonly signal: AbortSignal;
  onProgress(played: number): void;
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
  /** Works out statistics off the main thread. */
  readonly reader?: Reader;
  /** Runs `meta`, `explain` and `tune` off the main thread. */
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

async function experimentOf(
  request: StudyRequest & Pick<SimulationRequest, "deck">,
  { book, limits, client }: Checks,
): Promise<Experiment> {
  requireWithin(request.games ?? 0, limits.matchesPerSimulation, "matches in a simulation");
  const game = book.game(request.game);
  const { rules, sheet } = await book.read(game, { ...request, client }, limits.cardsPerSimulation);
  return createExperiment(game, rules, {
    seed: request.seed ?? undefined,
    bots: request.bots?.map((name) => checkBot(game, name, limits)),
    deck: request.deck ?? undefined,
    coverage: sheet?.coverage,
    band: request.band ?? undefined,
  });
}

async function simulation(request: SimulationRequest, checks: Checks): Promise<Work> {
  const { reader } = checks;
  const experiment = await experimentOf(request, checks);
  const { game, plan } = experiment;
  const { rounded: games } = gamesOf(experiment, request);
  const run: Work["run"] = async (runner, controls) => {
    const options = { ...controls, games };
    if (reader === undefined || !reader.canFinish(game, plan.rules)) return runSimulation(experiment, runner, options);
    const result = await reader.finish(await playSimulation(experiment, runner, options));
    return withSuggestion(game, plan, result, runner, controls.signal);
  };
  return { game, total: games, run };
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

const KINDS = { simulation, meta, explanation };

export type JobKind = keyof typeof KINDS;
export type OptionsOf<Kind extends JobKind> = Parameters<(typeof KINDS)[Kind]>[0];

/** Options are checked when a job is accepted, and again after a restart. Throws an InputError or an ApiError. */
export function prepare(kind: string, options: object, checks: Checks): Promise<Work> {
  return KINDS[kind as JobKind](options as never, checks);
}
