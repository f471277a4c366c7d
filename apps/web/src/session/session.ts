// All that a board knows of a match. A match against bots, an online one and a replay each supply it.
import type { Action, Game, GameEvent, Rules } from "@deckwright/engine";
import { useCallback, useSyncExternalStore } from "react";

/** What the screens need of a game. A hosted one's code stays on the server, which tells this much of it. */
export interface GameInfo
  extends Pick<Game, "name" | "title" | "players" | "settings" | "presets" | "endings" | "narrate" | "viewFields"> {
  readonly clock?: { readonly tickMs: number };
}

export interface Seat {
  /** Different for each seat. */
  readonly name: string;
  readonly emblem: string;
  readonly isBot: boolean;
}

export interface LogEntry<E extends GameEvent = GameEvent> {
  /** Rises through a session, so a board can tell which events it has already shown. */
  readonly number: number;
  readonly event: E;
  /** Null for an event that is not worth a line. */
  readonly text: string | null;
}

export interface Outcome {
  /** None if the match was given up before it was decided. */
  readonly winners: readonly number[];
  /** A sentence on how it ended, or null. */
  readonly cause: string | null;
}

/** Plain data that never changes: each change makes a new one. */
export interface Frame<V = unknown, E extends GameEvent = GameEvent> {
  /** The engine's view for the session's seat. Real-time frames may skip ticks, or in a replay go back. */
  readonly view: V;
  readonly seats: readonly Seat[];
  /** In a game of turns, what the viewer may do now. */
  readonly actions: readonly Action[];
  /** In a hosted game: those actions in words, and the seat that must act. */
  readonly labels?: readonly string[];
  readonly turn?: number | null;
  /** The player has resigned or fallen, whether or not the others play on. */
  readonly isOut: boolean;
  /** The latest events, oldest first. */
  readonly log: readonly LogEntry<E>[];
  /** Ticks to each tick's worth of real time: 0 while the match stands. */
  readonly speed: number;
  /** By `performance.now()`: when the turn timer runs out. */
  readonly deadline: number | null;
  readonly outcome: Outcome | null;
}

export const MAX_LOG = 300;

export interface Session<R extends Rules = Rules, V = unknown, E extends GameEvent = GameEvent> {
  readonly game: GameInfo;
  readonly rules: R;
  /** Whose view it is, or null for a spectator's. */
  readonly seat: number | null;
  /** False for a spectator, and in a replay. */
  readonly canAct: boolean;
  frame(): Frame<V, E>;
  /** Returns a function that stops the calls. */
  subscribe(onFrame: () => void): () => void;
  /** Gives the reason if it was refused, for the board to show where it happened. It never rejects. */
  act(action: Action): Promise<string | null>;
}

export function useFrame<V, E extends GameEvent>(session: Session<Rules, V, E>): Frame<V, E> {
  const subscribe = useCallback((onFrame: () => void) => session.subscribe(onFrame), [session]);
  return useSyncExternalStore(subscribe, () => session.frame());
}
