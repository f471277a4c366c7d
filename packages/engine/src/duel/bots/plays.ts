// Chooses the cards of a turn, their targets and their order.
import type { Action } from "../../core/game.ts";
import { ON_PLAY, ON_SUMMON, tableMask } from "../abilities/power.ts";
import { ActionList, END_TURN, NO_PLACE, NO_TARGET, ownPlaceOf, playAction, seatOf, targetOf } from "../actions.ts";
import { costOf } from "../auras.ts";
import { listPlaysOf } from "../legality.ts";
import { thingAt } from "../moves.ts";
import { NO_ID, Piece } from "../piece.ts";
import type { Player } from "../player.ts";
import { MAX_HAND } from "../settings.ts";
import type { DuelState } from "../state.ts";
import { hasRoom } from "../zones.ts";
import { Offers } from "./bundle.ts";
import type { Profile } from "./profile.ts";
import { ROUNDING, type Scorer, WIN } from "./score.ts";
import type { Scratch } from "./scratch.ts";
import type { Skirmish } from "./skirmish.ts";

/** The most ways of playing one card that are tried. */
const MAX_WAYS = 16;
/** Once a decision has tried so many moves, it looks at no further order of its cards. */
const MAX_TRIALS = 150;
/** How many times a move is tried if chance has a part in it. */
const SAMPLES = 2;

/** A hand in one position: each card's gain by itself, and the action that brings it. */
class Hand extends Offers {
  readonly actions = new Int32Array(MAX_HAND);
}

function keepLargestTargets(state: DuelState, ways: ActionList): void {
  const sizeOf = (action: Action): number => {
    const thing = thingAt(state, targetOf(action));
    return thing?.kind == null ? WIN : thing.attack + thing.health;
  };
  ways.items.set(ways.toArray().sort((a, b) => sizeOf(b) - sizeOf(a) || a - b));
  ways.length = MAX_WAYS;
}

export class PlayPlanner {
  /** The first play of the last plan, or `END_TURN`. */
  first: Action = END_TURN;
  /** By depth. */
  private readonly hands: Hand[] = [];
  private readonly ways = new ActionList();
  /** By card: what is given up by playing it before its partner. */
  private reluctances: ReadonlyMap<number, number> | null = null;

  constructor(
    private readonly scratch: Scratch,
    private readonly scorer: Scorer,
    private readonly skirmish: Skirmish,
    private readonly profiles: readonly Profile[],
  ) {}

  /** The score after a move and the attacks that are then left. */
  outcomeOf(depth: number, action: Action): number {
    const { scratch, skirmish } = this;
    let sum = skirmish.outlook(scratch.try(depth, action));
    if (!scratch.wasGamble) return sum;
    for (let sample = 1; sample < SAMPLES; sample++) sum += skirmish.outlook(scratch.try(depth, action, sample));
    return sum / SAMPLES;
  }

  /** Leaves in `ways` those that are worth a trial. */
  private listWays(state: DuelState, me: Player, slot: number, mindsPlace: boolean): void {
    const { ways } = this;
    const { spares, mindsNeighbours } = this.profiles[me.hand[slot]];
    listPlaysOf(state, me, slot, ways.clear());
    const { items } = ways;
    let kept = 0;
    for (let i = 0; i < ways.length; i++) {
      const target = targetOf(items[i]);
      if (ownPlaceOf(items[i]) !== NO_PLACE && !mindsNeighbours && !(mindsPlace && target === NO_TARGET)) continue;
      // A creature's abilities can turn harm to good.
      const isSpared = target !== NO_TARGET && spares === (seatOf(target) === me.seat ? "friends" : "enemies");
      if (!isSpared || thingAt(state, target)?.mask !== 0) items[kept++] = items[i];
    }
    // A creature that must choose does so even among those that it would spare.
    if (kept > 0 || state.kinds[me.hand[slot]].isSpell) ways.length = kept;
    if (ways.length > MAX_WAYS) keepLargestTargets(state, ways);
  }

