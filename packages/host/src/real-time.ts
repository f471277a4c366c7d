import { type Action, type Game, type Match, type Move, overrunError, refusalOf } from "@deckwright/engine";
import { TickGrid } from "./clock.ts";
import type { Host } from "./host.ts";
import type { BotAsker, CheckedMove } from "./options.ts";

/** How far ahead the stored horizon is put. It is also the most that a crash can make a match jump. */
const HORIZON_MS = 2000;

/** Ticks a real-time match, and asks its bots. Most ticks store nothing, and run straight from the pulse. */
export class RealTimePace {
  /** Null until the first pulse after a pause. */
  private grid: TickGrid | null = null;
  private isQueued = false;
  private askedAtTick = -1;
  /** Bots' moves that are yet to be made. */
  private readonly chosen: Move[] = [];
  private readonly thinking = new Set<number>();

  constructor(
    private readonly host: Host,
    private readonly rate: NonNullable<Game["clock"]>,
  ) {}

  /** When a pulse is next needed, or null while something else is awaited. */
  get dueAt(): number | null {
    if (this.isQueued || this.isWaitingForBots) return null;
    return this.grid?.dueAt ?? this.host.changedAt + this.rate.tickMs;
  }

  get nextHorizon(): number {
    return this.host.table.tick + Math.ceil(HORIZON_MS / this.rate.tickMs);
  }

  pulse(now: number): void {
    const { host } = this;
    const { storage, monitor } = host.options;
    this.grid ??= new TickGrid(this.rate.tickMs, now);
    const skipped = this.grid.moveTo(now);
    if (skipped > 0) monitor?.skipped(skipped);
    if (this.isQueued || host.isWaitingForTime || (!storage?.isBusy && this.tickUntilWrite()) || !storage) return;
    this.isQueued = true;
    const catchUp = async (): Promise<void> => {
      while (!this.tickUntilWrite()) {
        const move = this.chosen.shift();
        if (move !== undefined) await host.play(move);
        else await storage.writeHorizon(this.nextHorizon);
      }
    };
    void storage.enqueue(catchUp).then(() => {
      this.isQueued = false;
      host.setTimer();
    });
  }

  forgetTime(): void {
    this.grid = null;
  }

  /** The ticks are played on a copy first, so that they are stored whole before the match moves at all. */
  async advance(ticks: number, key?: string): Promise<void> {
    const { host } = this;
    const { table, options } = host;
    const { moves, lastTick } = await this.planTicks(ticks);
    await options.storage?.writeMoves(moves, key, { advancedTo: lastTick });
    for (const { tick, move } of [...moves, { tick: lastTick, move: null }]) {
      while (table.tick < tick && !host.isOver) {
        await options.allowance?.giveWay();
        host.step(null);
      }
      if (move !== null) host.step(move);
    }
    host.announceChange();
  }

  private get isWaitingForBots(): boolean {
    return this.host.options.waitsForBots === true && this.thinking.size > 0;
  }

  /**
   * Plays the ticks that are due. Gives false if something must be stored before the next. That is found out right
   * after a tick, so the wait for the disk falls between ticks.
   */
  private tickUntilWrite(): boolean {
    const { host } = this;
    const { table, storage, playback, monitor, clock, allowance } = host.options;
    while (this.grid !== null && host.isPlaying) {
      const { grid } = this;
      this.askBots();
      if (this.isWaitingForBots) break;
      if (storage && (this.chosen.length > 0 || table.tick >= storage.horizon)) return false;
      const move = playback?.next?.move ?? this.chosen.shift();
      if (move !== undefined) {
        if (playback || table.check(move) === null) host.step(move);
      } else if (grid.isDue && host.hasTime()) {
        const startedAt = clock.now();
        host.step(null);
        if (host.isPlaying) this.askBots();
        const endedAt = clock.now();
        allowance?.spend(endedAt - startedAt);
        monitor?.ticked(endedAt - grid.dueAt);
        grid.countTick();
      } else break;
    }
    return true;
  }

  /** Every bot is asked before any choice lands, so that none answers another within a tick. */
  private askBots(): void {
    const { table, bots } = this.host;
    const { tick, game, setup } = table;
    if (tick % this.rate.botTicks !== 0 || tick === this.askedAtTick) return;
    if (tick >= game.maxSteps(setup.rules)) throw overrunError(game, setup.rules);
    this.askedAtTick = tick;
    for (const seat of bots.keys()) {
      const choice = this.thinking.has(seat) ? null : this.ask(table.match, tick, seat);
      if (choice instanceof Promise) void this.awaitChoice(seat, choice);
      else this.note(seat, choice);
    }
  }

  private ask(match: Match, step: number, seat: number): ReturnType<BotAsker> {
    const { bots, options } = this.host;
    const bot = bots[seat];
    return bot === null || match.isOut?.(seat) ? null : (options.askBot?.({ bot, seat, match, step }) ?? null);
  }

  /** The move lands if it is still legal by then. */
  private async awaitChoice(seat: number, choice: Promise<Action | null>): Promise<void> {
    this.thinking.add(seat);
    try {
      this.note(seat, await choice);
    } catch (error) {
      this.host.fail(error);
    }
    this.thinking.delete(seat);
    this.host.setTimer();
  }

  private note(seat: number, action: Action | null): void {
    if (action !== null) this.chosen.push({ kind: "act", seat, action });
  }

  private async planTicks(ticks: number): Promise<{ moves: CheckedMove[]; lastTick: number }> {
    const { table, bots, options } = this.host;
    const match = table.match.copy();
    const moves: CheckedMove[] = [];
    let { tick } = table;
    for (const last = tick + ticks; tick < last && match.result() === null; ) {
      await options.allowance?.giveWay();
      if (tick % this.rate.botTicks === 0) {
        const choices = await Promise.all(bots.map(async (_, seat) => this.ask(match, tick, seat)));
        for (const [seat, action] of choices.entries()) {
          if (action === null || refusalOf(match, seat, action) !== null) continue;
          moves.push({ tick, move: { kind: "act", seat, action }, hashBefore: match.hash() >>> 0 });
          match.apply(seat, action);
        }
        if (match.result() !== null) break;
      }
      match.tick?.();
      tick++;
    }
    return { moves, lastTick: tick };
  }
}
