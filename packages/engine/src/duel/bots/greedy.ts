// Duel's default bot. It tries moves on scratch states and scores them, so it needs no account of what a card does.
import { type Bot, type Decision, readOnly } from "../../core/bot.ts";
import type { Action } from "../../core/game.ts";
import { memo } from "../../core/memo.ts";
import { ON_ATTACK, ON_ATTACKED, ON_DAMAGED, ON_DAMAGES, ON_DEATH, ON_HEALED } from "../abilities/power.ts";
import { ActionList, END_TURN, HOLD, NO_PLACE, targetOf } from "../actions.ts";
import type { DuelCard } from "../card.ts";
import type { DuelRules } from "../cards.ts";
import { listAttacks } from "../legality.ts";
import { attackerOf } from "../moves.ts";
import type { DuelSettings } from "../settings.ts";
import type { DuelState } from "../state.ts";
import type { DuelView } from "../view.ts";
import { DormantAppraiser } from "./dormant.ts";
import { Finishers } from "./finishers.ts";
import { KillFinder } from "./kill.ts";
import { PlayPlanner } from "./plays.ts";
import { type Profile, Profiler } from "./profile.ts";
import { Range } from "./range.ts";
import { Scorer } from "./score.ts";
import { Scratch } from "./scratch.ts";
import { Skirmish } from "./skirmish.ts";
import { scaleOf, WEIGHTS, type Weights } from "./weights.ts";

export type DuelBot = Bot<DuelSettings, DuelCard, DuelView>;
export type DuelDecision = Decision<DuelSettings, DuelCard, DuelView>;

/** How many orders of attacks are played to their end before one is made. */
const ATTACK_LINES = 8;
const MAX_TARGETS = 16;
/** Abilities that a fight can set off. What a creature's own death brings or ends is in its score already. */
const FIGHT_LISTENERS = ON_ATTACK | ON_ATTACKED | ON_DAMAGED | ON_DAMAGES | ON_HEALED | ON_DEATH;

function hasAttacked({ players, turn }: DuelState): boolean {
  const { board } = players[turn];
  for (let place = 0; place < board.length; place++) if (!board[place].ready && !board[place].fresh) return true;
  return false;
}

/** What the bot has learnt of one set of rules, and its scratch space. Nothing of one decision bears on the next. */
class Mind {
  private readonly scratch: Scratch;
  private readonly scorer: Scorer;
  private readonly skirmish: Skirmish;
  private readonly plays: PlayPlanner;
  private readonly kills: KillFinder;
  private readonly finishers: Finishers;
  private readonly profiles: readonly Profile[];
  private readonly list = new ActionList();

  constructor(rules: DuelRules, weights: Weights) {
    const scale = scaleOf(rules);
    const range = new Range(rules, scale);
    const { set } = range.state;
    const scorer = new Scorer(set, scale, weights);
    new DormantAppraiser(range, scorer).teachScorer();
    const profiler = new Profiler(range, scorer);
    this.profiles = set.kinds.map((kind) => profiler.profile(kind));
    for (const { card } of set.kinds) if (card !== set.unknown.card) scorer.keep[card] = this.profiles[card].keep;
    this.scorer = scorer;
    this.scratch = new Scratch(rules);
    this.skirmish = new Skirmish(scorer, this.scratch.at(0));
    this.plays = new PlayPlanner(this.scratch, scorer, this.skirmish, this.profiles);
    this.finishers = new Finishers(rules, range, this.profiles);
    this.kills = new KillFinder(this.scratch, this.skirmish, this.profiles, Math.ceil(scale.attack / 2));
  }

  choose(view: DuelView): Action {
    const state = this.scratch.show(view);
    this.scorer.sit(state, state.turn);
    this.skirmish.forget();
    const kill = this.kills.find();
    if (kill !== null) return kill;
    this.scratch.trials = 0;
    if (state.attacker !== NO_PLACE) return this.chooseAttack(state);
    const opening = this.finishers.opening(this.scratch);
    if (opening !== null) return opening;
    this.scratch.trials = 0;
    // The cards were weighed before the first attack, and are weighed again after the last.
    const early = state.isFree && hasAttacked(state) ? this.chooseAttack(state) : null;
    if (early !== null && early !== HOLD) return early;
    this.plays.plan(this.finishers.reluctances(view));
    const play = this.plays.first;
    if (!state.isFree || play !== END_TURN) return play;
    const attack = early ?? this.chooseAttack(state);
    return attack === HOLD ? END_TURN : attack;
  }

  /** Where abilities listen, the planned attacker's options are played in full. */
  private chooseAttack(state: DuelState): Action {
    const { skirmish, list } = this;
    skirmish.plan(state, ATTACK_LINES);
    const planned = skirmish.first;
    if (planned === HOLD || (state.heard & FIGHT_LISTENERS) === 0) return planned;
    listAttacks(state, attackerOf(state, planned), planned - targetOf(planned), list.clear());
    let best = planned;
    let most = this.plays.outcomeOf(0, planned);
    for (let i = 0; i < Math.min(list.length, MAX_TARGETS); i++) {
      const score = list.items[i] === planned ? most : this.plays.outcomeOf(0, list.items[i]);
      if (score <= most) continue;
      best = list.items[i];
      most = score;
    }
    return best;
  }
}

export { WEIGHTS, type Weights };

/** The bot with other weights, for fitting them. */
export function greedyWith(weights: Weights): DuelBot {
  const mindFor = memo((rules: DuelRules) => new Mind(rules, weights));
  return readOnly({ name: "greedy", choose: ({ rules, view }: DuelDecision): Action => mindFor(rules).choose(view) });
}

export const greedyBot: DuelBot = greedyWith(WEIGHTS);
