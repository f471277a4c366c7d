// Runs `sim`, `meta`, `explain` or `tune` on a thread of its own, for a caller that must stay free to answer. Between
// matches they build decks, read edited cards and fit models, for up to half a second at a time.
import { MessageChannel, type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import { InputError } from "@deckwright/engine";
import {
  type Chunk,
  type DealRange,
  type Experiment,
  MatchError,
  type Plan,
  type Runner,
  runExplanation,
  runMeta,
  runSimulation,
  runTuning,
} from "@deckwright/lab";
import { modulesOf } from "./modules/load.ts";
import { ThreadPool } from "./thread-pool.ts";
import { IN_BACKGROUND } from "./thread-start.ts";
import { RESOURCE_LIMITS } from "./threads.ts";

export const STUDIES = { runSimulation, runMeta, runExplanation, runTuning };

export type Studies = typeof STUDIES;

interface Controls {
  readonly signal?: AbortSignal;
  onProgress?(progress: unknown): void;
}

export type Study = (experiment: Experiment, runner: Runner, options: Controls) => Promise<unknown>;

export interface StudyTask extends Omit<Experiment, "game" | "input">, Pick<Runner, "lanes" | "keepsChunks"> {
  readonly name: keyof Studies;
  readonly options: object;
  readonly port: MessagePort;
}

export type FromStudy =
  { readonly id: number; readonly plan: Plan; readonly range: DealRange } | { readonly progress: unknown };

export type ToStudy = { readonly id: number; readonly chunk: Chunk; readonly lanes: number } | "stop";

/** An error would lose its class on the way. */
export type StudyOutcome =
  { readonly result: unknown } | { readonly problem: string } | Pick<MatchError, "seed" | "index" | "message">;

function onThread(name: keyof Studies, worker: URL): Study {
  return async (experiment, runner, controls) => {
    const { game, plan, band, secondBot } = experiment;
    const modules = modulesOf(game);
    // A game that is only an object cannot be sent to a thread.
    if (modules === null) return (STUDIES[name] as Study)(experiment, runner, controls);
    const { signal, onProgress, ...options } = controls;
    const pool = new ThreadPool(worker, modules, {
      ...IN_BACKGROUND,
      minThreads: 1,
      maxThreads: 1,
      resourceLimits: RESOURCE_LIMITS,
    });
    const { port1: here, port2: port } = new MessageChannel();
    const tell = (message: ToStudy): void => here.postMessage(message);
    const stop = (): void => tell("stop");
    const runnerFailed = new Promise<never>((_, reject) => {
      here.on("message", (message: FromStudy) => {
        if ("progress" in message) return onProgress?.(message.progress);
        const { id } = message;
        runner.play(message.plan, message.range).then((chunk) => tell({ id, chunk, lanes: runner.lanes }), reject);
      });
    });
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    try {
      const { lanes, keepsChunks } = runner;
      const task: StudyTask = { name, plan, band, secondBot, options, lanes, keepsChunks, port };
      const outcome = await Promise.race([pool.run<StudyOutcome>(task, undefined, [port]), runnerFailed]);
      // The result comes by another port, and may overtake the last progress.
      for (let left = receiveMessageOnPort(here); left !== undefined; left = receiveMessageOnPort(here)) {
        if ("progress" in left.message) onProgress?.(left.message.progress);
      }
      if ("result" in outcome) return outcome.result;
      if ("problem" in outcome) throw new InputError(outcome.problem);
      throw Object.assign(new MatchError(outcome.seed, outcome), outcome);
    } finally {
      signal?.removeEventListener("abort", stop);
      here.close();
      await pool.close();
    }
  };
}

/** The lab's own functions, with the same results. The caller's runner still plays the matches. `dist` is the built product's folder. */
export function studiesOnThread(dist: URL): Studies {
  const worker = new URL("study-worker.js", dist);
  const names = Object.keys(STUDIES) as (keyof Studies)[];
  return Object.fromEntries(names.map((name) => [name, onThread(name, worker)])) as Studies;
}
