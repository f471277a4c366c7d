// The damage that a hand can send at a player in one turn.
import type { Action } from "../../core/game.ts";
import { isPlay, playerTarget, slotOf, targetOf } from "../actions.ts";
import { Aim, Verb } from "../effect.ts";
import { CHARGE, GUARD } from "../keywords.ts";
import type { Kind } from "../kind.ts";
import type { DuelView, PlayerView } from "../view.ts";

export interface Priced {
  readonly cost: number;
  readonly worth: number;
}

/** The items that are worth most together within the mana. There are 30 at most, as in a hand. */
export function bestBundle<T extends Priced>(items: readonly T[], mana: number): readonly T[] {
  let total = 0;
  for (const { cost } of items) total += cost;
  if (total <= mana) return items;
  const worth = new Array<number>(mana + 1).fill(0);
  const bundle = new Array<number>(mana + 1).fill(0);
  for (let i = 0; i < items.length; i++) {
    const { cost } = items[i];
    for (let spent = mana; spent >= cost; spent--) {
      if (worth[spent - cost] + items[i].worth <= worth[spent]) continue;
      worth[spent] = worth[spent - cost] + items[i].worth;
      bundle[spent] = bundle[spent - cost] | (1 << i);
    }
  }
  return items.filter((_, i) => ((bundle[mana] >> i) & 1) === 1);
}

/** A card in hand, whose worth is its damage. */
interface Blow extends Priced {
  readonly slot: number;
}

/** A hand, and what limits its use. */
export interface Arsenal {
  readonly me: PlayerView;
  readonly hand: readonly number[];
  readonly kinds: readonly Kind[];
  readonly boardLimit: number;
}

const choosesPlayer = ({ onPlay: { choice } }: Kind): boolean => choice === Aim.opponent || choice === Aim.any;

export const hasGuard = ({ board }: PlayerView): boolean => board.some(({ bits }) => (bits & GUARD) !== 0);

/** A card that would fell its own player counts for nothing. */
function reachOf(kind: Kind, ownHealth: number, guarded: boolean): number {
  let damage = !guarded && (kind.bits & CHARGE) !== 0 ? kind.attack : 0;
  let recoil = 0;
  for (const { verb, aim, amount } of kind.onPlay.effects) {
    if (verb !== Verb.damage) continue;
    if (aim === Aim.me) recoil += amount;
    else if ((aim === Aim.opponent || aim === Aim.any) && choosesPlayer(kind)) damage += amount;
  }
  return recoil < ownHealth ? damage : 0;
}

function bestBlows({ me, hand, kinds, boardLimit }: Arsenal, guarded: boolean): readonly Blow[] {
  const { mana, health } = me;
  const blows: Blow[] = [];
  for (let slot = 0; slot < hand.length; slot++) {
    const kind = kinds[hand[slot]];
    if (kind.cost > mana || (!kind.isSpell && me.board.length >= boardLimit)) continue;
    const worth = reachOf(kind, health, guarded);
    if (worth > 0) blows.push({ slot, cost: kind.cost, worth });
  }
  return bestBundle(blows, mana);
}

const damageOf = (blows: readonly Blow[]): number => blows.reduce((sum, { worth }) => sum + worth, 0);

/** The most damage that the mana buys against a player without a guard. */
export const burstOf = (arsenal: Arsenal): number => damageOf(bestBlows(arsenal, false));

/** The first of a run of plays that fells an opponent, if the hand holds one. */
export function killingPlay(view: DuelView, arsenal: Arsenal, actions: readonly Action[]): Action | undefined {
  const most = burstOf(arsenal);
  for (let ahead = 1; ahead < view.players.length; ahead++) {
    const seat = (view.turn + ahead) % view.players.length;
    const enemy = view.players[seat];
    if (enemy.fallen || enemy.health > most) continue;
    const blows = bestBlows(arsenal, hasGuard(enemy));
    if (damageOf(blows) < enemy.health) continue;
    const { slot } = blows[0];
    const aimed = choosesPlayer(arsenal.kinds[arsenal.hand[slot]]);
    return actions.find(
      (action) => isPlay(action) && slotOf(action) === slot && (!aimed || targetOf(action) === playerTarget(seat)),
    );
  }
  return undefined;
}
