// What an experiment needs from Node: users' bots from their files, and somewhere to play.
import { type Bot, type Game, quote, type Rules } from "@deckwright/engine";
import {
  createExperiment,
  type Experiment,
  type ExperimentInput,
  MatchError,
  type Runner,
  type RunnerOptions,
} from "@deckwright/lab";
import { loadBots, modulesOf } from "./modules/load.ts";
import { everyCore, inlineRunner, ThreadRunner } from "./threads.ts";

/** As `createExperiment`, with a second bot that may be a user's own. Throws an InputError. */
export async function loadExperiment(
  base: Game,
  rules: Rules,
  { confirm, ...input }: Omit<ExperimentInput, "confirm"> & { readonly confirm?: string | Bot },
): Promise<Experiment> {
  const { game, botNames } = confirm === undefined ? { game: base, botNames: [] } : await loadBots(base, [confirm]);
  return createExperiment(game, rules, { ...input, confirm: botNames[0] });
}

/** Adds to a failure in a match the files that the user's game and bots came from. */
export function nameModules(error: Error, game: Game): void {
  for (const { kind, name, path } of modulesOf(game) ?? []) {
    error.message += `\nThe ${kind} ${quote(name)} is from "${path}".`;
  }
}

async function openRunner(
  game: Game,
  { workers = everyCore(), redis }: RunnerOptions,
  notify?: (notice: string) => void,
): Promise<Runner & { close?(): Promise<void> }> {
  // Loaded only now, so that a run on threads starts without it.
  if (redis) return (await import("./queue/index.ts")).QueueRunner.open(redis, game, { notify });
  const modules = modulesOf(game);
  return modules === null ? inlineRunner(game) : new ThreadRunner(workers, modules);
}

/** The one place where the commands and the library get a runner. It lasts as long as the work. */
export async function withRunner<T>(
  game: Game,
  options: RunnerOptions,
  work: (runner: Runner) => Promise<T>,
  notify?: (notice: string) => void,
): Promise<T> {
  const runner = await openRunner(game, options, notify);
  try {
    return await work(runner);
  } catch (error) {
    if (error instanceof MatchError) nameModules(error, game);
    throw error;
  } finally {
    await runner.close?.();
  }
}
