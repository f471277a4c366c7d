import { type Action, defaultBotName, MATCH_OVER, type Move, NOT_YOUR_TURN, requireWhole } from "@deckwright/engine";
import { ApiError, requireWithin } from "../api-error.ts";
import { actionOf } from "./actions.ts";
import type { Role, SeatView } from "./feed.ts";
import type { Room } from "./room.ts";
import { checkBot } from "./rule-book.ts";
import { seatingEntries, waitForOpponents } from "./seating.ts";
import { hashKey, hashToken, MAX_KEY_LENGTH } from "./secrets.ts";
import { startEntry } from "./terms.ts";

const MAX_QUEUED = 100;
/** Each is stored, so after this many the next cancels the match. */
const MAX_DEPARTURES = 100;

export type Key = string | null | undefined;

/** Someone with a good token, and all that they can do. Each command gives the view that follows, or an ApiError. */
export class Participant implements Role {
  private constructor(
    readonly room: Room,
    readonly token: string,
    private readonly tokenHash: string,
    readonly isCreator: boolean,
    private readonly client: string,
  ) {}

  /** Null for a token that is not of this room. */
  static of(room: Room, token: string, client: string): Participant | null {
    const hash = hashToken(token);
    const participant = new Participant(room, token, hash, room.state.head.creatorTokenHash === hash, client);
    return participant.hasLeft && !room.state.departed.includes(hash) ? null : participant;
  }

  /** Looked up each time, as the seat may be given up while a command waits. */
  get seat(): number | null {
    const { players } = this.room.state;
    const seat = players.findIndex((player) => player?.kind === "person" && player.tokenHash === this.tokenHash);
    return seat < 0 ? null : seat;
  }

  /** Such a token can only watch. */
  get hasLeft(): boolean {
    return this.seat === null && !this.isCreator;
  }

  get seatView(): SeatView {
    return this.room.feed.seatView(this);
  }

  /** `action` is the game's own number, or the id of an offer. */
  act(action: Action | string, key?: Key): Promise<SeatView> {
    return this.command(key, (keyHash) => {
      const { room } = this;
      const seat = this.requireSeat();
      this.requireRested();
      this.requireStarted();
      if ((room.state.table.match.turn?.() ?? seat) !== seat)
        throw new ApiError("NOT_YOUR_TURN", NOT_YOUR_TURN.message);
      return this.move(
        { kind: "act", seat, action: typeof action === "string" ? actionOf(room, seat, action) : action },
        keyHash,
      );
    });
  }

  setDial(name: string, value: number, key?: Key): Promise<SeatView> {
    return this.command(key, (keyHash) => {
      this.requireCreator(`set ${name}`);
      const move: Move = { kind: "dial", name, value };
      const refusal = this.room.state.table.check(move);
      if (refusal !== null) throw new ApiError("BAD_USER_INPUT", refusal.message);
      return this.move(move, keyHash);
    });
  }

  /** A game of turns has no ticks, so there it only waits until no bot is to move. */
  async advance(ticks: number, key?: Key): Promise<SeatView> {
    const { room } = this;
    this.requireCreator("advance the clock");
    if (room.state.head.clock !== "MANUAL") {
      throw new ApiError("FORBIDDEN", "This match runs in real time. Only one with a MANUAL clock can be advanced.");
    }
    requireWithin(ticks, room.services.limits.ticksPerAdvance, "ticks in one advance");
    requireWhole("ticks", ticks, 1, room.services.limits.ticksPerAdvance);
    if (room.state.game.clock === undefined) {
      await room.playBots();
      return this.seatView;
    }
    return this.command(key, async (keyHash) => {
      this.requireStarted();
      this.requireRested();
      await room.host.advance(ticks, keyHash);
    });
  }

  /** Before the start a guest leaves their seat open, and the creator cancels the match. */
  resign(key?: Key): Promise<SeatView> {
    return this.command(key, (keyHash) => {
      const { room, seat } = this;
      const { started, departed } = room.state;
      const mayLeave = !started && !this.isCreator && departed.length < MAX_DEPARTURES;
      if (seat !== null && mayLeave) return room.record({ kind: "left", seat, keyHash });
      if (seat === null || !started) return room.end("CANCELLED", keyHash);
      return room.play({ kind: "resign", seat }, keyHash);
    });
  }

  /** Says that a player is here. The creator starts a match that was made paused, or a game of turns that waits. */
  start(key?: Key): Promise<SeatView> {
    return this.command(key, async (keyHash) => {
      const { state, attendance } = this.room;
      const { started, openSeats, game } = state;
      if (started || (attendance.isGathering && (game.clock !== undefined || !this.isCreator))) return;
      this.requireCreator("start it");
      if (openSeats.length > 0) throw new ApiError("ILLEGAL_ACTION", "A seat is open. Wait, or fill it with a bot.");
      await this.room.record({ ...startEntry(state), keyHash });
    });
  }

  async fillSeats(bot?: string | null, key?: Key): Promise<SeatView> {
    const { state, services } = this.room;
    const name = checkBot(services.book.withBots(state.game), bot ?? defaultBotName(state.game), services.limits);
    return this.command(key, async (keyHash) => {
      this.requireCreator("fill its seats");
      if (state.openSeats.length === 0) throw new ApiError("ILLEGAL_ACTION", "No seat is open.");
      const [first, ...rest] = seatingEntries(
        this.room,
        state.openSeats.map((seat) => [seat, { kind: "bot", name }]),
      );
      await this.room.record({ ...first, keyHash }, ...rest);
    });
  }

  private async command(key: Key, operation: (keyHash?: string) => Promise<void>): Promise<SeatView> {
    const { room } = this;
    requireWithin(key?.length ?? 0, MAX_KEY_LENGTH, "characters in a key");
    requireWithin(room.pending + 1, MAX_QUEUED, "requests waiting on one match");
    const keyHash = typeof key === "string" ? hashKey(this.token, key) : undefined;
    await room.run(async () => {
      room.greet(this.seat);
      if (keyHash !== undefined && room.state.keyHashes.has(keyHash)) return;
      if (room.isOver) throw new ApiError("MATCH_OVER", MATCH_OVER.message);
      if (this.hasLeft) throw new ApiError("FORBIDDEN", "You have left this match.");
      room.lastClient = this.client;
      await operation(keyHash);
    });
    await waitForOpponents(room);
    return this.seatView;
  }

  private move(move: Move, keyHash?: string): Promise<void> {
    const { state, services } = this.room;
    requireWithin(state.table.steps.length + 1, services.limits.movesPerMatch, "moves in a match");
    return this.room.play(move, keyHash);
  }

  private requireSeat(): number {
    if (this.seat === null) throw new ApiError("FORBIDDEN", "This token has no seat: bots play every one.");
    return this.seat;
  }

  private requireCreator(deed: string): void {
    if (!this.isCreator) throw new ApiError("FORBIDDEN", `Only the match's creator may ${deed}.`);
  }

  private requireRested(): void {
    const { state, services } = this.room;
    if (state.isModule) services.accounts.requireRested(this.client, services.clock.now());
  }

  private requireStarted(): void {
    if (!this.room.state.started) throw new ApiError("ILLEGAL_ACTION", "The match has not started.");
  }
}
