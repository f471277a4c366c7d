import { type Action, type Game, type Move, Playback, type Rules, snapshot, type Table } from "@deckwright/engine";
import { Listeners } from "../session/listeners.ts";
import { Log, outcomeOf } from "../session/log.ts";
import { type Sitter, seatsOf } from "../session/seats.ts";
import type { Frame, Seat, Session } from "../session/session.ts";
import { Ticker } from "../session/ticker.ts";
import { Bots } from "./bots.ts";
import { replayOf, type Saved, saveMatch } from "./saved.ts";

/** A match that runs in the page: one person at most, and bots. */
export class LocalSession implements Session {
  readonly rules: Rules;
  readonly seat: number | null;
  readonly canAct: boolean;
  readonly sitters: readonly Sitter[];
  /** Before a bot's move in a game of turns, so that people can follow. */
  botPauseMs = 0;
  fault: Error | null = null;
  private readonly table: Table;
  private readonly seats: readonly Seat[];
  private readonly log: Log;
  private readonly listeners = new Listeners();
  private readonly ticker: Ticker | null;
  private readonly thinking = new Set<number>();
  private latest: Frame | null = null;
  /** Outlasts a pause, as a board drops a half-made choice when the view changes. */
  private view: unknown = null;
  private bots: Bots | null = null;
  private isRunning = false;

  /** Plays the saved match back to where it was. Throws an InputError. */
  constructor(
    readonly game: Game,
    { sitters, replay }: Saved,
  ) {
    const playback = new Playback(game, replay);
    const person = sitters.findIndex((sitter) => "profile" in sitter);
    this.table = playback.table;
    this.rules = this.table.setup.rules;
    this.sitters = sitters;
    this.seat = person < 0 ? null : person;
    this.canAct = person >= 0;
    this.seats = seatsOf(sitters);
    this.log = new Log(game, this.rules, this.seats, this.seat);
    this.table.match.events?.watch((event) => this.log.add(event), { viewer: this.seat });
    while (!playback.done) playback.step();
    this.ticker =
      game.clock === undefined
        ? null
        : new Ticker(
            () => this.tick(),
            () => this.changed(),
          );
  }

  get hasBegun(): boolean {
    return this.table.tick > 0;
  }

  get replay(): string {
    return replayOf(this.table, this.sitters);
  }

  frame(): Frame {
    const { table, seat } = this;
    const result = table.result();
    this.view ??= snapshot(table.match.view(seat));
    this.latest ??= {
      view: this.view,
      seats: this.seats,
      actions: result === null && seat !== null && table.match.turn?.() === seat ? [...table.match.actions(seat)] : [],
      log: this.log.latest,
      speed: this.isRunning && result === null ? 1 : 0,
      deadline: null,
      outcome: result && outcomeOf(this.game, result),
    };
    return this.latest;
  }

  subscribe(onFrame: () => void): () => void {
    return this.listeners.add(onFrame);
  }

  async act(action: Action): Promise<string | null> {
    if (this.seat === null) return "You are only watching.";
    return this.isRunning ? this.play({ kind: "act", seat: this.seat, action }) : "The match is paused.";
  }

  resign(): void {
    if (this.seat !== null) this.play({ kind: "resign", seat: this.seat });
  }

  run(): void {
    this.bots ??= new Bots(this.table, (error) => this.fail(error));
    this.isRunning = true;
    if (this.game.clock !== undefined) this.ticker?.start(this.game.clock.tickMs);
    this.changed();
  }

  pause(): void {
    if (!this.isRunning) return;
    this.isRunning = false;
    this.ticker?.stop();
    if (this.ticker !== null && this.table.result() === null) saveMatch(this.table, this.sitters);
    this.changed();
  }

  /** `run` opens it again. */
  close(): void {
    this.pause();
    this.bots?.close();
    this.bots = null;
    this.thinking.clear();
  }

  private play(move: Move): string | null {
    const refusal = this.table.play(move);
    if (refusal !== null) return refusal.message;
    this.view = null;
    saveMatch(this.table, this.sitters);
    this.changed();
    return null;
  }

  private tick(): void {
    const { table, game } = this;
    if (table.tick % (game.clock?.botTicks ?? 1) === 0) for (const seat of this.sitters.keys()) this.askBot(seat, 0);
    table.advance();
    this.view = null;
    if (table.result() === null) return;
    this.ticker?.stop();
    saveMatch(table, this.sitters);
  }

  private changed(): void {
    this.latest = null;
    this.listeners.tell();
    const turn = this.table.match.turn?.();
    if (turn !== undefined) this.askBot(turn, this.botPauseMs);
  }

  /** In real time the match goes on meanwhile, and the play lands if it is still legal. */
  private askBot(seat: number, pauseMs: number): void {
    const { table, bots } = this;
    const sitter = this.sitters[seat];
    if (!("bot" in sitter) || bots === null || !this.isRunning || this.thinking.has(seat) || table.result()) return;
    this.thinking.add(seat);
    const step = table.steps.length;
    const pause = pauseMs > 0 && new Promise((resolve) => setTimeout(resolve, pauseMs));
    Promise.all([bots.choose(seat, sitter.bot), pause]).then(
      ([action]) => {
        if (this.bots !== bots) return;
        this.thinking.delete(seat);
        const isStale = !this.isRunning || (this.ticker === null && table.steps.length !== step);
        if (isStale) this.changed();
        else if (action !== null) this.play({ kind: "act", seat, action });
      },
      (error: Error) => this.fail(error),
    );
  }

  private fail(error: Error): void {
    this.fault = error;
    this.close();
    this.changed();
  }
}
