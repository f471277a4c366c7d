import { readOnly } from "../../core/bot.ts";
import type { Action } from "../../core/game.ts";
import { handSlot } from "../actions.ts";
import { BUILDING, depthOf, LENGTH, MIDDLE_Y, TILE } from "../arena/geometry.ts";
import { boostedKinds, kindsOf } from "../arena/kind.ts";
import { MAX_ELIXIR, TICK_MS } from "../elixir/gauge.ts";
import { TICKS_PER_SECOND } from "../settings.ts";
import type { ClashView, UnitView } from "../view.ts";
import { Aimer } from "./aim.ts";
import { Fight, groupsIn } from "./fight.ts";
import { alarmDepth, type Lane, survey } from "./lane.ts";
import { attackSpot, defenceSpot, layNear, raidSpot, type Spot } from "./place.ts";
import { type Profile, profilesOf } from "./profile.ts";
import type { ClashBot, ClashDecision } from "./random.ts";
import { aptness, tasteFor } from "./taste.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

const UNAFFORDABLE = MAX_ELIXIR + 1;

/** A card in hand that has a cost, with what it would deploy. */
interface Option {
  readonly slot: number;
  readonly card: Profile;
  readonly cost: number;
  readonly playable: boolean;
}

/** What a mirror costs beyond the card that it repeats and the worth of its boost. */
const surchargeOf = ({ card: { kind }, cost }: Option): number => cost - ((kind.cost ?? 0) * (100 + kind.boost)) / 100;

/** One decision of `greedy`: a spell that pays, else a defence, else a push. */
export class Tactician {
  private readonly options: Option[] = [];
  private readonly view: ClashView;
  private readonly seat: number;
  private readonly profiles: readonly Profile[];
  private readonly elixir: number;
  /** The least that it could lay a troop or building for now. */
  private cheapestSquad = UNAFFORDABLE;

  constructor(
    private readonly decision: ClashDecision,
    private readonly weights: Weights = WEIGHTS,
  ) {
    const { view, rules, seat } = decision;
    const kinds = kindsOf(rules.cards);
    this.view = view;
    this.seat = seat;
    this.profiles = profilesOf(kinds);
    this.elixir = view.sides[seat].elixir;
    const hand = view.hand ?? [];
    for (let slot = 0; slot < hand.length; slot++) {
      const { deploys, cost, playable } = handSlot(view, seat, kinds, slot, hand[slot]);
      if (deploys === null || cost === null || cost > rules.settings.maxElixir) continue;
      const boost = deploys === hand[slot] ? 0 : kinds[hand[slot]].powers.boost;
      const card = (boost === 0 ? this.profiles : profilesOf(boostedKinds(rules.cards, boost)))[deploys];
      this.options.push({ slot, card, cost, playable });
      if (playable && card.squad.length > 0) this.cheapestSquad = Math.min(this.cheapestSquad, cost);
    }
  }

  choose(): Action | null {
    if (!this.options.some(({ playable }) => playable)) return null;
    const { weights } = this;
    const full = this.isNearlyFull();
    const spell = this.castSpell(full ? weights.surplusReturn : weights.spellReturn);
    if (spell !== null || (!full && this.cheapestSquad === UNAFFORDABLE)) return spell;
    const lanes = survey(this.view, this.seat, this.profiles, weights);
    const threat = this.worstThreat(lanes);
    if (threat?.lead) {
      const counter = this.bestCounter(threat);
      if (counter?.playable) {
        const spot = this.defenceSpot(counter, this.victimOf(counter, threat) ?? threat.lead);
        const isEarly =
          depthOf(this.seat, threat.lead.y) - spot.depth - counter.card.kind.range > weights.patience * TILE;
        return isEarly && !full ? null : this.lay(counter, spot);
      }
      if (counter !== null && !full) return null;
    }
    return full ? this.spendSurplus(lanes) : this.backPush(lanes);
  }

