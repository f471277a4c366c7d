import { type Action, illegal, MATCH_OVER, type Move, type Refusal, type Table } from "@deckwright/engine";
import type { HostListener, HostOptions } from "./options.ts";
import { RealTimePace } from "./real-time.ts";
import { TurnPace } from "./turns.ts";

const PAUSED = illegal("The match is paused.");

/**
 * Runs one match for people: its seats and bots, its clock and its record, which is `table`. It starts paused.
 * Time reaches it from the shell's calls of `pulse`, or from a timer of its own after `startTimer`.
 */
export class Host {
  readonly table: Table;
  /** By seat: a bot's name, or null for a person. */
  bots: readonly (string | null)[];
  botPauseMs: number;
  /** What the game or a bot threw. It ends the match. */
  fault: { readonly error: unknown } | null = null;
  /** By the clock: when the present decision began, with a move or the end of a pause. */
  changedAt: number;
  /** Whether it waits for its allowance. A pulse follows when that ends. */
  isWaitingForTime = false;
  private pulsedAt = 0;
  private paused = true;
  private readonly pace: RealTimePace | TurnPace;
  private listeners: readonly HostListener[] = [];
  private hasOwnTimer = false;
  private cancelTimer: (() => void) | null = null;

  constructor(readonly options: HostOptions) {
    const { table, clock, bots = [], botPauseMs = 0 } = options;
    this.table = table;
    this.bots = bots;
    this.botPauseMs = botPauseMs;
    this.changedAt = clock.now();
    this.pace = table.game.clock === undefined ? new TurnPace(this) : new RealTimePace(this, table.game.clock);
  }

  /** A replay may be over before its match is. */
  get isOver(): boolean {
    return this.fault !== null || (this.options.playback?.done ?? this.table.result() !== null);
  }

  get isPaused(): boolean {
    return this.paused;
  }

  get isPlaying(): boolean {
    return !this.paused && !this.isOver;
  }

  /** By the clock: when the person whose turn it is runs out of time. */
  get deadline(): number | null {
    return this.pace instanceof TurnPace ? this.pace.deadline : null;
  }

  get isBotsTurn(): boolean {
    return this.pace instanceof TurnPace && this.pace.botToMove !== null;
  }

  /** Returns a function that stops the listening. */
  listen(listener: HostListener): () => void {
    this.listeners = [...this.listeners, listener];
    return () => {
      this.listeners = this.listeners.filter((other) => other !== listener);
    };
  }

  /** A pause stops ticks, bots and the turn timer, which starts afresh after it. */
  setPaused(paused: boolean): void {
    if (paused === this.paused) return;
    this.paused = paused;
    this.changedAt = this.options.clock.now();
    this.standStill();
    this.setTimer();
  }

  startTimer(): void {
    this.hasOwnTimer = true;
    this.setTimer();
  }

  /** Plays whatever is due. It never throws. */
  pulse(now: number): void {
    this.pulsedAt = now;
    try {
      if (this.isPlaying && !this.options.isManual) this.pace.pulse(now);
      this.setTimer();
    } catch (error) {
      this.fail(error);
    }
  }

  /** In place of a pulse: the time that has passed is not caught up later. */
  standStill(): void {
    if (this.pace instanceof RealTimePace) this.pace.forgetTime();
  }

  /** Checks a move, stores it, makes it and only then resolves. With storage, call it from within that queue. */
  async play(move: Move, key?: string): Promise<Refusal | null> {
    const { table } = this;
    const { storage } = this.options;
    const refusal = this.isOver ? MATCH_OVER : table.check(move);
    if (refusal !== null) return refusal;
    if (storage) {
      // A horizon that goes with a move saves a write of its own.
      const isTicking = this.pace instanceof RealTimePace && !this.paused && !this.options.isManual;
      const checked = { tick: table.tick, move, hashBefore: table.match.hash() >>> 0 };
      await storage.writeMoves([checked], key, isTicking ? { horizon: this.pace.nextHorizon } : undefined);
    }
    this.step(move);
    return null;
  }

  /** Like `play`, but refused during a pause. */
  async act(seat: number, action: Action, key?: string): Promise<Refusal | null> {
    return this.paused ? PAUSED : this.play({ kind: "act", seat, action }, key);
  }

  /** For a manual real-time match: plays ticks, waiting for every bot. With storage, call it from within that queue. */
  async advance(ticks: number, key?: string): Promise<void> {
    if (this.pace instanceof RealTimePace) await this.pace.advance(ticks, key);
  }

  /** For a manual game of turns: resolves once no bot is to move. */
  async playBots(): Promise<void> {
    if (this.options.isManual && this.pace instanceof TurnPace) await this.pace.playBots();
  }

  /** Ends the match because of an error, unless that is harmless. */
  fail(error: unknown): void {
    if (this.fault !== null || this.options.isHarmless?.(error)) return;
    this.fault = { error };
    this.setTimer();
    for (const listener of this.listeners) listener.failed?.(error);
  }

  // The rest is for the two paces.

  /** Makes a move that has been checked and stored, or with null a tick. A replay makes its own next step. */
  step(move: Move | null): void {
    const { table, listeners } = this;
    const { playback } = this.options;
    const isAside = !playback && (move?.kind === "resign" || move?.kind === "dial");
    const turn = isAside ? table.match.turn?.() : undefined;
    for (const listener of listeners) listener.before?.(move);
    if (playback) playback.step();
    else if (move === null) table.advance();
    else {
      const refusal = table.play(move);
      if (refusal !== null) throw new Error(`A move that was checked was then refused. ${refusal.message}`);
    }
    if (move === null) for (const listener of listeners) listener.changed?.("tick");
    else this.announceChange(turn === undefined || this.isOver || turn !== table.match.turn?.());
  }

  /** Whether a step may be taken now. If not, the host is pulsed again once one may. */
  hasTime(): boolean {
    const { allowance } = this.options;
    if (allowance === undefined || allowance.hasTime) return true;
    if (this.isWaitingForTime) return false;
    this.isWaitingForTime = true;
    void allowance.wait().then(() => {
      this.isWaitingForTime = false;
      this.pulse(this.pulsedAt);
    });
    return false;
  }

  /** Another seat's resignation is no new decision, and must not give the seat to move more time. */
  announceChange(isNewDecision = true): void {
    if (isNewDecision) this.changedAt = this.options.clock.now();
    for (const listener of this.listeners) listener.changed?.("change");
    this.setTimer();
  }

  /** Runs work that nobody asked for, in the storage's queue if there is one. Says whether it succeeded. */
  async enqueue(work: () => Promise<void>): Promise<boolean> {
    const { storage } = this.options;
    if (storage) return storage.enqueue(work);
    await work().catch((error: unknown) => this.fail(error));
    return this.fault === null;
  }

  /** Sets the host's own timer, if it has one, for the next thing that is due. */
  setTimer(): void {
    if (!this.hasOwnTimer) return;
    const { clock } = this.options;
    const dueAt = this.isPlaying && !this.options.isManual ? this.pace.dueAt : null;
    this.cancelTimer?.();
    this.cancelTimer =
      dueAt === null ? null : clock.after(Math.max(0, dueAt - clock.now()), () => this.pulse(clock.now()));
  }
}
