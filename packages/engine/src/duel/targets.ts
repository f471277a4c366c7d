import { creatureTarget, isCreature, placeOf, playerTarget, seatOf, TARGETS, type Target } from "./actions.ts";
import { Aim, type Choice, NO_CHOICE } from "./effect.ts";
import { GUARD } from "./keywords.ts";
import type { DuelState } from "./state.ts";

/** Whole numbers in a store that is used again and again, as a list of actions is made for nearly every step. */
export class NumberList {
  length = 0;
  readonly items: Int32Array;

  /** `capacity` must exceed the length of any list. */
  constructor(capacity: number) {
    this.items = new Int32Array(capacity);
  }

  clear(): this {
    this.length = 0;
    return this;
  }

  at(index: number): number {
    return this.items[index];
  }

  push(item: number): void {
    this.items[this.length++] = item;
  }

  toArray(): number[] {
    const array: number[] = [];
    for (let i = 0; i < this.length; i++) array.push(this.items[i]);
    return array;
  }
}

const choices = new NumberList(TARGETS);

/** Adds `base` plus each target that the seat could choose to the list. */
export function listChoices(state: DuelState, seat: number, choice: Choice, base: number, list: NumberList): void {
  if (choice === NO_CHOICE) return;
  for (let other = 0; other < state.players.length; other++) {
    const { fallen, board } = state.players[other];
    if (fallen || (other === seat) !== (choice === Aim.friend)) continue;
    if (choice === Aim.opponent || choice === Aim.any) list.push(base + playerTarget(other));
    if (choice === Aim.opponent) continue;
    for (let place = 0; place < board.length; place++) list.push(base + creatureTarget(other, place));
  }
}

export function choicesOf(state: DuelState, seat: number, choice: Choice): Target[] {
  listChoices(state, seat, choice, 0, choices.clear());
  return choices.toArray();
}

/** Adds `base` plus each target that the seat's creatures may attack to the list. */
export function listAttacks(state: DuelState, seat: number, base: number, list: NumberList): void {
  for (let other = 0; other < state.players.length; other++) {
    const player = state.players[other];
    if (other === seat || player.fallen) continue;
    const { guarded, board } = player;
    if (!guarded) list.push(base + playerTarget(other));
    for (let place = 0; place < board.length; place++) {
      if (!guarded || (board[place].bits & GUARD) !== 0) list.push(base + creatureTarget(other, place));
    }
  }
}

/** Whether the target is a standing opponent, or a creature of theirs. */
export function isEnemy({ players }: DuelState, seat: number, target: Target): boolean {
  const other = seatOf(target);
  if (other < 0 || other >= players.length || other === seat || players[other].fallen) return false;
  return !isCreature(target) || placeOf(target) < players[other].board.length;
}
