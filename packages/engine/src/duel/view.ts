// What a viewer may know of a match. Cards are positions in the set.
import type { Keyword } from "./keywords.ts";

/** Mana and draw need no choice, so a match rests only in the last two. */
export type Phase = "mana" | "draw" | "attack" | "play";

export interface CreatureView {
  /** Counts creatures as they come into play. */
  readonly id: number;
  readonly card: number;
  readonly seat: number;
  readonly attack: number;
  readonly health: number;
  readonly maxHealth: number;
  readonly keywords: readonly Keyword[];
  /** The same keywords as bits. */
  readonly bits: number;
  /** It has yet to attack or hold. */
  readonly ready: boolean;
  /** It came into play in this turn and has not attacked, so charge would ready it. */
  readonly fresh: boolean;
}

export interface PlayerView {
  readonly health: number;
  readonly maxHealth: number;
  /** What is left of `turnMana`. */
  readonly mana: number;
  /** What their latest turn gave. */
  readonly turnMana: number;
  /** The damage that their empty deck last dealt. */
  readonly fatigue: number;
  readonly handSize: number;
  readonly deckSize: number;
  /** Oldest first. */
  readonly board: readonly CreatureView[];
  readonly graveyard: readonly number[];
  /** The player is in the graveyard. */
  readonly fallen: boolean;
}

export interface DuelView {
  readonly seat: number | null;
  /** The seat whose turn it is. */
  readonly turn: number;
  /** Counts every player's turns, from 1. */
  readonly turnNumber: number;
  /** Counts the times that play has come round, from 1. */
  readonly round: number;
  readonly phase: Phase;
  /** The place on the board of the creature that must now attack or hold. In the play phase it has charged. */
  readonly attacker: number | null;
  readonly players: readonly PlayerView[];
  /** By slot. Null for a spectator, as is `deck`. */
  readonly hand: readonly number[] | null;
  /** What is left of the viewer's deck, in the order of the set, which tells nothing of the draws. */
  readonly deck: readonly number[] | null;
  readonly winners: readonly number[] | null;
}
