// Leads one run. Its statistics take seconds for a large set, so they too stay off the page's thread.

import { createRules, findGame, type RulesInput, writeReplay } from "@deckwright/engine";
import {
  Batch,
  type Chunk,
  type Coverage,
  createExperiment,
  createPlan,
  type DealRange,
  type Example,
  type Experiment,
  type Explanation,
  type Meta,
  type Plan,
  type Runner,
  runExplanation,
  runMeta,
  runSimulation,
  runTuning,
  type StageProgress,
  type Summary,
  type TuneProgress,
  type Tuning,
  type TuningOptions,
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

/** What is played. */
export interface Subject {
  readonly game: string;
  readonly rules: RulesInput;
  readonly seed: string;
  readonly bot: string;
  readonly coverage: Coverage;
}

export interface JobRequest extends Subject {
  /** One for each worker that plays. */
  readonly players: readonly MessagePort[];
}

export interface Progress extends StageProgress {
  /** The count is of this stage, and not of the whole run. */
  readonly isStep?: boolean;
}

export type Report = (progress: Progress) => void;

const TUNING_STAGES: Readonly<Record<TuneProgress["stage"], string>> = {
  search: "Tuning, round",
  decks: "Looking for combos and strong decks",
  probe: "Trying which way each number helps",
  deckCheck: "Checking the edits in built decks",
  confirm: "Checking the edits on a fresh seed",
  secondBot: "Checking with a second bot",
};

const stop = new AbortController();
const { signal } = stop;

function prepared({ game: name, rules, seed, bot, coverage, players }: JobRequest): [Experiment, Runner] {
  const game = findGame(name);
  return [createExperiment(game, createRules(game, rules), { seed, bots: [bot], coverage }), new WorkerPool(players)];
}

// The lab is given plain functions, as anything that it asked of a proxy would be sent to the page.
const job = {
  simulate(request: JobRequest, length: { games?: number; settle: boolean }, report: Report): Promise<Summary> {
    const playing = length.settle ? "Simulating until every card has a verdict" : "Simulating";
    const onProgress = (done: number, total: number): void =>
      report({ stage: done < total ? playing : "Working out the effects…", done, total });
    return runSimulation(...prepared(request), { ...length, signal, onProgress });
  },
  tune(request: JobRequest, limits: Omit<TuningOptions, "signal" | "onProgress">, report: Report): Promise<Tuning> {
    const onProgress = ({ stage, round, done, total }: TuneProgress): void =>
      report({ stage: TUNING_STAGES[stage] + (stage === "search" ? ` ${round}` : ""), done, total, isStep: true });
    return runTuning(...prepared(request), { ...limits, signal, onProgress });
  },
  meta(request: JobRequest, games: number | undefined, report: Report): Promise<Meta> {
    return runMeta(...prepared(request), { games, signal, onProgress: (progress) => report(progress) });
  },
  explain(request: JobRequest, what: { card?: string; games?: number }, report: Report): Promise<Explanation> {
    return runExplanation(...prepared(request), { ...what, signal, onProgress: (progress) => report(progress) });
  },
  /** The text of the example's replay. */
  replay({ game: name, rules, bot, coverage }: Subject, { seed, match, deck, seat }: Example): string {
    const game = findGame(name);
    const plan = createPlan(game, createRules(game, rules), { seed, bots: [bot], deck, coverage });
    const { table, bots } = new Batch(game, plan).playMatch(match);
    const names = bots.map((_, at) =>
      at === seat ? "Example deck" : `Random deck${bots.length > 2 ? ` ${at + 1}` : ""}`,
    );
    return writeReplay(table, names);
  },
  cancel: (): void => stop.abort(),
};

export type JobWorker = typeof job;

expose(job);
