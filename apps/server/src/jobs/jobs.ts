import { randomBytes } from "node:crypto";
import { MatchError } from "@deckwright/lab";
import { ApiError, asRefusal, requireWithin, stopping } from "../api-error.ts";
import { type Clock, daysAgo, hourly } from "../clock.ts";
import type { Limits } from "../limits.ts";
import type { Log } from "../monitor.ts";
import type { JobRecord, JobStatus, JobStore } from "../store/records.ts";
import { Job, type RunnerFactory } from "./job.ts";
import { type Checks, type JobKind, type OptionsOf, prepare, type Work } from "./kinds.ts";

export interface JobsOptions extends Pick<Checks, "book" | "studies"> {
  readonly store: JobStore;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly log: Log;
  readonly createRunner: RunnerFactory;
}

type Outcome = Partial<JobRecord>;

interface Entry {
  readonly job: Job;
  /** Absent after a restart, as is the client: an address is never stored. */
  readonly work?: Work;
  readonly client?: string;
  /** Earlier runs that a crash cut short. */
  readonly crashes: number;
  /** Its reason is the status that the job goes to: QUEUED when the server stops. */
  readonly stop: AbortController;
  /** From when it starts, or is cancelled. Resolves once its runner is closed and its state is stored. */
  ending?: Promise<void>;
}

/** A job may be what kills the server, so it is not tried for ever. */
const MAX_CRASHES = 3;

/** Stored jobs, run one at a time in the order they came. Its methods throw ApiErrors and InputErrors. */
export class Jobs {
  /** The first is running. */
  private readonly queue: Entry[] = [];
  /** The clients of jobs that are being stored, which have their places already. */
  private readonly arriving: string[] = [];
  /** Ended, but the database would not take them. Each tidy tries again. */
  private readonly unstored = new Map<string, Job>();
  private closed = false;
  private stopTidying = (): void => {};

  private constructor(private readonly options: JobsOptions) {}

  /** Queues what was unfinished. Each starts again from its first match, and so ends with the same result. */
  static async open(options: JobsOptions): Promise<Jobs> {
    const jobs = new Jobs(options);
    for (const { starts, ...record } of await options.store.unfinished()) {
      jobs.queue.push({ job: new Job(record, jobs.queue.length), crashes: starts, stop: new AbortController() });
    }
    jobs.stopTidying = hourly(options.clock, () => void jobs.tidy());
    jobs.runFirst();
    return jobs;
  }

  /** Resolves once the job would survive a crash. */
  async start<Kind extends JobKind>(kind: Kind, options: OptionsOf<Kind>, client: string): Promise<Job> {
    const { store, log } = this.options;
    this.requirePlace(client);
    const work = await prepare(kind, options, { ...this.options, client });
    this.requirePlace(client);
    const id = randomBytes(16).toString("hex");
    const record: JobRecord = { id, kind, status: "QUEUED", played: 0, total: work.total, result: null, error: null };
    this.arriving.push(client);
    try {
      await store.add(record, options);
    } catch (error) {
      log.error({ err: error }, "The database cannot be written");
      throw new ApiError("STORAGE_UNAVAILABLE", "The server cannot save at the moment. Try again.");
    } finally {
      this.arriving.splice(this.arriving.indexOf(client), 1);
    }
    const job = new Job(record, this.queue.length);
    this.queue.push({ job, work, client, crashes: 0, stop: new AbortController() });
    this.runFirst();
    return job;
  }

  async find(id: string): Promise<Job | null> {
    const known = this.entry(id)?.job ?? this.unstored.get(id);
    if (known !== undefined) return known;
    const record = await this.options.store.ended(id);
    return record && new Job(record);
  }

  async require(id: string): Promise<Job> {
    const job = await this.find(id);
    if (job !== null) return job;
    throw new ApiError("NOT_FOUND", "No simulation has that id. It may be too old, or displaced by newer ones.");
  }

  /** Resolves once its runner has stopped. One that has ended stays as it is. */
  async cancel(id: string): Promise<Job> {
    const entry = this.entry(id);
    if (entry === undefined) return this.require(id);
    entry.stop.abort("CANCELLED" satisfies JobStatus);
    entry.ending ??= this.end(entry, { status: "CANCELLED" });
    await entry.ending;
    return entry.job;
  }

