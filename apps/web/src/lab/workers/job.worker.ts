// Leads one simulation or tuning. Its statistics take seconds for a large set, so they too stay off the page's thread.
import { createRules, findGame, type Game, type RulesInput } from "@deckwright/engine";
import {
  bandOf,
  type Coverage,
  createPlan,
  type Plan,
  runPlan,
  type Summary,
  summarise,
  type TuneProgress,
  type Tuning,
  tuneCards,
} from "@deckwright/lab";
import { expose } from "comlink";
import { WorkerPool } from "./pool.ts";

export interface Order {
  readonly game: string;
  readonly rules: RulesInput;
  readonly seed: string;
  readonly bot: string;
  readonly coverage: Coverage;
  /** One for each worker that plays. */
  readonly players: readonly MessagePort[];
}

export interface Progress extends Omit<TuneProgress, "stage"> {
  readonly stage: TuneProgress["stage"] | "simulate";
}

export interface TuneLimits {
  readonly lock: readonly string[];
  readonly rounds: number;
  readonly games?: number;
}

type Report = (progress: Progress) => void;

const stop = new AbortController();
const { signal } = stop;

async function withPool<T>(order: Order, work: (game: Game, plan: Plan, pool: WorkerPool) => Promise<T>): Promise<T> {
  const game = findGame(order.game);
  const { seed, bot, coverage } = order;
  const plan = createPlan(game, createRules(game, order.rules), { seed, bots: [bot], coverage });
  return work(game, plan, new WorkerPool(order.players));
}

const job = {
  simulate: (order: Order, games: number, report: Report): Promise<Summary> =>
    withPool(order, async (game, plan, pool) => {
      const onProgress = (done: number, total: number): void => report({ stage: "simulate", round: 0, done, total });
      const run = await runPlan(game, plan, pool, { games, signal, onProgress });
      return summarise(game, plan, run, bandOf(game));
    }),
  tune: (order: Order, limits: TuneLimits, report: Report): Promise<Tuning> =>
    withPool(order, (game, plan, pool) =>
      tuneCards(game, plan, pool, { ...limits, signal, onProgress: (step) => report(step) }),
    ),
  cancel: (): void => stop.abort(),
};

export type JobWorker = typeof job;

expose(job);
