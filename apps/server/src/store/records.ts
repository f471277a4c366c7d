// What is stored of a match or a job. Users' databases hold these as JSON, so a change of shape needs a migration.
import type { Deck, Move, Rules } from "@deckwright/engine";

export type ClockKind = "REALTIME" | "MANUAL";
export type Custom = "SEED" | "DECKS" | "CARDS" | "SETTINGS";

/** All that is fixed when a match is created. */
export interface Head {
  readonly id: string;
  readonly game: string;
  readonly rulesVersion: number;
  readonly rules: Rules;
  readonly seed: string;
  /** As dealt, so that a change to dealing cannot alter a stored match. */
  readonly decks: readonly Deck[];
  readonly clock: ClockKind;
  /** Waits for its creator, even with every seat taken. */
  readonly paused: boolean;
  readonly listed: boolean;
  readonly custom: readonly Custom[];
  readonly turnSeconds: number | null;
  /** Before a real-time match starts or resumes. None if absent. */
  readonly countdownSeconds?: number;
  readonly code: string;
  /** The id that its first rematch will have, so that all who ask for one meet in it. */
  readonly rematchId: string;
  readonly creatorTokenHash: string;
  readonly createdAt: number;
}

export type Player =
  /** `deck` is the one that they brought, if any. */
  | { readonly kind: "person"; readonly profile: string; readonly tokenHash: string; readonly deck?: Deck }
  | { readonly kind: "bot"; readonly name: string };

export type Closure = "PLAYED" | "CANCELLED" | "ABANDONED" | "FAULT";

export type EntryBody =
  | { readonly kind: "seated"; readonly seat: number; readonly player: Player }
  | { readonly kind: "left"; readonly seat: number }
  /** A `deal` takes the place of the head's. */
  | { readonly kind: "started"; readonly deal?: Pick<Head, "seed" | "decks"> }
  | { readonly kind: "advanced" }
  | { readonly kind: "moved"; readonly move: Move; readonly hashBefore: number }
  /** After a fault, `moves` is how many of the stored ones were made. */
  | { readonly kind: "ended"; readonly closure: Closure; readonly winners: readonly number[]; readonly moves?: number };

/** One line of a match's journal. A match is its head with its entries applied in order. */
export type Entry = EntryBody & { readonly tick: number; readonly keyHash?: string };

export interface StoredMatch {
  readonly head: Head;
  readonly entries: readonly Entry[];
  /** The last tick that anyone can have been shown. */
  readonly horizon: number;
}

export type UnfinishedMatch = Pick<Head, "id" | "code">;

/** Written whole or not at all. */
export interface Change {
  readonly id: string;
  /** Only in a match's first change. */
  readonly head?: Head;
  /** The position of the first of `entries`. */
  readonly from: number;
  readonly entries: readonly Entry[];
  /** Removes all from that position on: a write that reported failure may have reached the disk even so. */
  readonly truncate: boolean;
  readonly horizon: number;
  readonly finishedAt: number | null;
}

export type JobStatus = "QUEUED" | "RUNNING" | "DONE" | "CANCELLED" | "TIMED_OUT" | "FAILED";

/** Where a job stands. The shape of `result` goes by the job's kind. */
export interface JobRecord {
  readonly id: string;
  readonly kind: string;
  readonly status: JobStatus;
  readonly played: number;
  readonly total: number;
  readonly result: object | null;
  readonly error: string | null;
}

export interface UnfinishedJob extends JobRecord {
  /** Runs that began, and that no orderly stop ended. */
  readonly starts: number;
}

export interface JobStore {
  add(job: JobRecord, options: object): Promise<void>;
  countStart(id: string, change: 1 | -1): Promise<void>;
  end(job: JobRecord, date: number): Promise<void>;
  /** Oldest first. */
  unfinished(): Promise<UnfinishedJob[]>;
  options(id: string): Promise<object>;
  ended(id: string): Promise<JobRecord | null>;
  /** Removes those that ended before the date, and all but the latest `kept`. */
  forget(date: number, kept: number): Promise<void>;
}

/** All that it takes and gives can pass between threads. */
export interface Database {
  readonly jobs: JobStore;
  /** False from a failed write until a trial write, which this makes, succeeds. */
  isWritable(): Promise<boolean>;
  /** In one transaction. Resolves once that would survive a power cut. */
  write(changes: readonly Change[]): Promise<void>;
  match(id: string): Promise<Omit<StoredMatch, "entries"> | null>;
  entries(id: string, from: number, count: number): Promise<Entry[]>;
  /** Once: the matches that were unfinished when it was opened, by fewest ticks to play back and then by age. */
  takeUnfinished(): Promise<UnfinishedMatch[]>;
  forgetFinishedBefore(date: number): Promise<void>;
  close(): Promise<void>;
}
