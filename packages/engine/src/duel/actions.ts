// An action packs what is done, a hand slot and a target into one number.
import type { Action } from "../core/game.ts";

/** Nothing, a player, or a place on a board. */
export type Target = number;

export const NO_TARGET: Target = 0;
const FIRST_CREATURE = 32;
/** More than there can be on a table. */
export const TARGETS = 256;

export const playerTarget = (seat: number): Target => 1 + seat;
export const creatureTarget = (seat: number, place: number): Target => FIRST_CREATURE * (seat + 1) + place;
export const isCreature = (target: Target): boolean => target >= FIRST_CREATURE;
/** The player, or the creature's owner. */
export const seatOf = (target: Target): number => (isCreature(target) ? (target >> 5) - 1 : target - 1);
export const placeOf = (target: Target): number => target & (FIRST_CREATURE - 1);

export const END_TURN: Action = 0;
export const HOLD: Action = 1;
const FIRST_ATTACK = TARGETS;
const FIRST_PLAY = 2 * TARGETS;

export const attackAction = (target: Target): Action => FIRST_ATTACK + target;
export const playAction = (slot: number, target: Target): Action => FIRST_PLAY + slot * TARGETS + target;
export const isPlay = (action: Action): boolean => action >= FIRST_PLAY;
export const isAttack = (action: Action): boolean => action >= FIRST_ATTACK && action < FIRST_PLAY;
export const slotOf = (action: Action): number => Math.floor((action - FIRST_PLAY) / TARGETS);
export const targetOf = (action: Action): Target => action & (TARGETS - 1);

export interface DuelMove {
  readonly kind: "end" | "hold" | "attack" | "play";
  /** The hand slot of the card played. */
  readonly slot: number | null;
  /** A player, or with `place` the creature there on that player's board. */
  readonly target: { readonly seat: number; readonly place: number | null } | null;
}

/** Unpacks a legal action, for screens and bots. */
export function readDuelAction(action: Action): DuelMove {
  if (action === END_TURN || action === HOLD)
    return { kind: action === HOLD ? "hold" : "end", slot: null, target: null };
  const code = targetOf(action);
  const target = code === NO_TARGET ? null : { seat: seatOf(code), place: isCreature(code) ? placeOf(code) : null };
  return isPlay(action) ? { kind: "play", slot: slotOf(action), target } : { kind: "attack", slot: null, target };
}
