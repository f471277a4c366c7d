// The one match against bots that each game keeps. The first screen reads it, so this must not import the engine.
import type { Player } from "../session/seats.ts";
import { recall } from "../storage/local.ts";

/** What is needed to deal a match of the lab's set again. */
export interface Playtest {
  /** Which set it was, and the lab's rules for it at the time. */
  readonly terms: string;
  /** The match's own, as typed. */
  readonly settings: Readonly<Record<string, string>>;
}

export interface KeptMatch {
  /** The players. */
  readonly sitters: readonly Player[];
  readonly replay: string;
  /** For the person: bots may still be playing it out. */
  readonly isOver: boolean;
  /** Its key among the finished matches. Release 0.1.0 kept none. */
  readonly id?: string;
  readonly isShelved?: boolean;
  readonly playtest?: Playtest;
}

/** Unchecked, as it may be damaged. */
export const keptMatch = (game: string): Partial<KeptMatch> | null =>
  recall(`match.${game}`) as Partial<KeptMatch> | null;

export const isUnfinished = (game: string): boolean => keptMatch(game)?.isOver === false;
