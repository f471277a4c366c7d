import { readOnly } from "../../core/bot.ts";
import type { Action } from "../../core/game.ts";
import { type HandSlot, handSlots } from "../actions.ts";
import { BUILDING, depthOf, laneOf, laneX, MIDDLE_X, MIDDLE_Y, TILE, TOWER_DEPTH } from "../arena/geometry.ts";
import { type Kind, kindsOf } from "../arena/kind.ts";
import { TICK_MS } from "../elixir/gauge.ts";
import type { ClashView, UnitView } from "../view.ts";
import { aimSpell, layNear } from "./aim.ts";
import {
  backing,
  defenceGain,
  isRanged,
  leadership,
  spearhead,
  type Threat,
  weakerLane,
  worstThreat,
  worthOf,
} from "./appraise.ts";
import type { ClashBot, ClashDecision } from "./random.ts";

/** Towers deal with an attack worth less than this much elixir. */
const HARMLESS = 0.5;
/** A troop worth this much is worth following. */
const WORTH_BACKING = 2.5;
/** Where a building covers both lanes and lures attackers off them. */
const FORT_DEPTH = TOWER_DEPTH + 3 * TILE;
/** A spell must win back this share of its cost; less will do when elixir is about to leak. */
const SPELL_RETURN = 1.1;
const SURPLUS_SPELL_RETURN = 0.7;
/** Elixir kept for defence while backing a push, and how far the push must have come. */
const RESERVE = 2;
const BACKING_DEPTH = MIDDLE_Y - 2 * TILE;
/** A troop that attacks only buildings achieves little alone, so it is escorted sooner and with all there is. */
const ESCORT_DEPTH = MIDDLE_Y - 4 * TILE;
/** What a counter's cost, and each elixir still to be waited for, count against it. */
const COST_WEIGHT = 0.5;
const WAIT_WEIGHT = 0.5;
/** A mirror buys nothing with its extra elixir, so it defends only where it does clearly better than the rest. */
const SURCHARGE_WEIGHT = 4;

/** A card in hand that has a cost, with what it would deploy. */
interface Option {
  readonly slot: number;
  readonly kind: Kind;
  readonly cost: number;
  /** What a mirror costs beyond the card that it repeats. */
  readonly surcharge: number;
  readonly playable: boolean;
}

/** Chooses the play for one decision. */
export class Tactician {
  private readonly options: Option[] = [];
  private readonly view: ClashView;
  private readonly seat: number;
  private readonly kinds: readonly Kind[];
  private readonly elixir: number;
  private readonly maxElixir: number;

  constructor(private readonly decision: ClashDecision) {
    const { view, rules, seat } = decision;
    this.view = view;
    this.seat = seat;
    this.kinds = kindsOf(rules.cards);
    this.elixir = view.sides[seat].elixir;
    this.maxElixir = rules.settings.maxElixir;
    for (const held of handSlots(view, rules)) this.consider(held);
  }

  choose(): Action | null {
    if (!this.options.some((option) => option.playable)) return null;
    const full = this.aboutToLeak();
    const spell = this.castSpell(full ? SURPLUS_SPELL_RETURN : SPELL_RETURN);
    if (spell !== null) return spell;
    const threat = worstThreat(this.view, this.seat, this.kinds);
    if (threat !== null && threat.excess > HARMLESS) {
      const counter = this.bestCounter(threat);
      if (counter?.playable) return this.defend(counter, threat.lead);
      if (counter !== null && !full) return null;
    }
    return this.backPush(full) ?? (full ? this.spendSurplus() : null);
  }

  /** Other plays worth a look, waiting among them. There are none in a lull, unless it is about to play anyway. */
  alternatives(playing: boolean): (Action | null)[] {
    const threat = worstThreat(this.view, this.seat, this.kinds);
    if (!playing && (threat === null || threat.excess <= HARMLESS)) return [];
    const plays = new Set<Action | null>([null]);
    for (const option of this.options) {
      const { slot, kind, cost, playable } = option;
      if (!playable) continue;
      if (kind.isSpell) {
        const { action, gain } = aimSpell(this.view, this.seat, slot, kind, this.kinds);
        if (gain >= (SURPLUS_SPELL_RETURN * cost) / 2) plays.add(action);
        continue;
      }
      if (threat !== null) plays.add(this.defend(option, threat.lead));
      if (playing) plays.add(this.attack(option, weakerLane(this.view, this.seat, this.kinds) ?? slot % 2));
    }
    return [...plays];
  }

  /** Whether the gauge would overflow before the next decision. */
  private aboutToLeak(): boolean {
    const { game, rules } = this.decision;
    const { progress, speed } = this.view.sides[this.seat];
    const coming = ((game.clock?.botTicks ?? 1) * TICK_MS * speed) / rules.settings.elixirMs;
    return this.elixir === this.maxElixir || this.elixir + progress + coming > this.maxElixir;
  }

