import { setTimeout } from "node:timers/promises";
import { type Game, InputError } from "@deckwright/engine";
import type { Chunk, DealRange, Plan, Runner } from "@deckwright/lab";
import type { Redis } from "ioredis";
import { modulesOf } from "../modules/load.ts";
import { atMost, RedisAddress } from "./connection.ts";
import { Dispatch } from "./dispatch.ts";
import { BEAT_MS, builtFingerprint, keys } from "./protocol.ts";
import { WorkerPool } from "./roster.ts";

/** Long enough for a worker that was started at the same time to join. */
const FIRST_WAIT_BEATS = 3;
const LOOK_MS = 100;
/** Counted in heartbeats, not by a clock, so that suspending the run does not look like a lost connection. */
const PATIENCE_BEATS = 5;
const KEPT = "The finished chunks are kept, so the same command resumes the run.";

export interface QueueOptions {
  /** Hears of workers that differ from the run. */
  readonly notify?: (notice: string) => void;
  readonly fingerprint?: string;
  /** How often the run looks at the pool, which also sets how long it waits. */
  readonly beatMs?: number;
}

/** Plays one game's plans on the workers that share a Redis. */
export class QueueRunner implements Runner {
  readonly keepsChunks = true;
  private readonly dispatch: Dispatch;
  private readonly told = new Set<string>();
  private timer: NodeJS.Timeout | undefined;
  private silentBeats = 0;
  private emptyBeats = 0;
  private ended: { readonly reason: Error; readonly withdrawn: Promise<unknown> } | undefined;
  private listener: Redis | undefined;

  private constructor(
    private readonly address: RedisAddress,
    private readonly redis: Redis,
    private readonly pool: WorkerPool,
    game: Game,
    private readonly options: QueueOptions & { readonly fingerprint: string },
  ) {
    this.dispatch = new Dispatch(redis, pool, game, options.fingerprint);
  }

  /** Throws an InputError if Redis cannot be used, or has no worker that can play the game and its bots. */
  static async open(url: string, game: Game, options: QueueOptions = {}): Promise<QueueRunner> {
    const { fingerprint = builtFingerprint() } = options;
    const modules = modulesOf(game);
    if (modules === null) {
      throw new InputError("No code travels through Redis. Give your game and bots as paths, here and to each worker.");
    }
    const address = new RedisAddress(url);
    const redis = await address.connect();
    const pool = new WorkerPool(redis, { fingerprint, modules });
    const runner = new QueueRunner(address, redis, pool, game, { ...options, fingerprint });
    try {
      await runner.start();
      return runner;
    } catch (error) {
      await runner.close();
      throw error;
    }
  }

  get lanes(): number {
    return Math.max(1, this.pool.lanes);
  }

  play(plan: Plan, range: DealRange): Promise<Chunk> {
    if (this.ended !== undefined) return Promise.reject(this.ended.reason);
    return new Promise((resolve, reject) => {
      const settle = (outcome: Chunk | Error): void => (outcome instanceof Error ? reject(outcome) : resolve(outcome));
      this.guard(this.dispatch.order(plan, range, settle));
    });
  }

  /** Withdraws the chunks that are waiting. Those under way are finished, and kept for the next run. */
  async close(): Promise<void> {
    await this.end("The run is over.");
    this.redis.disconnect();
    this.listener?.disconnect();
  }

  private async start(): Promise<void> {
    const { address, pool, dispatch } = this;
    const { beatMs = BEAT_MS } = this.options;
    const listener = await address.connect();
    this.listener = listener;
    listener.on("message", (_: string, id: string) => this.guard(dispatch.collect(id)));
    const look = async (): Promise<string> => {
      await listener.subscribe(keys.finished(dispatch.run));
      for (let waited = 0; ; waited += LOOK_MS) {
        await pool.refresh();
        if (pool.lanes > 0) return "";
        if (waited >= FIRST_WAIT_BEATS * beatMs) return pool.whyEmpty();
        await setTimeout(LOOK_MS);
      }
    };
    const refused = (error: unknown): string => `refused the run: ${address.explain(error)}.`;
    const problem = await atMost((FIRST_WAIT_BEATS + PATIENCE_BEATS) * BEAT_MS, look().catch(refused));
    if (problem !== "") throw new InputError(`${address.label} ${problem ?? "stopped answering."}`);
    this.tellDifferences();
    this.timer = setInterval(() => this.beat(), beatMs);
  }

  private beat(): void {
    if (this.silentBeats === 0) this.guard(this.inspect());
    if (++this.silentBeats > PATIENCE_BEATS) {
      this.end(`${this.address.label} stopped answering. If it keeps its data, the same command resumes the run.`);
    }
  }

  private async inspect(): Promise<void> {
    await this.pool.refresh();
    this.emptyBeats = this.pool.lanes === 0 ? this.emptyBeats + 1 : 0;
    if (this.emptyBeats >= PATIENCE_BEATS) this.end(`${this.address.label} now ${this.pool.whyEmpty()}\n${KEPT}`);
    this.tellDifferences();
    await this.dispatch.sweep();
    this.silentBeats = 0;
  }

  private tellDifferences(): void {
    for (const difference of this.pool.differences) {
      if (!this.told.has(difference)) this.options.notify?.(`Left out: ${difference}`);
      this.told.add(difference);
    }
  }

  private guard(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.end(`${this.address.label} refused the run: ${this.address.explain(error)}.`));
  }

  private end(message: string): Promise<unknown> {
    clearInterval(this.timer);
    const reason = new Error(message);
    this.ended ??= { reason, withdrawn: atMost(BEAT_MS, this.dispatch.withdraw(reason)) };
    return this.ended.withdrawn;
  }
}
