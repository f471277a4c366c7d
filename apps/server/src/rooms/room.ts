import { MATCH_OVER, type Move } from "@deckwright/engine";
import { type CheckedMove, Host, type MatchStorage, type Until } from "@deckwright/host";
import { ApiError, stopping } from "../api-error.ts";
import type { Closure, Entry, EntryBody } from "../store/records.ts";
import { Attendance } from "./attendance.ts";
import { Feed } from "./feed.ts";
import type { MatchState } from "./match-state.ts";
import type { MatchWriter } from "./match-writer.ts";
import type { Services } from "./services.ts";
import type { Share } from "./share.ts";
import { startEntry } from "./terms.ts";

export type MatchStatus = "WAITING" | "RUNNING" | "PAUSED" | "FINISHED";

/** Lets people follow what a bot does. */
const BOT_PAUSE_MS = 500;
const RETRY_MS = 1000;
const WEIGH_EVERY_MS = 1000;

/** A host and its storage. Whatever changes the match waits in one queue, and is checked, stored and then applied. */
export class Room implements MatchStorage {
  host: Host;
  readonly attendance: Attendance;
  /** By the server's clock: when the last entry was applied. */
  changedAt: number;
  /** Operations that are queued or under way. */
  pending = 0;
  /** Who gave the latest command. */
  lastClient: string | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private closed = false;
  private readonly ended = new AbortController();
  private retryAt = 0;
  private weighAt = 0;

  constructor(
    readonly services: Services,
    readonly state: MatchState,
    readonly writer: MatchWriter,
    readonly share: Share,
    readonly feed = new Feed(),
  ) {
    feed.room = this;
    this.changedAt = services.clock.now();
    this.attendance = new Attendance(state, () => this.attendanceChanged());
    this.host = this.newHost();
    this.updateHost();
    // A mere look at the match may be what loops, and then no operation is there to fail.
    state.onOverrun = (overrun: Error): void => {
      services.accounts.rest(this.lastClient ?? share.client, services.clock.now());
      this.host.fail(overrun);
    };
  }

  private newHost(): Host {
    const { state, feed } = this;
    const { clock, limits, monitor, botPool, tasks } = this.services;
    const { table, head } = state;
    const host = new Host({
      table,
      clock,
      monitor,
      storage: this,
      isManual: head.clock === "MANUAL",
      botPauseMs: BOT_PAUSE_MS,
      turnMs: head.turnSeconds === null ? null : head.turnSeconds * 1000,
      maxMoves: limits.movesPerMatch,
      askBot: (request) => {
        const choice = botPool.choose(table, request, this.share.client, this.ended.signal);
        return choice instanceof Promise ? tasks.track(choice) : choice;
      },
      allowance: this.share,
      isHarmless: (error) => this.closed || error instanceof ApiError,
    });
    host.listen({
      before: (move) => state.beforeStep(move),
      changed: (cause) => (cause === "tick" ? feed.notify(cause) : this.changed()),
      failed: (err) => monitor.log.error({ match: head.id, game: head.game, err }, "A match failed"),
    });
    return host;
  }

  get id(): string {
    return this.state.head.id;
  }

  get status(): MatchStatus {
    const { end, started, players } = this.state;
    if (end !== null) return "FINISHED";
    if (!started) return players.includes(null) ? "WAITING" : "PAUSED";
    return this.attendance.isGathering ? "PAUSED" : "RUNNING";
  }

  /** True from the deciding step on, though the status says so only once the result is stored. */
  get isOver(): boolean {
    return this.state.end !== null || this.host.isOver;
  }

  get isBusy(): boolean {
    return this.pending > 0;
  }

