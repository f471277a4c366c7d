import { type Action, type Move, overrunError, quote, requireSeat } from "@deckwright/engine";
import type { Host } from "./host.ts";
import { MAX_TIMEOUTS, timeoutsOf } from "./timeouts.ts";

/** A bot's work on one move. It is out of date once any other move is made, such as a resignation. */
interface Thought {
  readonly step: number;
  readonly bot: string;
  readonly done: Promise<void>;
  /** Absent while the bot thinks. */
  outcome?: PromiseSettledResult<Action | null>;
}

/** Plays the bots of a game of turns, and runs its turn timer. A bot thinks during its pause, and outside any queue. */
export class TurnPace {
  private thought: Thought | null = null;
  private isQueued = false;
  private manualRound: Promise<void> | null = null;

  constructor(private readonly host: Host) {}

  get botToMove(): string | null {
    return this.host.isPlaying ? (this.host.bots[this.seat] ?? null) : null;
  }

  get deadline(): number | null {
    const { host } = this;
    const { turnMs = null } = host.options;
    return turnMs === null || !host.isPlaying || this.botToMove !== null ? null : host.changedAt + turnMs;
  }

  /** When a pulse is next needed, or null while something else is awaited. */
  get dueAt(): number | null {
    const { changedAt, botPauseMs, options, table } = this.host;
    if (this.isQueued) return null;
    if (options.playback) return changedAt + botPauseMs;
    if (this.botToMove === null) return this.deadline;
    if (this.thought?.step !== table.steps.length) return changedAt;
    return this.thought.outcome === undefined ? null : changedAt + botPauseMs;
  }

  pulse(now: number): void {
    const { host, botToMove } = this;
    const { playback, storage } = host.options;
    if (botToMove !== null && this.thought?.step !== host.table.steps.length && !host.hasTime()) return;
    const thought = botToMove === null ? null : this.think(botToMove);
    const { dueAt } = this;
    if (dueAt === null || now < dueAt || storage?.isBusy) return;
    if (playback) {
      host.step(playback.next?.move ?? null);
      return;
    }
    this.isQueued = true;
    void host
      .enqueue(() => (thought === null ? this.timeOut() : this.playThought(thought)))
      .then(() => {
        this.isQueued = false;
        host.setTimer();
      });
  }

  async playBots(): Promise<void> {
    // A round that was already under way may have looked at the turn before the latest move.
    if (this.manualRound !== null) await this.manualRound;
    this.manualRound ??= this.playRound()
      .catch((error: unknown) => this.host.fail(error))
      .finally(() => {
        this.manualRound = null;
      });
    await this.manualRound;
  }

  private get seat(): number {
    const { match, setup } = this.host.table;
    return requireSeat(match.turn?.() ?? 0, setup.rules.players);
  }

  private async playRound(): Promise<void> {
    for (let bot = this.botToMove; bot !== null; bot = this.botToMove) {
      await this.host.options.allowance?.giveWay();
      if (this.botToMove !== bot) continue;
      const thought = this.think(bot);
      await thought.done;
      if (!(await this.host.enqueue(() => this.playThought(thought)))) return;
    }
  }

  /** Asks the bot, once for each move. */
  private think(bot: string): Thought {
    const { host } = this;
    const { game, match, setup, steps } = host.table;
    const step = steps.length;
    if (this.thought?.step === step) return this.thought;
    // Resignations come on top of the game's own bound.
    if (step >= game.maxSteps(setup.rules) + setup.rules.players) throw overrunError(game, setup.rules);
    const { askBot, allowance, clock } = host.options;
    const startedAt = clock.now();
    const choice = askBot?.({ bot, seat: this.seat, match, step }) ?? null;
    allowance?.spend(clock.now() - startedAt);
    const done = Promise.allSettled([choice]).then(([outcome]) => {
      thought.outcome = outcome;
      host.setTimer();
    });
    const thought: Thought = { step, bot, done };
    if (!(choice instanceof Promise)) thought.outcome = { status: "fulfilled", value: choice };
    this.thought = thought;
    return thought;
  }

  private async playThought({ step, bot, outcome }: Thought): Promise<void> {
    const { host } = this;
    if (!host.isPlaying || host.table.steps.length !== step) return;
    if (outcome?.status === "rejected") throw outcome.reason;
    const move: Move = { kind: "act", seat: this.seat, action: outcome?.value ?? -1 };
    if ((await host.play(move)) !== null) throw new Error(`The bot ${quote(bot)} chose no legal action.`);
  }

  /** Does as little as the rules allow, until the turn passes. */
  private async timeOut(): Promise<void> {
    const { host, seat } = this;
    const { table, maxMoves = Number.POSITIVE_INFINITY } = host.options;
    const last = table.steps.at(-1)?.move;
    // A failed write may have cut this turn's moves short.
    const isCounted = last?.kind === "timeout" && last.seat === seat;
    const timeouts = timeoutsOf(table.steps, seat) + (isCounted ? 0 : 1);
    while (host.isPlaying && this.seat === seat) {
      const resigns = timeouts >= MAX_TIMEOUTS || table.steps.length >= maxMoves;
      const refusal = await host.play(
        resigns
          ? { kind: "resign", seat, isForfeit: true }
          : { kind: "timeout", seat, action: table.match.actions(seat)[0] },
      );
      if (refusal !== null) throw new Error(`Seat ${seat} ran out of time, and has no move. ${refusal.message}`);
      if (resigns) return;
    }
  }
}
