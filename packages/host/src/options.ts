// What a shell (the server, the page or the terminal) gives to a host, and what it hears back.
import {
  type Action,
  askBot,
  type Bot,
  decisionsFor,
  type Match,
  type Move,
  type Playback,
  type Table,
} from "@deckwright/engine";
import type { Clock } from "./clock.ts";

export interface BotRequest {
  readonly bot: string;
  readonly seat: number;
  /** The table's match, or a copy of it during `advance`. */
  readonly match: Match;
  /** The tick, or in a game of turns the number of moves so far. */
  readonly step: number;
}

/** Gives a bot's choice, at once or from another thread. In real time, null waits. */
export type BotAsker = (request: BotRequest) => Action | null | Promise<Action | null>;

/** Asks bots on this thread, with the random streams that they have in a batch. `bots` is by seat. Not for `advance`. */
export function inlineBots(table: Table, bots: readonly (Bot | null)[]): BotAsker {
  const decisions = decisionsFor(table.game, table.setup, table.match);
  return ({ seat }) => askBot(bots[seat] as Bot, decisions[seat], table.match);
}

/** A move that has been checked, and is yet to be made. */
export interface CheckedMove {
  readonly tick: number;
  readonly move: Move;
  readonly hashBefore: number;
}

/** The tick that a write of moves also stores: the last of an `advance`, or a new horizon. */
export interface Until {
  readonly advancedTo?: number;
  readonly horizon?: number;
}

/** Where a match is written before it changes. A write that rejects leaves the match as it was. */
export interface MatchStorage {
  /** No tick past this is played. Recovery plays up to it, so whatever anyone was shown happens again. */
  readonly horizon: number;
  /** Whether the queue holds any work. */
  readonly isBusy: boolean;
  /** Runs work after all earlier work, and says whether it succeeded. It never rejects. */
  enqueue(work: () => Promise<void>): Promise<boolean>;
  /** One write. `key` is the caller's, passed through. */
  writeMoves(moves: readonly CheckedMove[], key?: string, until?: Until): Promise<void>;
  writeHorizon(tick: number): Promise<void>;
}

/** A match's part of a thread that many share. One that cannot keep up on it runs slow. */
export interface Allowance {
  /** Whether a step may be taken now. */
  readonly hasTime: boolean;
  /** Resolves once it may. */
  wait(): Promise<void>;
  /** Notes what a step took. */
  spend(ms: number): void;
  /** For long work, before each step: gives a promise when others must go first. */
  giveWay(): Promise<void> | undefined;
}

export interface HostOptions {
  readonly table: Table;
  readonly clock: Clock;
  /** By seat: a bot's name, or null for a person. By default there are no bots. */
  readonly bots?: readonly (string | null)[];
  readonly askBot?: BotAsker;
  /** In real time, hold each tick until the bots have answered. Otherwise a slow bot plays late, as a person would. */
  readonly waitsForBots?: boolean;
  /** In a game of turns, the least time before a bot's move, so that people can follow. */
  readonly botPauseMs?: number;
  /** In a game of turns, a person's time for each decision. */
  readonly turnMs?: number | null;
  /** A seat that times out once the match has this many moves resigns. */
  readonly maxMoves?: number;
  /** Time moves nothing: ticks come from `advance`, and bots' turns from `playBots`. */
  readonly isManual?: boolean;
  /** Shows this replay of the table in place of live play. */
  readonly playback?: Playback;
  readonly storage?: MatchStorage;
  readonly allowance?: Allowance;
  /** Whether an error, such as a shutdown's, leaves the match unharmed. */
  isHarmless?(error: unknown): boolean;
  readonly monitor?: { ticked(lateMs: number): void; skipped(ticks: number): void };
}

export interface HostListener {
  /** Just before a move is made, or with null before a tick. */
  before?(move: Move | null): void;
  /** After a tick, or after a move or the end of an `advance`. */
  changed?(cause: "tick" | "change"): void;
  failed?(error: unknown): void;
}
