import type { Action } from "../../core/game.ts";
import { HOLD, isCreature, placeOf, seatOf, targetOf } from "../actions.ts";
import { Aim, Verb } from "../effect.ts";
import { BREAKTHROUGH, CHARGE, DRAIN, GUARD, LETHAL, WARD } from "../keywords.ts";
import type { Kind } from "../kind.ts";
import type { CreatureView, DuelView, PlayerView } from "../view.ts";
import { lossWorth, WIN, woundWorth } from "./appraise.ts";

/** The worth of each point of attack taken off a board that could finish the bot next turn. */
const RELIEF = 2;

/** The damage that a card can deal to an opponent in the turn that it is played. */
export function reachOf(kind: Kind): number {
  let damage = (kind.bits & CHARGE) !== 0 ? kind.attack : 0;
  if (kind.onPlay.choice === Aim.enemy) return damage;
  for (const { verb, aim, amount } of kind.onPlay.effects) {
    if (verb === Verb.damage && (aim === Aim.opponent || aim === Aim.any)) damage += amount;
  }
  return damage;
}

/** All the damage that the seat could still send at a player in this turn. */
function firepower(me: PlayerView, hand: readonly number[], kinds: readonly Kind[]): number {
  let damage = 0;
  let { mana } = me;
  for (const creature of me.board) if (creature.ready) damage += creature.attack;
  for (const card of hand) {
    const kind = kinds[card];
    const reach = kind.cost <= mana ? reachOf(kind) : 0;
    damage += reach;
    if (reach > 0) mana -= kind.cost;
  }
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
export function chooseAttack(view: DuelView, seat: number, actions: readonly Action[], kinds: readonly Kind[]): Action {
  const me = view.players[seat];
  const attacker = me.board[view.attacker ?? 0];
  const reach = firepower(me, view.hand ?? [], kinds);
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
