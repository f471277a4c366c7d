import { type Game, quote } from "@deckwright/engine";
import { MatchError, type Runner } from "@deckwright/lab";
import { everyCore, inlineRunner, modulesOf, ThreadRunner } from "@deckwright/runners";

/** Where matches are played. It never changes a result. */
export interface RunnerOptions {
  /** Every core by default. A game or bot of your own that is given as an object plays on the calling thread. */
  readonly workers?: number;
}

/** Adds to a failure in a match the files that the user's game and bots came from. */
export function nameModules(error: Error, game: Game): void {
  for (const { kind, name, path } of modulesOf(game) ?? []) {
    error.message += `\nThe ${kind} ${quote(name)} is from "${path}".`;
  }
}

/** The one place where the commands and the library get a runner. It lasts as long as the work. */
export async function withRunner<T>(
  game: Game,
  { workers = everyCore() }: RunnerOptions,
  work: (runner: Runner) => Promise<T>,
): Promise<T> {
  const modules = modulesOf(game);
  if (modules === null) return work(inlineRunner(game));
  const runner = new ThreadRunner(workers, modules);
  try {
    return await work(runner);
  } catch (error) {
    if (error instanceof MatchError) nameModules(error, game);
    throw error;
  } finally {
    await runner.close();
  }
}