  /** What each card would gain if it were the only one played. */
  private appraise(depth: number): Hand {
    const { scorer, profiles, ways } = this;
    const state = this.scratch.at(depth);
    const me = state.players[scorer.seat];
    while (this.hands.length <= depth) this.hands.push(new Hand());
    const hand = this.hands[depth];
    const { costs, worths, actions } = hand;
    const isWatched = (state.heard & (ON_PLAY | ON_SUMMON)) !== 0 && (tableMask(state) & (ON_PLAY | ON_SUMMON)) !== 0;
    let mindsPlace = false;
    for (let place = 0; state.set.hasNeighbours && place < me.board.length; place++) {
      mindsPlace ||= me.board[place].mask !== 0 && profiles[me.board[place].card].mindsNeighbours;
    }
    hand.size = me.hand.length;
    let still = Number.NaN;
    let toTry = 0;
    for (let slot = 0; slot < hand.size; slot++) {
      const card = me.hand[slot];
      costs[slot] = costOf(state, me, slot);
      worths[slot] = -Infinity;
      if (costs[slot] > me.mana || card === state.set.unknown.card) continue;
      if (isWatched || mindsPlace || !profiles[card].isPlain) toTry |= 1 << slot;
      else if (hasRoom(state, me)) {
        if (Number.isNaN(still)) still = scorer.score(state);
        const creature = new Piece(state.kinds[card], me.seat, NO_ID);
        worths[slot] = scorer.totalWith(state, creature) - still - scorer.patience * scorer.keep[card];
        actions[slot] = playAction(slot, NO_TARGET);
      }
    }
    const before = toTry === 0 ? 0 : this.skirmish.outlook(state);
    for (let slot = 0; toTry >> slot !== 0; slot++) {
      if (((toTry >> slot) & 1) === 0) continue;
      this.listWays(state, me, slot, mindsPlace);
      for (let i = 0; i < ways.length; i++) {
        const action = ways.items[i];
        const gain = this.outcomeOf(depth, action) + profiles[me.hand[slot]].hope - before - ROUNDING;
        if (scorer.prefers(gain, targetOf(action), worths[slot], targetOf(actions[slot]))) {
          worths[slot] = gain;
          actions[slot] = action;
        }
      }
    }
    for (let slot = 0; this.reluctances !== null && slot < hand.size; slot++) {
      worths[slot] -= this.reluctances.get(me.hand[slot]) ?? 0;
    }
    return hand;
  }

  /** What the best cards for the mana would gain, each taken by itself. */
  private estimate(depth: number): number {
    const state = this.scratch.at(depth);
    const me = state.players[this.scorer.seat];
    return state.outcome !== null || state.turn !== me.seat ? 0 : this.appraise(depth).bestBundle(me.mana);
  }

  /** Leaves the best play in `first`. Each card that could well go first is played, and the rest are weighed afresh. */
  plan(reluctances: ReadonlyMap<number, number> | null): void {
    this.reluctances = reluctances;
    const { profiles, scratch } = this;
    const me = scratch.at(0).players[this.scorer.seat];
    const hand = this.appraise(0);
    const { worths, actions } = hand;
    hand.bestBundle(me.mana);
    const { bundle } = hand;
    let leaders = 0;
    let top = -1;
    let topPlain = -1;
    for (let slot = 0; slot < hand.size; slot++) {
      if (worths[slot] === -Infinity) continue;
      const { isPlain, enables } = profiles[me.hand[slot]];
      if (enables && this.canFollow(hand, slot, me)) leaders |= 1 << slot;
      if (((bundle >> slot) & 1) === 0) continue;
      if (top < 0 || worths[slot] > worths[top]) top = slot;
      if (!isPlain || enables) leaders |= 1 << slot;
      else if (topPlain < 0 || worths[slot] > worths[topPlain]) topPlain = slot;
    }
    // The order of plain creatures among themselves does not matter.
    if (topPlain >= 0) leaders |= 1 << topPlain;
    this.first = top < 0 ? END_TURN : actions[top];
    if (leaders === (top < 0 ? 0 : 1 << top)) return;
    let most = 0;
    this.first = END_TURN;
    for (let i = -1; i < hand.size && (i < 0 || scratch.trials < MAX_TRIALS); i++) {
      const slot = i < 0 ? top : i;
      if (slot < 0 || i === top || ((leaders >> slot) & 1) === 0) continue;
      scratch.try(0, actions[slot]);
      const gain = worths[slot] + this.estimate(1);
      if (gain <= most + ROUNDING) continue;
      most = gain;
      this.first = actions[slot];
    }
  }

  /** Whether another card could be played after this one, and not only instead. */
  private canFollow({ costs, size }: Hand, slot: number, me: Player): boolean {
    const { mana, cutsCosts } = this.profiles[me.hand[slot]].reach;
    const left = me.mana - costs[slot] + mana;
    for (let other = 0; other < size; other++) if (other !== slot && (cutsCosts || costs[other] <= left)) return true;
    return false;
  }
}