  /** After a failed write the match stands still until one succeeds. */
  get horizon(): number {
    return this.writer.inDoubt ? 0 : this.writer.horizon;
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
        this.host.fail(error);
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
  enqueue(operation: () => Promise<void>): Promise<boolean> {
    return this.run(operation).then(
      () => true,
      () => this.rest(),
    );
  }

  async writeMoves(
    moves: readonly CheckedMove[],
    keyHash?: string,
    { advancedTo, horizon }: Until = {},
  ): Promise<void> {
    const entries = moves.map((move): Entry => ({ kind: "moved", ...move }));
    if (advancedTo !== undefined) entries.push({ kind: "advanced", tick: advancedTo });
    await this.writer.append(entries.with(-1, { ...entries[entries.length - 1], keyHash }), horizon);
    if (keyHash !== undefined) this.state.keyHashes.add(keyHash);
    // One commit frees many matches at once, and a move that may be slow must not be made in a row with the others.
    if (this.state.isModule || !this.share.hasTime) await this.share.wait();
  }

  writeHorizon(tick: number): Promise<void> {
    return this.writer.append([], tick);
  }

  /** Within `run`: stores and applies what is not a move, such as a seating. */
  async record(...bodies: readonly (EntryBody & Pick<Entry, "keyHash">)[]): Promise<void> {
    const entries = bodies.map((body): Entry => ({ tick: this.state.table.tick, ...body }));
    await this.writer.append(entries);
    for (const entry of entries) {
      this.state.apply(entry);
      if (entry === entries.at(-1)) this.attendance.review(this.services.clock.now());
      if (entry.kind === "ended") this.ended.abort(new ApiError("MATCH_OVER", MATCH_OVER.message));
      this.updateHost();
      this.changed();
    }
  }

  /** Within `run`. Throws an ApiError if the move is refused. */
  async play(move: Move, keyHash?: string): Promise<void> {
    const { host } = this;
    const refusal = await (move.kind === "act" ? host.act(move.seat, move.action, keyHash) : host.play(move, keyHash));
    if (refusal !== null) throw new ApiError(refusal.code, refusal.message);
  }

  /** Within `run`. */
  end(closure: Closure, keyHash?: string): Promise<void> {
    const { table } = this.state;
    const winners = closure === "PLAYED" ? (table.result()?.winners ?? []) : [];
    const moves = closure === "FAULT" ? table.steps.length : undefined;
    return this.record({ kind: "ended", closure, winners, moves, keyHash });
  }

  /** On a MANUAL clock, resolves once no bot is to move in a game of turns. */
  playBots(): Promise<void> {
    return this.services.tasks.track(this.host.playBots());
  }

  /** Tells the host who is seated, and whether the match may run. */
  updateHost(): void {
    if (this.host.table !== this.state.table) this.host = this.newHost();
    this.host.bots = this.state.bots;
    this.host.setPaused(this.closed || this.status !== "RUNNING");
  }

  /** A seat's player has shown that they are here. */
  greet(seat: number | null): void {
    this.attendance.greet(seat, this.services.clock.now());
  }

  pulse(now: number): void {
    const { host, state } = this;
    if (state.end !== null || now < this.retryAt) return;
    try {
      if (this.attendance.review(now)) this.attendanceChanged();
      if (state.head.clock !== "MANUAL") host.pulse(now);
      else if (host.isBotsTurn && !this.isBusy) void this.playBots();
      if (now >= this.weighAt) this.weigh(now);
      const needsUpkeep = this.isOver || this.writer.inDoubt || this.isDueToStart(now) || this.isAbandoned(now);
      if (needsUpkeep && !this.isBusy) void this.enqueue(() => this.keepUp(now));
    } catch (error) {
      host.fail(error);
    }
  }

  /** Refuses what is queued, waits for what is under way, and stores the exact tick, so that a restart skips nothing. */
  async close(): Promise<void> {
    this.closed = true;
    this.updateHost();
    await this.queue;
    const { state, host, writer } = this;
    const isExact = writer.horizon === state.table.tick && !writer.inDoubt;
    if (state.end === null && host.fault === null && !isExact)
      await writer.append([], state.table.tick).catch(() => {});
  }

  private changed(): void {
    this.changedAt = this.services.clock.now();
    this.feed.notify("change");
  }

  private weigh(now: number): void {
    this.weighAt = now + WEIGH_EVERY_MS;
    this.share.weigh(this.state.bytes);
  }

  private attendanceChanged(): void {
    this.updateHost();
    this.feed.notify("change");
  }

  private isDueToStart(now: number): boolean {
    const { startsAt } = this.attendance;
    return startsAt !== null && now >= startsAt && !this.state.started;
  }

  private isAbandoned(now: number): boolean {
    const { game, head } = this.state;
    const endsByItself = this.host.isPlaying && game.clock !== undefined && head.clock === "REALTIME";
    const isIdle = !endsByItself && now - this.changedAt >= this.services.limits.idleSeconds * 1000;
    return isIdle || this.share.isOverdrawn;
  }

  /** An empty write takes a refused action off the disk, where a crash would bring it back. */
  private async keepUp(now: number): Promise<void> {
    if (this.isOver) return;
    if (this.isDueToStart(now)) await this.record(startEntry(this.state));
    else if (this.isAbandoned(now)) await this.end("ABANDONED");
    else if (this.writer.inDoubt) await this.writer.append([]);
  }

  /** Stores the end of a match that is over. It never throws: a later pulse tries again. */
  private async conclude(): Promise<void> {
    try {
      if (this.state.end === null && this.isOver) await this.end(this.host.fault === null ? "PLAYED" : "FAULT");
    } catch (error) {
      if (error instanceof ApiError) this.rest();
      else this.host.fail(error);
    }
  }

  private rest(): false {
    this.retryAt = this.services.clock.now() + RETRY_MS;
    return false;
  }
}