  /** Leaves what is unfinished in the store, for the next start. */
  async close(): Promise<void> {
    this.closed = true;
    this.stopTidying();
    for (const { stop } of this.queue) stop.abort("QUEUED" satisfies JobStatus);
    await Promise.all(this.queue.map(({ ending }) => ending));
    await this.tidy();
  }

  private requirePlace(client: string): void {
    const { limits } = this.options;
    if (this.closed) throw stopping();
    const clients = [...this.queue.map((entry) => entry.client), ...this.arriving, client];
    const own = clients.filter((each) => each === client);
    requireWithin(own.length, limits.simulationsPerClient, "unfinished simulations from one client");
    requireWithin(clients.length, limits.simulationQueue, "unfinished simulations at once");
  }

  private entry(id: string): Entry | undefined {
    return this.queue.find(({ job }) => job.state.id === id);
  }

  private runFirst(): void {
    const entry = this.queue.at(0);
    if (entry === undefined || this.closed) return;
    entry.ending ??= this.outcomeOf(entry).then((outcome) => this.end(entry, outcome));
  }

  /** A final state is stored before anyone sees it. */
  private async end(entry: Entry, outcome: Outcome): Promise<void> {
    const { job } = entry;
    if (outcome.status === "QUEUED") return this.attempt(this.options.store.countStart(job.state.id, -1));
    this.unstored.set(job.state.id, new Job({ ...job.state, ...outcome }));
    await this.tidy();
    const place = this.queue.indexOf(entry);
    this.queue.splice(place, 1);
    job.update({ ...outcome, ahead: 0 });
    for (const { job } of this.queue.slice(place)) job.update({ ahead: job.state.ahead - 1 });
    this.runFirst();
  }

  private async outcomeOf(entry: Entry): Promise<Outcome> {
    const { store, clock, limits, log } = this.options;
    const { job, stop } = entry;
    const { id, kind } = job.state;
    if (entry.crashes >= MAX_CRASHES) {
      return { status: "FAILED", error: `The server went down ${MAX_CRASHES} times while running it.` };
    }
    job.update({ status: "RUNNING" });
    const cancelTimer = clock.after(limits.simulationSeconds * 1000, () => stop.abort("TIMED_OUT" satisfies JobStatus));
    let { work } = entry;
    try {
      await this.attempt(store.countStart(id, 1));
      work ??= await prepare(kind, await store.options(id), { ...this.options, client: "" });
      const result = await this.play(work, entry);
      return { status: result.partial ? stop.signal.reason : "DONE", result };
    } catch (error) {
      if (stop.signal.reason === "QUEUED") return { status: "QUEUED" };
      const refusal = work === undefined ? asRefusal(error) : null;
      if (refusal !== null) return { status: "FAILED", error: `It cannot go on after a restart. ${refusal.message}` };
      log.error({ err: error, game: work?.game.name }, "A simulation failed");
      const subject = error instanceof MatchError ? `Match ${error.index}` : "The simulation";
      return { status: "FAILED", error: `${subject} failed. The server's log has the cause.` };
    } finally {
      cancelTimer();
    }
  }

  private async play(work: Work, { job, stop }: Entry): ReturnType<Work["run"]> {
    const { createRunner, limits } = this.options;
    function onProgress(played: number, total = work.total): void {
      job.update({ played, total });
      // Only a tuning can pass the limit here, as it learns its size on the way.
      if (total > limits.matchesPerSimulation) stop.abort("TIMED_OUT" satisfies JobStatus);
    }
    const runner = await createRunner(work.game);
    try {
      return await work.run(runner, { signal: stop.signal, onProgress });
    } finally {
      await runner.close();
    }
  }

  /** Stores the jobs that have ended, and removes those past the limits. */
  private tidy(): Promise<void> {
    const { store, clock, limits } = this.options;
    const write = async (): Promise<void> => {
      for (const [id, { state }] of [...this.unstored]) {
        await store.end(state, clock.date());
        this.unstored.delete(id);
      }
      await store.forget(daysAgo(clock, limits.simulationDays), limits.simulationsKept);
    };
    return this.attempt(write());
  }

  private attempt(write: Promise<void>): Promise<void> {
    return write.catch((error: unknown) => this.options.log.error({ err: error }, "The database cannot be written"));
  }
}
