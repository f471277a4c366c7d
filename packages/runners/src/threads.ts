// The runners that play on this machine: on worker threads, or on the calling thread.
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { type Game, memo, messageOf, requireWhole } from "@deckwright/engine";
import { Batch, type Chunk, type DealRange, type Plan, type Runner, rotationsOf } from "@deckwright/lab";
import type { Options } from "tinypool";
import { playChunk, taskOf } from "./chunks.ts";
import { Stall, unlimited } from "./modules/calls.ts";
import type { UserModule } from "./modules/user-module.ts";
import { bundledFile, ThreadPool } from "./thread-pool.ts";

export const MAX_THREADS = 256;

/** Matches leave only short-lived garbage. Left alone, V8 would let each thread's heap grow far past their need. */
export const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 512 };

export function everyCore(): number {
  return Math.min(availableParallelism(), MAX_THREADS);
}

/** Worker threads that serve any number of plans. Even one is a real thread, so the caller's stays free to answer. */
export class ThreadRunner implements Runner {
  private readonly pool: ThreadPool;

  /** Plans may name any of `modules`. `worker` is a module whose default export is a `taskHandler`. */
  constructor(
    readonly lanes: number,
    modules: readonly UserModule[] = [],
    worker: URL = bundledFile("worker.js"),
    options: Options = {},
  ) {
    requireWhole("workers", lanes, 1, MAX_THREADS);
    this.pool = new ThreadPool(worker, modules, {
      ...options,
      minThreads: lanes,
      maxThreads: lanes,
      resourceLimits: RESOURCE_LIMITS,
    });
  }

  async play(plan: Plan, range: DealRange): Promise<Chunk> {
    try {
      return await this.pool.runWatched(taskOf(plan, range));
    } catch (error) {
      if (error instanceof Stall && error.match !== undefined) {
        return { failure: { index: error.match, message: error.message }, busyMs: 0 };
      }
      const [first, end] = [range.first, range.first + range.count].map((deal) => deal * rotationsOf(plan));
      throw new Error(`A thread stopped in matches ${first} to ${end - 1}: ${messageOf(error)}`, { cause: error });
    }
  }

  /** Stops every thread, even in the middle of a match. */
  close(): Promise<void> {
    return this.pool.close();
  }
}

/** Plays on the calling thread, for a game object that cannot be sent to another. It yields between ranges. */
export function inlineRunner(game: Game): Runner {
  const batchOf = memo((plan: Plan): Batch => new Batch(game, plan));
  return {
    lanes: 1,
    async play(plan: Plan, range: DealRange): Promise<Chunk> {
      await setImmediate();
      // Nothing watches this thread, and to have Node time each deal would slow the run.
      return unlimited(() => playChunk(batchOf(plan), range));
    },
  };
}
