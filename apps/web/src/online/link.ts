import { type GameEvent, games, type Rules } from "@deckwright/engine";
import { Listeners } from "../listeners.ts";
import { MAX_LOG } from "../session/session.ts";
import { ask, ServerError, serverErrorOf } from "./api.ts";
import { EVENTS, type MatchState, RULES, STATES } from "./operations.ts";
import type { ToldEvent } from "./served-games.ts";
import { Socket } from "./socket.ts";

const RETRY_MS = [250, 1000, 2000, 4000, 8000];

export interface NumberedEvent {
  readonly number: number;
  readonly event: GameEvent;
}

/** A state, with the events that led to it. */
export interface SeatView {
  readonly match: MatchState;
  readonly rules: Rules;
  /** The latest, oldest first. */
  readonly events: readonly NumberedEvent[];
  /** By `performance.now()`. */
  readonly receivedAt: number;
}

export interface LinkState {
  readonly seatView: SeatView | null;
  readonly isConnected: boolean;
  /** Why it is not. The link keeps trying if that is passing. */
  readonly fault: ServerError | null;
}

/** Follows one match as one viewer, across dropped connections and restarts of the server. */
export class Link {
  state: LinkState = { seatView: null, isConnected: false, fault: null };
  readonly listeners = new Listeners();
  private rules: Rules | null = null;
  private socket: Socket | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private events: NumberedEvent[] = [];
  /** The last event's number; "now" to go on from the next state, and null before the first. */
  private heard: number | "now" | null = null;
  /** States whose events are still on their way. A board would otherwise show an effect before its cause. */
  private early: Omit<SeatView, "events">[] = [];

  constructor(
    readonly id: string,
    readonly token: string | null,
  ) {}

  /** Returns a function that closes it. */
  open(): () => void {
    const onOnline = (): void => void (this.state.fault?.isPassing && this.connect());
    addEventListener("online", onOnline);
    void this.connect();
    return () => {
      removeEventListener("online", onOnline);
      this.disconnect();
    };
  }

  async connect(): Promise<void> {
    this.disconnect();
    const { id, token } = this;
    const socket: Socket = new Socket((error) => this.fail(socket, error));
    this.socket = socket;
    try {
      this.rules ??= ((await ask(RULES, { id })).match?.rules ?? null) as Rules | null;
      if (this.rules === null) throw new ServerError("NOT_FOUND", "No match has that id.");
    } catch (error) {
      return this.fail(socket, error instanceof ServerError ? error : serverErrorOf());
    }
    if (this.socket !== socket) return;
    const { rules } = this;
    let isFirst = true;
    socket.follow(STATES, { id, token }, ({ match }) => {
      if (isFirst) this.followEvents(socket, match);
      isFirst = false;
      this.early.push({ match, rules, receivedAt: performance.now() });
      this.show();
    });
  }

  private followEvents(socket: Socket, { game, lastEvent }: MatchState): void {
    // A game of turns has a log to read back, even after a reload.
    const builtIn = games.find(({ name }) => name === game);
    if (this.heard === "now" || builtIn?.clock !== undefined) {
      // In real time, what was missed is too old to animate.
      this.heard = lastEvent;
      this.events = [];
    }
    this.heard ??= Math.max(0, lastEvent - MAX_LOG);
    const variables = { id: this.id, token: this.token, after: this.heard, isHosted: builtIn === undefined };
    socket.follow(EVENTS, variables, ({ events: { number, data, text = null } }) => {
      // After a clean close, graphql-ws subscribes again by itself, with the first `after`.
      if (number <= Number(this.heard)) return;
      this.heard = number;
      const event: ToldEvent = { ...(data as GameEvent), toldAs: text };
      if (this.events.push({ number, event }) > 2 * MAX_LOG) this.events.shift();
      this.show();
    });
  }

  private show(): void {
    const ready = this.early.findLastIndex(({ match }) => match.lastEvent <= Number(this.heard));
    const latest = this.early.splice(0, ready + 1).at(-1);
    if (latest === undefined) return;
    const events = this.events.filter(({ number }) => number <= latest.match.lastEvent);
    this.failures = 0;
    this.update({ seatView: { ...latest, events }, isConnected: true, fault: null });
  }

  private fail(socket: Socket, fault: ServerError): void {
    if (this.socket !== socket) return;
    this.disconnect();
    const mustResync = fault.code === "RESYNC_REQUIRED";
    if (mustResync) this.heard = "now";
    if (mustResync || fault.isPassing) {
      const waitMs = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
      // Spread out, so that a restarted server is not met by everyone at once.
      this.retry = setTimeout(() => this.connect(), waitMs * (0.5 + Math.random() / 2));
    }
    this.update({ ...this.state, isConnected: false, fault: mustResync ? null : fault });
  }

  private disconnect(): void {
    const { socket } = this;
    this.socket = null;
    this.early = [];
    clearTimeout(this.retry);
    socket?.close();
  }

  private update(state: LinkState): void {
    this.state = state;
    this.listeners.tell();
  }
}