  /** Other plays worth a look, waiting among them. There are none in a lull, unless it is about to play anyway. */
  alternatives(playing: boolean): (Action | null)[] {
    const { view, seat, profiles, weights } = this;
    const lanes = survey(view, seat, profiles, weights);
    const lead = this.worstThreat(lanes)?.lead ?? null;
    if (!playing && lead === null) return [];
    const plays = new Set<Action | null>([null]);
    for (const option of this.options) {
      const { slot, card, cost, playable } = option;
      if (!playable) continue;
      if (card.spell !== null) {
        const least = (weights.surplusReturn * cost) / 2;
        plays.add(new Aimer(view, seat, profiles, weights).aim(slot, card.kind, card.spell, least)?.action ?? null);
      }
      if (card.squad.length === 0) continue;
      if (lead !== null) plays.add(this.lay(option, this.defenceSpot(option, lead)));
      if (playing) plays.add(this.attack(option, this.bestLane(lanes) ?? lanes[slot % 2]));
    }
    return [...plays];
  }

  /** Whether the gauge would be all but full by the next decision. */
  private isNearlyFull(): boolean {
    const { game, rules } = this.decision;
    const { maxElixir, elixirMs, matchSeconds } = rules.settings;
    const { progress, speed } = this.view.sides[this.seat];
    const left = matchSeconds - this.view.tick / TICKS_PER_SECOND;
    if (left > 0 && left < this.weights.lastCall) return true;
    const coming = ((game.clock?.botTicks ?? 1) * TICK_MS * speed) / elixirMs;
    return this.elixir === maxElixir || this.elixir + progress + coming + this.weights.slack > maxElixir;
  }

  /** The most profitable spell that wins back more than this share of its cost. */
  private castSpell(share: number): Action | null {
    let best: Action | null = null;
    let most = Number.NEGATIVE_INFINITY;
    for (let i = 0; i < this.options.length; i++) {
      const { slot, card, cost, playable } = this.options[i];
      if (!playable || card.spell === null) continue;
      // What a spell summons is of use wherever it also strikes.
      const extra = card.income + (card.spell.harms ? Math.min(card.brood, cost) / 2 : 0);
      const aimer = new Aimer(this.view, this.seat, this.profiles, this.weights);
      const aim = aimer.aim(slot, card.kind, card.spell, share * Math.max(0.1, cost) - extra);
      if (aim === null || aim.gain + extra - cost <= most) continue;
      most = aim.gain + extra - cost;
      best = aim.action;
    }
    return best;
  }

  /** The lane whose attack is least well answered, unless the towers can deal with it. */
  private worstThreat([left, right]: readonly Lane[]): Lane | null {
    const worst = right.danger > left.danger ? right : left;
    return worst.danger > this.weights.harmless ? worst : null;
  }

  private bestCounter(lane: Lane): Option | null {
    const { weights } = this;
    const fight = this.fightIn(lane, alarmDepth(weights), weights.towerHelp);
    if (fight.force > weights.safety * fight.stake) return null;
    let best: Option | null = null;
    let most = 0;
    for (const option of this.options) {
      const { card, cost } = option;
      if (card.squad.length === 0 || (card.income > 0 && card.firepower === 0)) continue;
      const gain = fight.gain(card) + weights.defenceTaste * tasteFor(card, weights) * cost;
      const profit =
        gain -
        weights.cost * cost -
        weights.defenceSurcharge * surchargeOf(option) -
        weights.wait * Math.max(0, cost - this.elixir);
      if (profit <= most) continue;
      most = profit;
      best = option;
    }
    return best;
  }

  /** Adds to a push that is about to cross, with the elixir that the defence can spare. */
  private backPush(lanes: readonly Lane[]): Action | null {
    const { weights } = this;
    const spare = this.elixir - weights.reserve - weights.caution * this.view.sides[1 - this.seat].elixir;
    const lane = lanes[lanes[1].friends > lanes[0].friends ? 1 : 0];
    if (spare < Math.max(1, this.cheapestSquad) || lane.spearhead === null || lane.friends < weights.worthBacking)
      return null;
    if (depthOf(this.seat, lane.spearhead.y) < MIDDLE_Y - weights.backingGap * TILE) return null;
    const option = this.bestAttacker(lane, spare);
    if (!option?.playable || option.cost > spare) return null;
    return option.card.kind.layer === BUILDING && !option.card.isRaider ? null : this.attack(option, lane);
  }

