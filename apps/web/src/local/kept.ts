// The one match against bots that each game keeps. The first screen reads it, so this must not import the engine.
import type { Player } from "../session/seats.ts";
import { recall } from "../storage.ts";

export interface KeptMatch {
  /** The players. */
  readonly sitters: readonly Player[];
  readonly replay: string;
  /** For the person: bots may still be playing it out. */
  readonly isOver: boolean;
  /** Its key among the finished matches. Release 0.1.0 kept none. */
  readonly id?: string;
  readonly isShelved?: boolean;
}

/** Unchecked, as it may be damaged. */
export const keptMatch = (game: string): Partial<KeptMatch> | null =>
  recall(`match.${game}`) as Partial<KeptMatch> | null;

export const isUnfinished = (game: string): boolean => keptMatch(game)?.isOver === false;
