import { type Move, quote } from "@deckwright/engine";
import type { Room } from "../room.ts";
import type { Pace } from "./pace.ts";

/** Lets people follow what a bot does. */
const BOT_PAUSE_MS = 500;
/** A person who lets the timer run out this many times in a row has resigned. */
const MAX_TIMEOUTS = 3;

/** Plays the bots of a game of turns, and runs its turn timer. */
export class TurnPace implements Pace {
  private botsAtWork: Promise<void> | null = null;
  /** By seat: timeouts since the person last acted. */
  private readonly timeouts: number[] = [];

  constructor(private readonly room: Room) {}

  get deadline(): number | null {
    const { room } = this;
    const { head, players } = room.state;
    if (head.turnSeconds === null || !room.isPlaying || players[this.seat]?.kind !== "person") return null;
    return room.changedAt + head.turnSeconds * 1000;
  }

  pulse(now: number): void {
    const { room, deadline } = this;
    if (room.pending > 0) return;
    if (deadline !== null && now >= deadline) void room.attempt(() => this.timeOut());
    else if (this.isManual || now >= room.changedAt + BOT_PAUSE_MS) void this.playBots();
  }

  async waitForBots(): Promise<void> {
    if (!this.isManual) return;
    // A round that was already under way may have looked at the turn before the latest move.
    await this.botsAtWork;
    await this.playBots();
  }

  private get isManual(): boolean {
    return this.room.state.head.clock === "MANUAL";
  }

  private get seat(): number {
    return this.room.state.table.match.turn?.() ?? 0;
  }

  private get botToMove(): string | null {
    const player = this.room.isPlaying ? this.room.state.players[this.seat] : null;
    return player?.kind === "bot" ? player.name : null;
  }

  private playBots(): Promise<void> | null {
    const { room } = this;
    if (this.botsAtWork !== null || this.botToMove === null) return this.botsAtWork;
    const round = async (): Promise<void> => {
      while ((await this.playBot()) && this.isManual);
    };
    this.botsAtWork = room.services.tasks.track(
      round()
        .catch((error: unknown) => room.fail(error))
        .finally(() => {
          this.botsAtWork = null;
        }),
    );
    return this.botsAtWork;
  }

  /** The bot thinks outside the room's queue, so people can resign meanwhile. Says whether to go on. */
  private async playBot(): Promise<boolean> {
    const { room, botToMove: name } = this;
    if (name === null) return false;
    const { table, game } = room.state;
    const { seat } = this;
    const step = table.steps.length;
    const choice = room.services.botPool.choose(table, table.match, step, seat, name);
    const [outcome] = await Promise.allSettled([choice]);
    return room.attempt(async () => {
      if (!room.isPlaying || table.steps.length !== step) return;
      if (outcome.status === "rejected") throw outcome.reason;
      const { rules } = table.setup;
      if (step >= game.maxSteps(rules) + rules.players) throw new Error(`${game.name} did not end within its bound.`);
      const move: Move = { kind: "act", seat, action: outcome.value ?? -1 };
      if (table.check(move) !== null) throw new Error(`The bot ${quote(name)} chose no legal action.`);
      await room.play(move);
    });
  }

  /** Does as little as the rules allow, until the turn passes. */
  private async timeOut(): Promise<void> {
    const { room, seat } = this;
    const { table } = room.state;
    const ownLast = table.steps.findLast(({ move }) => move.kind !== "dial" && move.seat === seat);
    const timeouts = ownLast?.move.kind === "timeout" ? (this.timeouts[seat] ?? 0) + 1 : 1;
    if (timeouts >= MAX_TIMEOUTS) return room.play({ kind: "resign", seat });
    while (room.isPlaying && this.seat === seat) {
      if (table.steps.length >= room.services.limits.movesPerMatch) return room.play({ kind: "resign", seat });
      await room.play({ kind: "timeout", seat, action: table.match.actions(seat)[0] });
    }
    this.timeouts[seat] = timeouts;
  }
}