  /** Anything is better than leaking. */
  private spendSurplus(lanes: readonly Lane[]): Action | null {
    const { rules, random } = this.decision;
    const { maxElixir } = rules.settings;
    // A card that costs the whole gauge would never be laid if the last elixir were not waited for.
    if (this.elixir < maxElixir && this.options.some(({ card }) => card.kind.cost === maxElixir)) return null;
    const lane = this.bestLane(lanes) ?? lanes[random.below(2)];
    const option = this.bestAttacker(lane, null);
    if (option !== null) return this.attack(option, lane);
    return this.elixir < maxElixir ? null : this.castSpell(Number.NEGATIVE_INFINITY);
  }

  /** Where its own troops, the enemy's and a hurt tower are. Null if the lanes are level. */
  private bestLane([left, right]: readonly Lane[]): Lane | null {
    const { meet, focus } = this.weights;
    const appeal = ({ friends, enemies, tower }: Lane): number =>
      friends + meet * enemies + (tower === null ? 0 : focus * (2 - tower.health / tower.maxHealth));
    const lead = appeal(left) - appeal(right);
    return lead === 0 ? null : lead > 0 ? left : right;
  }

  /** The troop that the lane's next card would follow. */
  private frontOf({ spearhead, friends }: Lane): UnitView | null {
    return friends < this.weights.worthFollowing ? null : spearhead;
  }

  /** With a `budget` it may pick a card that must be waited for. */
  private bestAttacker(lane: Lane, budget: number | null): Option | null {
    const { weights } = this;
    const fight = lane.enemies > 0 ? this.fightIn(lane, LENGTH, weights.distantHelp) : null;
    const follows = this.frontOf(lane) !== null;
    let best: Option | null = null;
    let most = Number.NEGATIVE_INFINITY;
    for (const option of this.options) {
      const { card, playable } = option;
      if ((!playable && budget === null) || card.squad.length === 0) continue;
      const wait = budget === null ? 0 : weights.followWait * Math.max(0, option.cost - budget);
      const cost = Math.max(1, option.cost);
      const matchup = fight === null || card.isRaider ? 0 : fight.gain(card);
      const liking = aptness(card, follows, weights) + weights.attackTaste * tasteFor(card, weights);
      const score = liking + (weights.matchup * matchup) / cost - weights.surcharge * surchargeOf(option) - wait;
      if (score <= most) continue;
      most = score;
      best = option;
    }
    return best;
  }

  private fightIn({ index }: Lane, limit: number, help: number): Fight {
    const { view, seat, profiles } = this;
    const own = view.sides[seat].units;
    const enemies = groupsIn(view.sides[1 - seat].units, seat, profiles, index, limit);
    const friends = groupsIn(own, seat, profiles, index, Math.min(limit, MIDDLE_Y + this.weights.abandon * TILE));
    // Towers are the oldest units.
    return new Fight(enemies, friends, profiles[own[0].card].fighter, help, this.weights);
  }

  /** A melee troop does more against the shooter behind a push than against its head. */
  private victimOf({ card }: Option, { shooter }: Lane): UnitView | null {
    const { fighter } = card;
    return shooter !== null && !fighter.isRanged && fighter.canHurt(this.profiles[shooter.card].kind) ? shooter : null;
  }

  private defenceSpot({ card }: Option, attacker: UnitView): Spot {
    return defenceSpot(card, attacker, this.profiles[attacker.card], this.seat, this.weights);
  }

  private attack(option: Option, lane: Lane): Action | null {
    const { card } = option;
    if (card.isRaider) {
      return this.lay(option, raidSpot(card, lane.tower ?? this.view.sides[1 - this.seat].units[0], this.seat));
    }
    return this.lay(option, attackSpot(card, lane.index, this.frontOf(lane), this.seat, this.weights));
  }

  private lay({ slot, card }: Option, spot: Spot): Action | null {
    return layNear(this.view, this.seat, slot, card.kind, spot);
  }
}

export { WEIGHTS, type Weights };

/** The bot with other weights, for fitting them. */
export function greedyWith(weights: Weights): ClashBot {
  const choose = (decision: ClashDecision): Action | null => new Tactician(decision, weights).choose();
  return readOnly({ name: "greedy", choose });
}

export const greedyBot: ClashBot = greedyWith(WEIGHTS);
