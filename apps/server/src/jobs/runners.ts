import type { Game } from "@deckwright/engine";
import type { Runner } from "@deckwright/lab";
import { everyCore, modulesOf, ThreadRunner } from "@deckwright/runners";

export interface JobRunner extends Runner {
  /** Stops whatever it is still playing. */
  close(): Promise<void>;
}

/** Called once for each job, as it starts. The runner is closed when the job ends. */
export type RunnerFactory = (game: Game) => JobRunner | Promise<JobRunner>;

/** Threads on every core but one, which is left for ticks. `dist` is the built product's folder. */
export function threadRunners(dist: URL): RunnerFactory {
  const lanes = Math.max(1, everyCore() - 1);
  return (game: Game): JobRunner => new ThreadRunner(lanes, modulesOf(game) ?? [], new URL("worker.js", dist));
}
