// Leads one simulation or tuning. Its statistics take seconds for a large set, so they too stay off the page's thread.

import { createRules, findGame, type RulesInput } from "@deckwright/engine";
import {
  type Chunk,
  type Coverage,
  createExperiment,
  type DealRange,
  type Experiment,
  type Plan,
  type Runner,
  runSimulation,
  runTuning,
  type Summary,
  type TuneProgress,
  type Tuning,
} from "@deckwright/lab";
import { taskOf } from "@deckwright/runners/chunks";
import { expose, type Remote, wrap } from "comlink";
import type { Player } from "./player.worker.ts";

/** Shares ranges among the workers at the other end of these ports. */
class WorkerPool implements Runner {
  readonly lanes: number;
  private readonly players: { readonly remote: Remote<Player>; load: number }[];

  constructor(ports: readonly MessagePort[]) {
    this.lanes = ports.length;
    this.players = ports.map((port) => ({ remote: wrap<Player>(port), load: 0 }));
  }

  play(plan: Plan, range: DealRange): Promise<Chunk> {
    const idlest = this.players.reduce((best, player) => (player.load < best.load ? player : best));
    idlest.load++;
    return idlest.remote.play(taskOf(plan, range)).finally(() => idlest.load--);
  }
}

export interface JobRequest {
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

function experimentOf({ game: name, rules, seed, bot, coverage }: JobRequest): Experiment {
  const game = findGame(name);
  return createExperiment(game, createRules(game, rules), { seed, bots: [bot], coverage });
}

const job = {
  simulate(request: JobRequest, games: number, report: Report): Promise<Summary> {
    const onProgress = (done: number, total: number): void => report({ stage: "simulate", round: 0, done, total });
    return runSimulation(experimentOf(request), new WorkerPool(request.players), { games, signal, onProgress });
  },
  tune(request: JobRequest, limits: TuneLimits, report: Report): Promise<Tuning> {
    const onProgress = (step: TuneProgress): void => report(step);
    return runTuning(experimentOf(request), new WorkerPool(request.players), { ...limits, signal, onProgress });
  },
  cancel: (): void => stop.abort(),
};

export type JobWorker = typeof job;

expose(job);
