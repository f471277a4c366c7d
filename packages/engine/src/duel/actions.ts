// An action packs what is done, a hand slot, a target, a place and a mode into one number.
import type { Action } from "../core/game.ts";

/** Nothing, a player, or a place on a board. */
export type Target = number;

export const NO_TARGET: Target = 0;
const FIRST_CREATURE = 32;
const TARGETS = 256;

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
const PLACE_SHIFT = 14;
const MODE_SHIFT = 19;
const DEED_MASK = 16_383;
export const MAX_MODES = 4;
/** More than any action. */
export const ACTIONS = MAX_MODES << MODE_SHIFT;

/** An action that names no place: the attacker whose turn it is, or the right end of the board. */
export const NO_PLACE = -1;
/** Stands for the player among a board's attackers. No board is this wide. */
export const PLAYER_PLACE = 30;

export const attackAction = (target: Target, attacker: number = NO_PLACE): Action =>
  FIRST_ATTACK + target + ((attacker + 1) << PLACE_SHIFT);
export const playAction = (slot: number, target: Target, place: number = NO_PLACE, mode = 0): Action =>
  FIRST_PLAY + slot * TARGETS + target + ((place + 1) << PLACE_SHIFT) + (mode << MODE_SHIFT);
export const isPlay = (action: Action): boolean => (action & DEED_MASK) >= FIRST_PLAY;
export const isAttack = (action: Action): boolean => (action & DEED_MASK) >> 8 === 1;
export const slotOf = (action: Action): number => ((action & DEED_MASK) - FIRST_PLAY) >> 8;
export const targetOf = (action: Action): Target => action & (TARGETS - 1);
/** The attacker's place, or where a creature enters. */
export const ownPlaceOf = (action: Action): number => ((action >> PLACE_SHIFT) & 31) - 1;
export const modeOf = (action: Action): number => action >> MODE_SHIFT;

export interface DuelMove {
  readonly kind: "end" | "hold" | "attack" | "play";
  /** The hand slot of the card played. */
  readonly slot: number | null;
  /** A player, or with `place` the creature there on that player's board. */
  readonly target: { readonly seat: number; readonly place: number | null } | null;
  /** With free phases: the place of the creature that attacks, or "player". */
  readonly attacker?: number | "player";
  /** Where a creature enters, if not at the right. */
  readonly place?: number;
  /** Which of a card's modes, if not the first. */
  readonly mode?: number;
}

/** Unpacks a legal action, for screens and bots. */
export function readDuelAction(action: Action): DuelMove {
  if (action === END_TURN || action === HOLD)
    return { kind: action === HOLD ? "hold" : "end", slot: null, target: null };
  const [code, place, mode] = [targetOf(action), ownPlaceOf(action), modeOf(action)];
  const target = code === NO_TARGET ? null : { seat: seatOf(code), place: isCreature(code) ? placeOf(code) : null };
  if (isPlay(action)) {
    return {
      kind: "play",
      slot: slotOf(action),
      target,
      ...(place !== NO_PLACE && { place }),
      ...(mode > 0 && { mode }),
    };
  }
  return {
    kind: "attack",
    slot: null,
    target,
    ...(place !== NO_PLACE && { attacker: place === PLAYER_PLACE ? "player" : place }),
  };
}

/** Actions in a store that is used again and again, as a list of them is made for nearly every step. */
export class ActionList {
  length = 0;
  /** Always longer than a hand. */
  items = new Int32Array(1024);

  clear(): this {
    this.length = 0;
    return this;
  }

  push(action: Action): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = action;
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.length);
    larger.set(this.items);
    this.items = larger;
  }

  has(action: Action): boolean {
    for (let i = 0; i < this.length; i++) if (this.items[i] === action) return true;
    return false;
  }

  toArray(): Action[] {
    const array: Action[] = [];
    for (let i = 0; i < this.length; i++) array.push(this.items[i]);
    return array;
  }
}
