import { type Bot, type Decision, readOnly } from "../../core/bot.ts";
import type { Action } from "../../core/game.ts";
import { END_TURN, isCreature, NO_TARGET, placeOf, seatOf, slotOf, targetOf } from "../actions.ts";
import type { DuelCard } from "../cards.ts";
import { compile } from "../kind.ts";
import type { DuelSettings } from "../settings.ts";
import type { DuelView } from "../view.ts";
import { Appraiser } from "./appraise.ts";
import { chooseAttack } from "./attack.ts";
import { bestBundle, killingPlay, type Priced } from "./burst.ts";

export type DuelBot = Bot<DuelSettings, DuelCard, DuelView>;
export type DuelDecision = Decision<DuelSettings, DuelCard, DuelView>;

/** A spell is kept for a better moment unless it gains this much for each mana. */
const SPELL_RETURN = 0.6;

/** A card in hand with its best target. */
interface Play extends Priced {
  readonly action: Action;
}

function bestPlays({ rules, seat }: DuelDecision, view: DuelView, actions: readonly Action[]): Play[] {
  const set = compile(rules.cards);
  const hand = view.hand ?? [];
  const appraiser = new Appraiser(view, seat, set, rules.settings.boardLimit);
  const plays: Play[] = [];
  for (let i = 1; i < actions.length; i++) {
    const action = actions[i];
    const kind = set.kinds[hand[slotOf(action)]];
    const target = targetOf(action);
    const player = target === NO_TARGET ? null : view.players[seatOf(target)];
    const creature = player !== null && isCreature(target) ? player.board[placeOf(target)] : null;
    const worth = appraiser.playWorth(kind, player, creature);
    if (worth <= (kind.isSpell ? SPELL_RETURN * kind.cost : 0)) continue;
    const play = { action, cost: kind.cost, worth };
    const last = plays.length - 1;
    // A card's actions come together, so its best so far is the last of the list.
    if (last < 0 || slotOf(plays[last].action) !== slotOf(action)) plays.push(play);
    else if (worth > plays[last].worth) plays[last] = play;
  }
  return plays;
}

/** Ties go to the first action. In order of seats every bot would pick on seat 0, so start from the next player. */
function fromNextPlayer({ actions, seat, rules: { players } }: DuelDecision): readonly Action[] {
  if (players === 2) return actions;
  const rank = (action: Action): number =>
    action - targetOf(action) + ((seatOf(targetOf(action)) - seat + players) % players);
  return [actions[0], ...actions.slice(1).sort((a, b) => rank(a) - rank(b))];
}

export const greedyBot: DuelBot = readOnly({
  name: "greedy",
  choose(decision: DuelDecision): Action {
    const { view, seat, rules } = decision;
    const actions = fromNextPlayer(decision);
    if (actions.length === 1) return actions[0];
    const me = view.players[seat];
    const { boardLimit } = rules.settings;
    const arsenal = { me, hand: view.hand ?? [], kinds: compile(rules.cards).kinds, boardLimit };
    if (view.attacker !== null) return chooseAttack(view, arsenal, actions);
    const kill = killingPlay(view, arsenal, actions);
    if (kill !== undefined) return kill;
    let first: Play | null = null;
    for (const play of bestBundle(bestPlays(decision, view, actions), me.mana)) {
      if (first === null || play.worth > first.worth) first = play;
    }
    return first?.action ?? END_TURN;
  },
});
