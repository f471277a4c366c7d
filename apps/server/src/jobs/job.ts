// A job on the server: its state, and the runner that plays it.

import type { Game } from "@deckwright/engine";
import type { Runner } from "@deckwright/lab";
import { everyCore, IN_BACKGROUND, modulesOf, ThreadRunner } from "@deckwright/runners";
import type { JobRecord } from "../store/records.ts";
import { PullStream } from "../streams/pull-stream.ts";

/** A job at one moment. It is the same object until the job changes. */
export interface JobState extends JobRecord {
  /** Jobs that must end before this one starts. */
  readonly ahead: number;
}

/** A job's state, and those who follow it. */
export class Job {
  private current: JobState;
  private readonly listeners = new Set<() => void>();

  constructor(record: JobRecord, ahead = 0) {
    this.current = { ...record, ahead };
  }

  get state(): JobState {
    return this.current;
  }

  update(change: Partial<JobState>): void {
    this.current = { ...this.current, ...change };
    for (const wake of this.listeners) wake();
  }

  /** The state now, then the latest whenever the reader is ready, ending with the final one. */
  follow(): PullStream<JobState> {
    let sent: JobState | null = null;
    return new PullStream({
      listen: (wake: () => void): (() => void) => {
        this.listeners.add(wake);
        return () => this.listeners.delete(wake);
      },
      take: (): JobState | undefined => {
        if (sent === this.current) return undefined;
        sent = this.current;
        return sent;
      },
      isOver: (): boolean => this.current.status !== "QUEUED" && this.current.status !== "RUNNING",
    });
  }
}

export interface JobRunner extends Runner {
  /** Stops whatever it is still playing. */
  close(): Promise<void>;
}

/** Called once for each job, as it starts. The runner is closed when the job ends. */
export type RunnerFactory = (game: Game) => JobRunner | Promise<JobRunner>;

/** Threads on every core but one, which is left for ticks. `dist` is the built product's folder. */
export function threadRunners(dist: URL): RunnerFactory {
  const lanes = Math.max(1, everyCore() - 1);
  return (game: Game): JobRunner =>
    new ThreadRunner(lanes, modulesOf(game) ?? [], new URL("worker.js", dist), IN_BACKGROUND);
}
