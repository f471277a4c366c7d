// What a viewer may know of a match. Cards are positions in the set.
import type { Duration } from "./abilities/tree.ts";
import type { Keyword } from "./keywords.ts";

/** Mana and draw need no choice, so a match rests only in the last two. With free phases it rests in `play`. */
export type Phase = "mana" | "draw" | "attack" | "play";

/** Something that a creature or player was given, and that can end or be silenced apart from its own numbers. */
export interface Modifier {
  readonly attack: number;
  readonly health: number;
  readonly bits: number;
  /** A position among the set's abilities: see `grantedAbility`. */
  readonly ability: number | null;
  /** The seat that gave it. */
  readonly giver: number;
  /** The ability is still the giver's. */
  readonly isAttached: boolean;
  /** The seat that a borrowed creature goes back to. */
  readonly returnsTo: number | null;
  readonly until: Duration | null;
}

/** What creatures and players have in common. */
export interface FighterView {
  readonly attack: number;
  readonly health: number;
  readonly maxHealth: number;
  readonly keywords: readonly Keyword[];
  /** The same keywords as bits. */
  readonly bits: number;
  /** It has yet to attack or hold. */
  readonly ready: boolean;
  /** Made in this turn. Counted only in a set with windfury. */
  readonly attacks: number;
  /** How many of its owner's turns must end before it can attack. */
  readonly frozenTurns: number;
  readonly modifiers: readonly Modifier[];
}

/** A weapon has the same shape, with its durability as `health`. */
export interface CreatureView extends FighterView {
  /** Counts creatures as they come into play. -1 for a weapon. */
  readonly id: number;
  readonly card: number;
  readonly seat: number;
  /** It came into play in this turn and has not attacked, so charge would ready it. */
  readonly fresh: boolean;
  /** Without auras and modifiers. */
  readonly ownAttack: number;
  readonly ownHealth: number;
  readonly ownBits: number;
  readonly silenced: boolean;
}

export interface PlayerView extends FighterView {
  /** Lost before health. */
  readonly armour: number;
  /** What is left to spend. */
  readonly mana: number;
  /** What their latest turn gave. */
  readonly turnMana: number;
  /** Mana gained or lost for every turn. */
  readonly crystals: number;
  /** Mana that their next turn will lack. */
  readonly overload: number;
  /** The damage that their empty deck last dealt. */
  readonly fatigue: number;
  readonly handSize: number;
  readonly deckSize: number;
  /** From the left, which is oldest first unless the set lets a player choose the place. */
  readonly board: readonly CreatureView[];
  readonly weapon: CreatureView | null;
  /** Oldest first. Each is null to all but its owner. */
  readonly secrets: readonly (number | null)[];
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
  /**
   * The place on the board of the creature that must now attack or hold, or `PLAYER_PLACE` for the player. In the play
   * phase it has charged. Always null with free phases.
   */
  readonly attacker: number | null;
  readonly players: readonly PlayerView[];
  /** By slot. Null for a spectator, as is `deck`. */
  readonly hand: readonly number[] | null;
  /** What is left of the viewer's deck, in the order of the set, which tells nothing of the draws. */
  readonly deck: readonly number[] | null;
  readonly winners: readonly number[] | null;
  /** By slot, what each card costs now. Only for a seat, in a set that can change a cost. */
  readonly costs?: readonly number[];
  /** By slot, the part of that which belongs to the card itself, or 0 past the list's end. Only with `costs`. */
  readonly costChanges?: readonly number[];
  /** The cards that the viewer has played in this turn. Only for a seat, in a set that asks. */
  readonly played?: readonly number[];
}
