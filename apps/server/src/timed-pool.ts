import type { Game } from "@deckwright/engine";
import { IN_BACKGROUND, modulesOf, ThreadPool } from "@deckwright/runners";
import { stopping } from "./api-error.ts";
import type { Clock } from "./clock.ts";
import { FairQueue } from "./fair-queue.ts";

/** Of each thread. */
export const HEAP_MB = 256;

export interface TimedPoolOptions {
  readonly worker: URL;
  /** The threads get the code of their modules. */
  readonly games: readonly Game[];
  readonly clock: Clock;
  readonly minThreads: number;
  /** With more than one, no client may fill them all, so that a newcomer never waits behind one client. */
  readonly maxThreads: number;
  /** For each task, without its wait for a thread. */
  readonly seconds: number;
}

/** A task that was stopped at the time limit. */
export class Overdue extends Error {}

/** How a task names its game, for `gameOnThread`. */
export const moduleHashesOf = (game: Game): string[] => (modulesOf(game) ?? []).map(({ hash }) => hash);

/** Threads that clients have in rotation. They start with the first task. */
export class TimedPool {
  private pool: ThreadPool | null = null;
  private readonly queue: FairQueue;
  private closed = false;

  constructor(private readonly options: TimedPoolOptions) {
    this.queue = new FairQueue(options.maxThreads, Math.max(1, options.maxThreads - 1));
  }

  /** Throws an Overdue, SERVER_STOPPING, the task's own error, or the reason of `unwanted` if that fires in the wait. */
  run<T>(client: string, task: object, unwanted?: AbortSignal): Promise<T> {
    return this.queue.run(client, () => this.runNow<T>(task), unwanted);
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool?.close();
  }

  private async runNow<T>(task: object): Promise<T> {
    const { worker, games, clock, minThreads, maxThreads, seconds } = this.options;
    if (this.closed) throw stopping();
    this.pool ??= new ThreadPool(
      worker,
      games.flatMap((game) => modulesOf(game) ?? []),
      {
        ...IN_BACKGROUND,
        minThreads,
        maxThreads,
        idleTimeout: 30_000,
        resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
      },
    );
    const overdue = new AbortController();
    const cancel = clock.after(seconds * 1000, () => overdue.abort());
    try {
      return await this.pool.run<T>(task, overdue.signal);
    } catch (error) {
      if (this.closed) throw stopping();
      throw overdue.signal.aborted ? new Overdue(`It was stopped after ${seconds} seconds.`) : error;
    } finally {
      cancel();
    }
  }
}
