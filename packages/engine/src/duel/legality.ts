import { illegal, MATCH_OVER, NOT_YOUR_TURN, type Refusal } from "../core/act.ts";
import type { Action } from "../core/game.ts";
import {
  attackAction,
  END_TURN,
  HOLD,
  isAttack,
  isCreature,
  isPlay,
  NO_TARGET,
  placeOf,
  playAction,
  seatOf,
  slotOf,
  type Target,
  targetOf,
} from "./actions.ts";
import { Aim, NO_CHOICE } from "./effect.ts";
import { GUARD } from "./keywords.ts";
import type { Player } from "./player.ts";
import { type DuelState, NO_ATTACKER } from "./state.ts";
import { choicesOf, isEnemy, listAttacks, listChoices, type NumberList } from "./targets.ts";

const NO_SUCH_ACTION = illegal("There is no such action.");
const MUST_ATTACK_OR_HOLD = illegal("A creature must first attack or hold.");
const NO_ONE_TO_ATTACK_WITH = illegal("No creature can attack now. Play a card, or end the turn.");
const NOT_AN_ENEMY = illegal("Attack an opponent, or a creature of theirs.");
const GUARDED = illegal("A guard is in the way: attack a guard.");
const NO_SUCH_CARD = illegal("There is no card in that slot of your hand.");
const BOARD_FULL = illegal("You have no room in play for another creature.");
const NEEDS_NO_TARGET = illegal("That card takes no target.");
const NOTHING_TO_CHOOSE = illegal("That spell has nothing to choose.");

const CHOICES: Readonly<Record<number, string>> = {
  [Aim.opponent]: "an opponent",
  [Aim.friend]: "one of your creatures",
  [Aim.enemy]: "an enemy creature",
  [Aim.any]: "an opponent or an enemy creature",
};

/** It has no branch on a card's cost, which no processor could predict. */
function listSimplePlays({ hand, mana }: Player, costs: Int32Array, list: NumberList): void {
  const { items } = list;
  let { length } = list;
  for (let slot = 0; slot < hand.length; slot++) {
    items[length] = playAction(slot, NO_TARGET);
    // The sign bit: 1 if the mana covers the cost.
    length += (costs[hand[slot]] - mana - 1) >>> 31;
  }
  list.length = length;
}

function listPlays(state: DuelState, { seat, hand, mana }: Player, full: boolean, list: NumberList): void {
  for (let slot = 0; slot < hand.length; slot++) {
    const kind = state.kinds[hand[slot]];
    if (kind.cost > mana || (full && !kind.isSpell)) continue;
    const { choice } = kind.onPlay;
    const before = list.length;
    listChoices(state, seat, choice, playAction(slot, NO_TARGET), list);
    if (list.length === before && (choice === NO_CHOICE || !kind.isSpell)) list.push(playAction(slot, NO_TARGET));
  }
}

/** Holding or ending the turn comes first. */
export function listActions(state: DuelState, list: NumberList): void {
  if (state.attacker !== NO_ATTACKER) {
    list.push(HOLD);
    listAttacks(state, state.turn, attackAction(NO_TARGET), list);
    return;
  }
  list.push(END_TURN);
  const player = state.players[state.turn];
  const full = player.board.length >= state.rules.settings.boardLimit;
  if (!state.set.playsAreSimple) listPlays(state, player, full, list);
  else if (!full) listSimplePlays(player, state.set.costs, list);
}

function checkAttack(state: DuelState, target: Target): Refusal | null {
  if (!isEnemy(state, state.turn, target)) return NOT_AN_ENEMY;
  const enemy = state.players[seatOf(target)];
  const onGuard = isCreature(target) && (enemy.board[placeOf(target)].bits & GUARD) !== 0;
  return !onGuard && enemy.guarded ? GUARDED : null;
}

function checkPlay(state: DuelState, slot: number, target: Target): Refusal | null {
  const { hand, mana, board } = state.players[state.turn];
  if (slot >= hand.length) return NO_SUCH_CARD;
  const { cost, isSpell, onPlay } = state.kinds[hand[slot]];
  if (cost > mana) return illegal(`That card costs ${cost} mana, and you have ${mana}.`);
  if (!isSpell && board.length >= state.rules.settings.boardLimit) return BOARD_FULL;
  if (onPlay.choice === NO_CHOICE) return target === NO_TARGET ? null : NEEDS_NO_TARGET;
  const targets = choicesOf(state, state.turn, onPlay.choice);
  if (targets.length === 0) return isSpell ? NOTHING_TO_CHOOSE : target === NO_TARGET ? null : NEEDS_NO_TARGET;
  return targets.includes(target) ? null : illegal(`That card must choose ${CHOICES[onPlay.choice]}.`);
}

export function checkAction(state: DuelState, seat: number, action: Action): Refusal | null {
  if (state.outcome !== null) return MATCH_OVER;
  if (seat !== state.turn) return NOT_YOUR_TURN;
  const attacking = state.attacker !== NO_ATTACKER;
  if (!Number.isSafeInteger(action)) return NO_SUCH_ACTION;
  if (action === HOLD || isAttack(action)) {
    if (!attacking) return NO_ONE_TO_ATTACK_WITH;
    return action === HOLD ? null : checkAttack(state, targetOf(action));
  }
  if (action !== END_TURN && !isPlay(action)) return NO_SUCH_ACTION;
  if (attacking) return MUST_ATTACK_OR_HOLD;
  return action === END_TURN ? null : checkPlay(state, slotOf(action), targetOf(action));
}
