import type { Bot, Decision } from "../../core/bot.ts";
import type { Action } from "../../core/game.ts";
import { END_TURN, isCreature, NO_TARGET, placeOf, seatOf, slotOf, targetOf } from "../actions.ts";
import type { DuelCard } from "../cards.ts";
import { compile } from "../kind.ts";
import type { DuelSettings } from "../settings.ts";
import type { DuelView } from "../view.ts";
import { Appraiser, WIN } from "./appraise.ts";
import { chooseAttack, reachOf } from "./attack.ts";

export type DuelBot = Bot<DuelSettings, DuelCard, DuelView>;
export type DuelDecision = Decision<DuelSettings, DuelCard, DuelView>;

/** A spell is kept for a better moment unless it gains this much for each mana. */
const SPELL_RETURN = 0.6;

/** A card in hand with its best target. */
interface Play {
  readonly action: Action;
  readonly cost: number;
  readonly worth: number;
}

function bestPlays({ rules, seat }: DuelDecision, view: DuelView, actions: readonly Action[]): Play[] {
  const set = compile(rules.cards);
  const hand = view.hand ?? [];
  const appraiser = new Appraiser(view, seat, set, rules.settings.boardLimit);
  let reach = 0;
  let { mana } = view.players[seat];
  for (const card of hand) {
    const kind = set.kinds[card];
    if (kind.cost > mana || reachOf(kind) === 0) continue;
    reach += reachOf(kind);
    mana -= kind.cost;
  }
  const plays: Play[] = [];
  for (let i = 1; i < actions.length; i++) {
    const action = actions[i];
    const kind = set.kinds[hand[slotOf(action)]];
    const target = targetOf(action);
    const player = target === NO_TARGET ? null : view.players[seatOf(target)];
    const creature = player !== null && isCreature(target) ? player.board[placeOf(target)] : null;
    let worth = appraiser.playWorth(kind, player, creature);
    if (player !== null && creature === null && reachOf(kind) > 0 && reach >= player.health) worth += WIN / 10;
    if (worth <= (kind.isSpell ? SPELL_RETURN * kind.cost : 0)) continue;
    const play = { action, cost: kind.cost, worth };
    const last = plays.length - 1;
    // A card's actions come together, so its best so far is the last of the list.
    if (last < 0 || slotOf(plays[last].action) !== slotOf(action)) plays.push(play);
    else if (worth > plays[last].worth) plays[last] = play;
  }
  return plays;
}

/** The cards that are worth most together within the mana, as bits of their places in the list. */
function bestBundle(plays: readonly Play[], mana: number): number {
  const worth = new Array<number>(mana + 1).fill(0);
  const bundle = new Array<number>(mana + 1).fill(0);
  for (let i = 0; i < plays.length; i++) {
    const { cost } = plays[i];
    for (let spent = mana; spent >= cost; spent--) {
      if (worth[spent - cost] + plays[i].worth <= worth[spent]) continue;
      worth[spent] = worth[spent - cost] + plays[i].worth;
      bundle[spent] = bundle[spent - cost] | (1 << i);
    }
  }
  return bundle[mana];
}

export const greedyBot: DuelBot = {
  name: "greedy",
  choose(decision: DuelDecision): Action {
    const { view, actions, seat, rules } = decision;
    if (actions.length === 1) return actions[0];
    if (view.attacker !== null) return chooseAttack(view, seat, actions, compile(rules.cards).kinds);
    const plays = bestPlays(decision, view, actions);
    if (plays.length < 2) return plays[0]?.action ?? END_TURN;
    const bundle = bestBundle(plays, view.players[seat].mana);
    let first: Play | null = null;
    for (let i = 0; i < plays.length; i++) {
      if (((bundle >> i) & 1) === 1 && (first === null || plays[i].worth > first.worth)) first = plays[i];
    }
    return first?.action ?? END_TURN;
  },
};
