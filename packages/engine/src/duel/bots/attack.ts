import type { Action } from "../../core/game.ts";
import { HOLD, isCreature, placeOf, seatOf, targetOf } from "../actions.ts";
import { BREAKTHROUGH, DRAIN, GUARD, LETHAL, WARD } from "../keywords.ts";
import type { Kind } from "../kind.ts";
import type { CreatureView, DuelView, PlayerView } from "../view.ts";
import { lossWorth, WIN, woundWorth } from "./appraise.ts";
import { type Arsenal, burstOf } from "./burst.ts";

/** The worth of each point of attack taken off a board that could finish the bot next turn. */
const RELIEF = 2;

/** All the damage that the seat could still send at a player in this turn. */
function firepower(arsenal: Arsenal): number {
  let damage = burstOf(arsenal);
  for (const creature of arsenal.me.board) if (creature.ready) damage += creature.attack;
  return damage;
}

function inDanger(view: DuelView, me: PlayerView): boolean {
  let margin = me.health;
  for (const player of view.players) {
    for (const { attack, health, bits } of player.board) {
      if (player !== me) margin -= attack;
      else if ((bits & GUARD) !== 0) margin += health;
    }
  }
  return margin <= 0;
}

function healthAfter(victim: CreatureView, striker: CreatureView): number {
  if (striker.attack === 0 || (victim.bits & WARD) !== 0) return victim.health;
  return (striker.bits & LETHAL) !== 0 ? 0 : victim.health - striker.attack;
}

function fightLoss(victim: CreatureView, striker: CreatureView, kinds: readonly Kind[]): number {
  const bits = striker.attack > 0 ? victim.bits & ~WARD : victim.bits;
  return lossWorth(victim, kinds[victim.card], victim.attack, healthAfter(victim, striker), bits);
}

/** Goes for a kill when there is one; else takes the better of the best trade and a blow at a player. */
export function chooseAttack(view: DuelView, arsenal: Arsenal, actions: readonly Action[]): Action {
  const { me, kinds } = arsenal;
  const attacker = me.board[view.attacker ?? 0];
  const reach = firepower(arsenal);
  const danger = inDanger(view, me);
  const drained = (attacker.bits & DRAIN) !== 0 ? 0.5 * Math.min(attacker.attack, me.maxHealth - me.health) : 0;
  let best = HOLD;
  let most = 0;
  for (let i = 1; i < actions.length; i++) {
    const target = targetOf(actions[i]);
    const enemy = view.players[seatOf(target)];
    let gain = drained;
    if (isCreature(target)) {
      const defender = enemy.board[placeOf(target)];
      const dies = healthAfter(defender, attacker) <= 0;
      gain += fightLoss(defender, attacker, kinds) - fightLoss(attacker, defender, kinds);
      if (dies && danger) gain += RELIEF * defender.attack;
      // Someone has to start on a guard, or nothing behind it is ever reached.
      if ((defender.bits & GUARD) !== 0 && reach >= defender.health) gain += dies ? 2 : 1;
      if ((defender.bits & GUARD) !== 0 && dies && reach - attacker.attack >= enemy.health) gain += WIN / 2;
      if (dies && (attacker.bits & BREAKTHROUGH) !== 0)
        gain += woundWorth(enemy, Math.max(0, attacker.attack - defender.health));
    } else {
      gain += reach >= enemy.health ? WIN : woundWorth(enemy, attacker.attack);
    }
    if (gain > most) {
      most = gain;
      best = actions[i];
    }
  }
  return best;
}
