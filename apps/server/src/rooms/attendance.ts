import type { Player } from "../store/records.ts";
import type { MatchState } from "./match-state.ts";

/** After a restart, once one player is back, the others have this long. */
const GRACE_MS = 60_000;
/** For a real-time match that asked for no countdown, but whose start had to wait. */
const USUAL_COUNTDOWN_SECONDS = 3;
const NEVER = Number.POSITIVE_INFINITY;

/**
 * Whom a match waits for, before its start or after a restart, and the countdown once they are all here.
 * Someone is known to be away only once they stop following, so a program that never subscribes holds nothing up.
 */
export class Attendance {
  /** By the server's clock: when the countdown ends. Null unless one runs. */
  startsAt: number | null = null;
  private readonly away = new Set<Player | null>();
  private readonly followers = new Map<Player | null, number>();
  private isResuming = false;
  private waitUntil = NEVER;

  /** `changed` is called when there is something new to show. */
  constructor(
    private readonly state: MatchState,
    private readonly changed: () => void,
  ) {}

  /** Whether the match could be played, but for its people or its countdown. */
  get isGathering(): boolean {
    const { started, players, head } = this.state;
    return started ? this.isResuming : !head.paused && !players.includes(null);
  }

  /** Whether taking the last seat must not start the match by itself. */
  get delaysStart(): boolean {
    return this.isAnyoneAway || (this.state.head.countdownSeconds ?? 0) > 0;
  }

  isAway(seat: number): boolean {
    return this.away.has(this.state.players[seat]);
  }

  /** After a restart nobody is known to be here. */
  restore(): void {
    const { started, game, head, players, people } = this.state;
    this.isResuming = started && game.clock !== undefined && head.clock === "REALTIME" && people.length > 0;
    if (this.isResuming || (!started && head.countdownSeconds)) for (const seat of people) this.away.add(players[seat]);
  }

  /** A seat's player has shown that they are here. */
  greet(seat: number | null, now: number): void {
    if (seat === null || !this.away.delete(this.state.players[seat])) return;
    if (this.isResuming) this.waitUntil = Math.min(this.waitUntil, now + GRACE_MS);
    this.review(now);
    this.changed();
  }

  /** Counts a subscription with a seat's token. Returns a function for when it ends. */
  follow(seat: number, now: number): () => void {
    const { state, followers } = this;
    const player = state.players[seat];
    followers.set(player, (followers.get(player) ?? 0) + 1);
    this.greet(seat, now);
    return () => {
      const left = (followers.get(player) ?? 0) - 1;
      followers.set(player, left);
      const isTimed = state.head.clock === "REALTIME" && (state.game.clock !== undefined || state.head.turnSeconds);
      if (left > 0 || state.started || state.end !== null || !isTimed) return;
      this.away.add(player);
      this.startsAt = null;
      this.changed();
    };
  }

  /** Starts, stops or ends the countdown, as the seats and the time require. Says whether that is news. */
  review(now: number): boolean {
    const { state, startsAt, isResuming } = this;
    if (state.started && !isResuming && startsAt === null && this.away.size === 0) return false;
    if (now >= this.waitUntil || (state.started && !isResuming)) this.away.clear();
    if (!this.isGathering || this.isAnyoneAway) this.startsAt = null;
    else this.startsAt ??= now + 1000 * this.countdownSeconds;
    if (isResuming && now >= (this.startsAt ?? NEVER)) {
      this.isResuming = false;
      this.startsAt = null;
    }
    return startsAt !== this.startsAt || isResuming !== this.isResuming;
  }

  private get isAnyoneAway(): boolean {
    return this.state.players.some((player) => this.away.has(player));
  }

  private get countdownSeconds(): number {
    const { game, head, started } = this.state;
    return head.countdownSeconds || (started || game.clock === undefined ? 0 : USUAL_COUNTDOWN_SECONDS);
  }
}
