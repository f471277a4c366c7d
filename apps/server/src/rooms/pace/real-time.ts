import type { Action, Game, Move } from "@deckwright/engine";
import type { Room } from "../room.ts";
import type { Pace } from "./pace.ts";

/** After a stall a match plays this much at once, and lets the rest of the time go. */
const MAX_CATCH_UP_MS = 500;
/** How far ahead the stored horizon is put. It is also the most that a crash can make a match jump. */
const LEASE_MS = 2000;

/** Ticks a match as time passes. Most ticks store nothing, and run straight from the pulse. */
export class RealTimePace implements Pace {
  /** When the next tick is due, or null while the match stands. It moves in whole ticks, so nothing drifts. */
  private dueAt: number | null = null;
  private now = 0;
  private isQueued = false;
  private askedAtTick = -1;
  private readonly chosen: Move[] = [];
  private readonly thinking = new Set<number>();
  private readonly leaseTicks: number;

  constructor(
    private readonly room: Room,
    private readonly rate: NonNullable<Game["clock"]>,
  ) {
    this.leaseTicks = Math.ceil(LEASE_MS / rate.tickMs);
  }

  pulse(now: number): void {
    const { room, rate } = this;
    if (!room.isPlaying) {
      this.stand();
      return;
    }
    this.now = now;
    this.dueAt ??= now;
    const excess = Math.floor((now - this.dueAt) / rate.tickMs) + 1 - Math.ceil(MAX_CATCH_UP_MS / rate.tickMs);
    if (excess > 0) {
      this.dueAt += excess * rate.tickMs;
      room.services.monitor.skipped(excess);
    }
    if (this.isQueued || (room.pending === 0 && this.tickWhileFree())) return;
    this.isQueued = true;
    void room
      .attempt(() => this.catchUp())
      .then(() => {
        this.isQueued = false;
      });
  }

  stand(): void {
    this.dueAt = null;
  }

  private get needsLease(): boolean {
    const { writer, state } = this.room;
    return writer.inDoubt || state.table.tick >= writer.horizon;
  }

  /**
   * Plays the ticks that are due. Gives false if something must be stored before the next. That is found out right
   * after a tick, so the wait for the disk falls between ticks.
   */
  private tickWhileFree(): boolean {
    const { room } = this;
    const { clock, monitor } = room.services;
    while (this.dueAt !== null && room.isPlaying) {
      this.askBots();
      if (this.chosen.length > 0 || this.needsLease) return false;
      if (this.dueAt > this.now) break;
      room.tick();
      monitor.ticked(clock.now() - this.dueAt);
      this.dueAt += this.rate.tickMs;
    }
    return true;
  }

  private async catchUp(): Promise<void> {
    const { writer, state } = this.room;
    while (!this.tickWhileFree()) {
      const move = this.chosen.shift();
      if (move === undefined) await writer.append([], state.table.tick + this.leaseTicks);
      else if (state.table.check(move) === null) await this.room.play(move);
    }
  }

  private askBots(): void {
    const { room } = this;
    const { table, players, game } = room.state;
    if (table.tick % this.rate.botTicks !== 0 || table.tick === this.askedAtTick) return;
    if (table.tick >= game.maxSteps(table.setup.rules)) throw new Error(`${game.name} did not end within its bound.`);
    this.askedAtTick = table.tick;
    for (const [seat, player] of players.entries()) {
      if (player?.kind !== "bot" || this.thinking.has(seat) || table.match.isOut?.(seat)) continue;
      const choice = room.services.botPool.choose(table, table.match, table.tick, seat, player.name);
      if (choice instanceof Promise) void room.services.tasks.track(this.awaitChoice(seat, choice));
      else this.note(seat, choice);
    }
  }

  /** The match goes on meanwhile, as it would for a slow person. The play lands if it is still legal. */
  private async awaitChoice(seat: number, choice: Promise<Action | null>): Promise<void> {
    this.thinking.add(seat);
    try {
      this.note(seat, await choice);
    } catch (error) {
      this.room.fail(error);
    }
    this.thinking.delete(seat);
  }

  private note(seat: number, action: Action | null): void {
    if (action !== null) this.chosen.push({ kind: "act", seat, action });
  }
}
