// The kinds of job. Databases hold each kind's name, options and result, so a change to one needs a migration.
import type { Game } from "@deckwright/engine";
import { createExperiment, gamesOf, playSimulation, type Runner, runSimulation, withSuggestion } from "@deckwright/lab";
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
  readonly client: string;
}

/** A simulation as a client asks for it. */
export interface SimulationRequest extends RulesRequest {
  readonly game: string;
  readonly games: number;
  readonly seed?: string | null;
  readonly bots?: readonly string[] | null;
  readonly deck?: readonly string[] | null;
  readonly band?: number | null;
}

async function simulation(request: SimulationRequest, { book, limits, reader, client }: Checks): Promise<Work> {
  requireWithin(request.games, limits.matchesPerSimulation, "matches in a simulation");
  const game = book.game(request.game);
  const { rules, sheet } = await book.read(game, { ...request, client }, limits.cardsPerSimulation);
  const experiment = createExperiment(game, rules, {
    seed: request.seed ?? undefined,
    bots: request.bots?.map((name) => checkBot(game, name, limits)),
    deck: request.deck ?? undefined,
    coverage: sheet?.coverage,
    band: request.band ?? undefined,
  });
  const { rounded: games } = gamesOf(experiment, request);
  const run: Work["run"] = async (runner, controls) => {
    const options = { ...controls, games };
    if (reader === undefined || !reader.canFinish(game, rules)) return runSimulation(experiment, runner, options);
    const result = await reader.finish(await playSimulation(experiment, runner, options));
    return withSuggestion(game, experiment.plan, result, runner, controls.signal);
  };
  return { game, total: games, run };
}

const KINDS = { simulation };

export type JobKind = keyof typeof KINDS;
export type OptionsOf<Kind extends JobKind> = Parameters<(typeof KINDS)[Kind]>[0];

/** Options are checked when a job is accepted, and again after a restart. Throws an InputError or an ApiError. */
export function prepare(kind: string, options: object, checks: Checks): Promise<Work> {
  return KINDS[kind as JobKind](options as never, checks);
}
