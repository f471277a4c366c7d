import { setImmediate } from "node:timers/promises";
import { MATCH_OVER, type Move } from "@deckwright/engine";
import { ApiError, stopping } from "../api-error.ts";
import type { Closure, Entry, EntryBody } from "../store/records.ts";
import { Attendance } from "./attendance.ts";
import { Feed } from "./feed.ts";
import type { MatchState } from "./match-state.ts";
import type { MatchWriter } from "./match-writer.ts";
import { type Pace, paceOf } from "./pace/pace.ts";
import type { Services } from "./services.ts";

export type MatchStatus = "WAITING" | "RUNNING" | "PAUSED" | "FINISHED";

/** A long stretch of ticks gives way this often, to other matches and to its own subscribers. */
export const TICKS_PER_SLICE = 20;
const RETRY_MS = 1000;

/** A hosted match. Whatever changes it takes its turn in one queue, and is checked, stored and only then applied. */
export class Room {
  readonly attendance = new Attendance();
  readonly pace: Pace;
  /** By the server's clock: when the last entry was applied. */
  changedAt: number;
  /** Operations that are queued or under way. */
  pending = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private faulty = false;
  private closed = false;
  private retryAt = 0;

  constructor(
    readonly services: Services,
    readonly state: MatchState,
    readonly writer: MatchWriter,
    readonly feed = new Feed(),
  ) {
    feed.room = this;
    this.changedAt = services.clock.now();
    this.pace = paceOf(this);
  }

  get id(): string {
    return this.state.head.id;
  }

  get status(): MatchStatus {
    const { end, started, players } = this.state;
    if (end !== null) return "FINISHED";
    if (!started) return players.includes(null) ? "WAITING" : "PAUSED";
    return this.attendance.isComplete ? "RUNNING" : "PAUSED";
  }

  /** True from the deciding step on, though the status says so only once the result is stored. */
  get isOver(): boolean {
    return this.faulty || this.state.end !== null || this.state.table.result() !== null;
  }

  get isPlaying(): boolean {
    return !this.closed && this.status === "RUNNING" && !this.isOver;
  }

  /** Runs an operation after all earlier ones. Any error but a refusal ends this match, and no other. */
  run(operation: () => Promise<void>): Promise<void> {
    this.pending++;
    const done = this.queue.then(async () => {
      try {
        if (this.closed) throw stopping();
        await operation();
      } catch (error) {
        if (error instanceof ApiError) throw error;
        this.fail(error);
        throw new ApiError("MATCH_OVER", "The match has ended because of a fault in the game or a bot.");
      } finally {
        await this.conclude();
        this.pending--;
      }
    });
    this.queue = done.catch(() => {});
    return this.services.tasks.track(done);
  }

  /** For work that nobody asked for: after a refusal the room rests a moment. Says whether the work was done. */
  attempt(operation: () => Promise<void>): Promise<boolean> {
    return this.run(operation).then(
      () => true,
      () => this.rest(),
    );
  }

  /** Within `run`. Entries are of the present tick unless they name a later one. */
  async record(...bodies: readonly (EntryBody & Partial<Pick<Entry, "tick" | "keyHash">>)[]): Promise<void> {
    const { table } = this.state;
    const entries = bodies.map((body): Entry => ({ tick: table.tick, ...body }));
    await this.writer.append(entries);
    for (const entry of entries) {
      while (table.tick < entry.tick && !this.isOver) {
        this.tick();
        if (table.tick % TICKS_PER_SLICE === 0) await setImmediate();
      }
      this.state.apply(entry);
      this.changedAt = this.services.clock.now();
      this.feed.notify("change");
    }
  }

  /** Within `run`. Throws an ApiError if the move is refused. */
  async play(move: Move, keyHash?: string): Promise<void> {
    const { table } = this.state;
    const refusal = this.isOver ? MATCH_OVER : table.check(move);
    if (refusal !== null) throw new ApiError(refusal.code, refusal.message);
    await this.record({ kind: "moved", move, hashBefore: table.match.hash() >>> 0, keyHash });
  }

  /** Within `run`. */
  end(closure: Closure, keyHash?: string): Promise<void> {
    const winners = closure === "PLAYED" ? (this.state.table.result()?.winners ?? []) : [];
    return this.record({ kind: "ended", closure, winners, keyHash });
  }

  tick(): void {
    this.state.tick();
    this.feed.notify("tick");
  }

  /** A seat's player has shown that they are here. */
  greet(seat: number | null): void {
    if (seat !== null && this.attendance.arrive(seat, this.services.clock.now())) this.feed.notify("change");
  }

  /** The scheduler's call. */
  pulse(now: number): void {
    if (this.state.end !== null || now < this.retryAt) return;
    try {
      if (this.attendance.giveUp(now)) this.feed.notify("change");
      if (!this.isOver) this.pace.pulse(now);
      const needsUpkeep = this.isOver || this.writer.inDoubt || this.isAbandoned(now);
      if (needsUpkeep && this.pending === 0) void this.attempt(() => this.keepUp(now));
    } catch (error) {
      this.fail(error);
    }
  }

  /** Ends the match as faulty, unless the error is only a refusal. */
  fail(error: unknown): void {
    if (this.faulty || this.closed || error instanceof ApiError) return;
    this.faulty = true;
    this.services.monitor.log.error({ match: this.id, game: this.state.game.name, err: error }, "A match failed");
  }

  /** Finishes what is queued, and stores the exact tick, so that a restart skips nothing. */
  async close(): Promise<void> {
    await this.attempt(async () => {
      this.closed = true;
      const { tick } = this.state.table;
      const isExact = this.writer.horizon === tick && !this.writer.inDoubt;
      if (this.state.end === null && !this.faulty && !isExact) await this.writer.append([], tick);
    });
  }

  private isAbandoned(now: number): boolean {
    const { game, head } = this.state;
    const endsByItself = this.isPlaying && game.clock !== undefined && head.clock === "REALTIME";
    return !endsByItself && now - this.changedAt >= this.services.limits.idleSeconds * 1000;
  }

  /** An empty write takes a refused action off the disk, where a crash would bring it back. */
  private async keepUp(now: number): Promise<void> {
    if (this.isOver) return;
    if (this.isAbandoned(now)) await this.end("ABANDONED");
    else if (this.writer.inDoubt) await this.writer.append([]);
  }

  /** Stores the end of a match that is over. It never throws: a later pulse tries again. */
  private async conclude(): Promise<void> {
    try {
      if (this.state.end === null && this.isOver) await this.end(this.faulty ? "FAULT" : "PLAYED");
    } catch (error) {
      if (error instanceof ApiError) this.rest();
      else this.fail(error);
    }
  }

  private rest(): false {
    this.retryAt = this.services.clock.now() + RETRY_MS;
    return false;
  }
}
