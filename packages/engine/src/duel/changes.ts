// The small changes that fights and effects are made of.

import { isCreature, placeOf, seatOf, type Target } from "./actions.ts";
import type { DuelEnding } from "./events.ts";
import { BREAKTHROUGH, CHARGE, DRAIN, LETHAL, WARD } from "./keywords.ts";
import type { Kind } from "./kind.ts";
import { Creature, type Player } from "./player.ts";
import type { DuelState } from "./state.ts";

/** Buffs stop here, so that no loop of them can overflow an integer. */
export const MAX_STAT = 1_000_000;

export function hurtPlayer(state: DuelState, player: Player, amount: number, cause: DuelEnding = "damage"): void {
  if (amount <= 0 || player.health <= 0) return;
  player.health -= amount;
  player.hurtBy = cause;
  if (player.health <= 0) state.anyDown = true;
  if (state.events.watched) state.tell({ type: "damaged", who: player.who, amount, health: player.health });
}

/** Says whether any damage was dealt. */
export function hurtCreature(state: DuelState, creature: Creature, amount: number): boolean {
  if (amount <= 0) return false;
  if ((creature.bits & WARD) !== 0) {
    creature.bits &= ~WARD;
    if (state.events.watched) state.tell({ type: "warded", who: creature.who });
    return false;
  }
  creature.health -= amount;
  if (state.events.watched) state.tell({ type: "damaged", who: creature.who, amount, health: creature.health });
  return true;
}

export function heal(state: DuelState, patient: Player | Creature, most: number): void {
  const amount = Math.min(most, patient.maxHealth - patient.health);
  if (amount <= 0 || patient.health <= 0) return;
  patient.health += amount;
  if (state.events.watched) state.tell({ type: "healed", who: patient.who, amount, health: patient.health });
}

export function buff(state: DuelState, creature: Creature, attack: number, health: number): void {
  const gained = Math.min(health, MAX_STAT - creature.maxHealth);
  creature.attack = Math.min(MAX_STAT, Math.max(0, creature.attack + attack));
  creature.maxHealth += gained;
  creature.health += gained;
  tellChange(state, creature);
}

export function grant(state: DuelState, creature: Creature, bits: number): void {
  creature.bits |= bits;
  if ((bits & CHARGE) !== 0 && creature.fresh) creature.ready = true;
  tellChange(state, creature);
}

export function strip(state: DuelState, creature: Creature, bits: number): void {
  creature.bits &= ~bits;
  if ((bits & CHARGE) !== 0 && creature.fresh) creature.ready = false;
  tellChange(state, creature);
}

function tellChange(state: DuelState, creature: Creature): void {
  if (!state.events.watched) return;
  const { who, attack, health, keywords } = creature;
  state.tell({ type: "changed", who, attack, health, keywords });
}

export function draw(state: DuelState, player: Player): void {
  const { seat } = player;
  if (player.health <= 0) return;
  if (player.deck.length === 0) {
    player.fatigue++;
    if (state.events.watched) state.tell({ type: "fatigue", seat, damage: player.fatigue });
    hurtPlayer(state, player, player.fatigue, "fatigue");
    return;
  }
  const card = player.takeFromDeck();
  if (player.hand.length >= state.rules.settings.handLimit) {
    player.graveyard.push(card);
    if (state.events.watched) state.tell({ type: "burned", seat, card });
    return;
  }
  player.hand.push(card);
  state.events.drew(seat, card);
  if (!state.events.watched) return;
  state.tell({ type: "drew", seat });
  state.tell({ type: "got", seat, card }, seat);
}

export function enterPlay(state: DuelState, player: Player, kind: Kind): Creature {
  const creature = new Creature(kind, player.seat, state.nextCreatureId++);
  creature.fresh = player.seat === state.turn;
  creature.ready = creature.fresh && (kind.bits & CHARGE) !== 0;
  player.board.push(creature);
  return creature;
}

/** Moves a player's dead creatures to the graveyard, oldest first, and queues their death effects. */
export function buryDead(state: DuelState, { board, graveyard }: Player): void {
  let kept = 0;
  for (let i = 0; i < board.length; i++) {
    const creature = board[i];
    if (creature.health > 0) {
      board[kept++] = creature;
      continue;
    }
    graveyard.push(creature.card);
    if (creature.kind.onDeath.effects.length > 0) state.dying.push(creature);
    if (state.events.watched) state.tell({ type: "died", who: creature.who });
  }
  while (board.length > kept) board.pop();
}

function strike(state: DuelState, striker: Creature, victim: Creature): boolean {
  const dealt = hurtCreature(state, victim, striker.attack);
  if (dealt && (striker.bits & LETHAL) !== 0) victim.health = Math.min(victim.health, 0);
  return dealt;
}

export function attack(state: DuelState, attacker: Creature, target: Target): void {
  const owner = state.players[attacker.seat];
  const enemy = state.players[seatOf(target)];
  const defender = isCreature(target) ? enemy.board[placeOf(target)] : null;
  if (state.events.watched) state.tell({ type: "attacked", who: attacker.who, target: (defender ?? enemy).who });
  attacker.fresh = false;
  let dealt = true;
  if (defender === null) {
    hurtPlayer(state, enemy, attacker.attack);
  } else {
    const excess = attacker.attack - defender.health;
    dealt = strike(state, attacker, defender);
    strike(state, defender, attacker);
    if (dealt && (attacker.bits & BREAKTHROUGH) !== 0) hurtPlayer(state, enemy, excess);
  }
  if (dealt && (attacker.bits & DRAIN) !== 0) heal(state, owner, attacker.attack);
  if (attacker.health <= 0) buryDead(state, owner);
  if (defender !== null && defender.health <= 0) buryDead(state, enemy);
}
