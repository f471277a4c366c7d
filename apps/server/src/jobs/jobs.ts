import { randomBytes } from "node:crypto";
import {
  createExperiment,
  type Experiment,
  gamesOf,
  MatchError,
  runSimulation,
  type SimulationResult,
} from "@deckwright/lab";
import { LRUCache } from "lru-cache";
import { ApiError, requireWithin, stopping } from "../api-error.ts";
import type { Clock } from "../clock.ts";
import type { Limits } from "../limits.ts";
import type { Log } from "../monitor.ts";
import { checkBot, type RuleBook, type RulesRequest } from "../rooms/rule-book.ts";
import { Job, type JobState, type JobStatus, type RunnerFactory } from "./job.ts";

/** A simulation as a client asks for it. */
export interface SimulationRequest extends RulesRequest {
  readonly game: string;
  readonly games: number;
  readonly seed?: string | null;
  readonly bots?: readonly string[] | null;
  readonly deck?: readonly string[] | null;
  readonly band?: number | null;
}

export interface JobsOptions {
  readonly book: RuleBook;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly log: Log;
  readonly createRunner: RunnerFactory;
}

interface Entry {
  readonly job: Job;
  readonly experiment: Experiment;
  readonly client: string;
  /** Its reason is the status that the job ends with. */
  readonly stop: AbortController;
  /** From when it starts. Resolves once its runner is closed and its state is final. */
  running?: Promise<void>;
}

/** Throws an InputError or an ApiError. */
async function experimentOf(request: SimulationRequest, { book, limits }: JobsOptions): Promise<Experiment> {
  requireWithin(request.games, limits.matchesPerSimulation, "matches in a simulation");
  const game = book.game(request.game);
  const { rules, sheet } = await book.read(game, request, limits.cardsPerSimulation);
  return createExperiment(game, rules, {
    seed: request.seed ?? undefined,
    bots: request.bots?.map((name) => checkBot(game, name, limits)),
    deck: request.deck ?? undefined,
    coverage: sheet?.coverage,
    band: request.band ?? undefined,
  });
}

/** Simulations, run one at a time in the order they came. Its methods throw ApiErrors and InputErrors. */
export class Jobs {
  /** The first is running. */
  private readonly queue: Entry[] = [];
  private readonly ended: LRUCache<string, Job>;
  private closed = false;

  constructor(private readonly options: JobsOptions) {
    this.ended = new LRUCache({ maxSize: options.limits.simulationsKept, sizeCalculation: (): number => 1 });
  }

  async start(request: SimulationRequest, client: string): Promise<Job> {
    const { limits } = this.options;
    const experiment = await experimentOf(request, this.options);
    const { rounded: total } = gamesOf(experiment, request);
    if (this.closed) throw stopping();
    const own = this.queue.filter((entry) => entry.client === client);
    requireWithin(own.length + 1, limits.simulationsPerClient, "unfinished simulations from one client");
    requireWithin(this.queue.length + 1, limits.simulationQueue, "unfinished simulations at once");
    const job = new Job(randomBytes(16).toString("hex"), total, this.queue.length);
    this.queue.push({ job, experiment, client, stop: new AbortController() });
    this.runFirst();
    return job;
  }

  find(id: string): Job | null {
    return this.entry(id)?.job ?? this.ended.get(id) ?? null;
  }

  require(id: string): Job {
    const job = this.find(id);
    if (job !== null) return job;
    throw new ApiError("NOT_FOUND", "No simulation has that id. Newer ones or a restart may have displaced it.");
  }

  /** Resolves once its runner has stopped. One that has ended stays as it is. */
  async cancel(id: string): Promise<Job> {
    const job = this.require(id);
    const entry = this.entry(id);
    if (entry !== undefined) await this.stop(entry);
    return job;
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.queue].map((entry) => this.stop(entry)));
  }

  private entry(id: string): Entry | undefined {
    return this.queue.find(({ job }) => job.state.id === id);
  }

  private async stop(entry: Entry): Promise<void> {
    entry.stop.abort("CANCELLED" satisfies JobStatus);
    if (entry.running === undefined) this.end(entry, { status: "CANCELLED" });
    else await entry.running;
  }

  private runFirst(): void {
    const entry = this.queue.at(0);
    if (entry === undefined) return;
    entry.running ??= this.outcomeOf(entry).then((outcome) => this.end(entry, outcome));
  }

  private end(entry: Entry, outcome: Partial<JobState>): void {
    const place = this.queue.indexOf(entry);
    this.queue.splice(place, 1);
    this.ended.set(entry.job.state.id, entry.job);
    entry.job.update({ ...outcome, ahead: 0 });
    for (const { job } of this.queue.slice(place)) job.update({ ahead: job.state.ahead - 1 });
    this.runFirst();
  }

  private async outcomeOf(entry: Entry): Promise<Partial<JobState>> {
    const { clock, limits, log } = this.options;
    const { job, experiment, stop } = entry;
    job.update({ status: "RUNNING" });
    const cancelTimer = clock.after(limits.simulationSeconds * 1000, () => stop.abort("TIMED_OUT" satisfies JobStatus));
    try {
      const result = await this.play(entry);
      return { status: result.partial ? stop.signal.reason : "DONE", result };
    } catch (error) {
      log.error({ err: error, game: experiment.game.name }, "A simulation failed");
      const subject = error instanceof MatchError ? `Match ${error.index}` : "The simulation";
      return { status: "FAILED", error: `${subject} failed. The server's log has the cause.` };
    } finally {
      cancelTimer();
    }
  }

  private async play({ job, experiment, stop: { signal } }: Entry): Promise<SimulationResult> {
    const runner = await this.options.createRunner(experiment.game);
    try {
      const onProgress = (played: number): void => job.update({ played });
      return await runSimulation(experiment, runner, { games: job.state.total, signal, onProgress });
    } finally {
      await runner.close();
    }
  }
}
