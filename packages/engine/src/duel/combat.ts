import { isCreature, placeOf, seatOf, type Target } from "./actions.ts";
import { buryDead, heal, hurtCreature, hurtPlayer } from "./changes.ts";
import type { Creature } from "./creature.ts";
import { BREAKTHROUGH, DRAIN, LETHAL } from "./keywords.ts";
import type { DuelState } from "./state.ts";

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