  private backPush(full: boolean): Action | null {
    const front = spearhead(this.view, this.seat);
    if (front === null) return null;
    const kind = this.kinds[front.card];
    const escorted = kind.reaches === BUILDING;
    if (!escorted && worthOf(front, kind) < WORTH_BACKING) return null;
    if (!full && depthOf(this.seat, front.y) <= (escorted ? ESCORT_DEPTH : BACKING_DEPTH)) return null;
    const support = this.bestTroop(backing, full || escorted ? 0 : RESERVE);
    return support === null ? null : this.follow(support, front);
  }

  private defend({ slot, kind }: Option, attacker: UnitView): Action | null {
    if (kind.layer === BUILDING) return this.fortify(slot, laneOf(attacker.x));
    // Short of the attacker by its own reach, and near enough to the tower to have its help.
    const depth = Math.min(depthOf(this.seat, attacker.y) - kind.range - 1500, FORT_DEPTH);
    return this.lay(slot, attacker.x, Math.max(depth, 2 * TILE));
  }

  private attack({ slot, kind }: Option, lane: number): Action | null {
    // From the back, so that there is elixir for an escort by the time it reaches the bridge.
    if (kind.layer !== BUILDING) return this.lay(slot, laneX(lane), kind.reaches === BUILDING ? TILE : FORT_DEPTH);
    // A building that outranges the river shells the tower from the bank.
    const siege = kind.range >= MIDDLE_Y - TOWER_DEPTH;
    return siege ? this.lay(slot, laneX(lane) + (lane === 0 ? 2 : -2) * TILE, MIDDLE_Y) : this.fortify(slot, lane);
  }

  private fortify(slot: number, lane: number): Action | null {
    return this.lay(slot, MIDDLE_X + (lane === 0 ? -1500 : 1500), FORT_DEPTH);
  }

  private follow({ slot, kind }: Option, front: UnitView): Action | null {
    return this.lay(slot, laneX(laneOf(front.x)), depthOf(this.seat, front.y) - (isRanged(kind) ? 2 : 1) * TILE);
  }

  private consider({ slot, deploys, cost, playable }: HandSlot): void {
    if (deploys === null || cost === null || cost > this.maxElixir) return;
    const kind = this.kinds[deploys];
    this.options.push({ slot, kind, cost, surcharge: cost - (kind.cost ?? 0), playable });
  }

  private lay(slot: number, x: number, depth: number): Action | null {
    return layNear(this.view, this.seat, slot, x, depth);
  }

  /** The most profitable spell that wins back at least this share of its cost. */
  private castSpell(share: number): Action | null {
    let best: Action | null = null;
    let most = Number.NEGATIVE_INFINITY;
    for (const { slot, kind, cost, playable } of this.options) {
      if (!playable || !kind.isSpell) continue;
      const { action, gain } = aimSpell(this.view, this.seat, slot, kind, this.kinds);
      if (gain >= share * cost && gain - cost > most) {
        most = gain - cost;
        best = action;
      }
    }
    return best;
  }

  private bestCounter({ attackers }: Threat): Option | null {
    let best: Option | null = null;
    let most = 0;
    for (const option of this.options) {
      if (option.kind.isSpell) continue;
      const wait = Math.max(0, option.cost - this.elixir);
      const profit =
        defenceGain(option.kind, attackers, this.kinds) -
        COST_WEIGHT * option.cost -
        SURCHARGE_WEIGHT * option.surcharge -
        WAIT_WEIGHT * wait;
      if (profit > most) {
        most = profit;
        best = option;
      }
    }
    return best;
  }

  /** The troop that scores highest for its cost, of those that leave `reserve` elixir. Never a mirror. */
  private bestTroop(score: (kind: Kind) => number, reserve: number): Option | null {
    let best: Option | null = null;
    let most = -1;
    for (const option of this.options) {
      const { kind, cost, playable, surcharge } = option;
      if (!playable || surcharge > 0 || kind.layer === BUILDING || cost + reserve > this.elixir) continue;
      const value = score(kind) / Math.max(1, cost);
      if (value > most) {
        most = value;
        best = option;
      }
    }
    return best;
  }

  /** Anything is better than leaking: a new push, else a building or a mirror, else a spell. */
  private spendSurplus(): Action | null {
    // A card that costs the whole gauge would never be laid if the last elixir were not waited for.
    if (this.elixir < this.maxElixir && this.options.some(({ kind }) => kind.cost === this.maxElixir)) return null;
    const option =
      this.bestTroop(leadership, 0) ?? this.options.find(({ kind, playable }) => playable && !kind.isSpell);
    if (option === undefined) return this.castSpell(Number.NEGATIVE_INFINITY);
    return this.attack(option, weakerLane(this.view, this.seat, this.kinds) ?? this.decision.random.below(2));
  }
}

export const greedyBot: ClashBot = readOnly({
  name: "greedy",
  choose: (decision: ClashDecision): Action | null => new Tactician(decision).choose(),
});
