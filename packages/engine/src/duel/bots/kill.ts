// Looks for a run of cards and attacks that fells an opponent in this turn.
import type { Action } from "../../core/game.ts";
import {
  AURA,
  ON_ATTACK,
  ON_DAMAGED,
  ON_DEATH,
  ON_OWN_DEATH,
  ON_PLAY,
  ON_SUMMON,
  SPELL_DAMAGE,
} from "../abilities/power.ts";
import {
  ActionList,
  attackAction,
  END_TURN,
  HOLD,
  isAttack,
  isCreature,
  isPlay,
  NO_PLACE,
  NO_TARGET,
  ownPlaceOf,
  placeOf,
  playerTarget,
  seatOf,
  slotOf,
  targetOf,
} from "../actions.ts";
import { costOf, spellDamageOf } from "../auras.ts";
import { CHARGE, GUARD, STEALTH } from "../keywords.ts";
import { listActions } from "../legality.ts";
import type { Player } from "../player.ts";
import { MAX_MANA } from "../settings.ts";
import type { DuelState } from "../state.ts";
import { Offers } from "./bundle.ts";
import { type Profile, readyAttack } from "./profile.ts";
import type { Scratch } from "./scratch.ts";
import type { Skirmish } from "./skirmish.ts";

/** The most moves that one search tries. */
const MAX_TRIALS = 60;
/** A kill that chance has a part in must be found with so many different lucks. */
const SAMPLES = 4;
/** Abilities on its own side that its moves can set off, and that may add to a kill. */
const HELPERS = ON_PLAY | ON_SUMMON | ON_ATTACK | ON_DAMAGED | ON_DEATH | ON_OWN_DEATH;

export function guardHealth({ board }: Player): number {
  let wall = 0;
  for (let i = 0; i < board.length; i++) if ((board[i].bits & (GUARD | STEALTH)) === GUARD) wall += board[i].health;
  return wall;
}

export class KillFinder {
  private readonly offers = new Offers();
  private readonly list = new ActionList();
  /** Positions that have been searched, as several orders of the same moves lead to one. */
  private readonly seen = new Set<number>();
  private seat = 0;
  private prey = 0;
  private sample = 0;
  private hasGambled = false;

  /** `slack` is the damage that an ability in play is allowed for. */
  constructor(
    private readonly scratch: Scratch,
    private readonly skirmish: Skirmish,
    private readonly profiles: readonly Profile[],
    private readonly slack: number,
  ) {}

  /** The first move of a kill from the state at depth 0, or null. */
  find(): Action | null {
    const state = this.scratch.at(0);
    const { players, turn } = state;
    this.seat = turn;
    for (let ahead = 1; ahead < players.length; ahead++) {
      this.prey = (turn + ahead) % players.length;
      if (players[this.prey].fallen || this.surplus(state) < 0) continue;
      const action = this.searchWith(0);
      let isSure = action !== null;
      for (let sample = 1; isSure && this.hasGambled && sample < SAMPLES; sample++)
        isSure = this.searchWith(sample) !== null;
      if (isSure) return action;
    }
    return null;
  }

  private searchWith(sample: number): Action | null {
    this.sample = sample;
    this.hasGambled = false;
    this.seen.clear();
    this.scratch.trials = 0;
    return this.search(0);
  }

  /** How far the most that the seat might do goes past the prey's health. */
  private surplus(state: DuelState): number {
    const { offers, profiles } = this;
    const me = state.players[this.seat];
    const prey = state.players[this.prey];
    const { hand, board } = me;
    let { mana } = me;
    let largest = 0;
    let helpers = 0;
    let spellDamage = 0;
    let clearsGuards = false;
    let chargers = 0;
    let auraAttack = 0;
    for (let place = 0; place < board.length; place++) {
      largest = Math.max(largest, board[place].attack, board[place].health);
      if ((board[place].mask & HELPERS) !== 0) helpers++;
      if ((board[place].mask & AURA) !== 0) auraAttack += profiles[board[place].card].reach.attackEach;
    }
    for (let slot = 0; slot < hand.length; slot++) {
      const { reach } = profiles[hand[slot]];
      mana = reach.cutsCosts ? MAX_MANA : mana + reach.mana;
      spellDamage += reach.spellDamage;
      if ((state.kinds[hand[slot]].bits & CHARGE) !== 0) chargers++;
    }
    if ((state.set.mask & SPELL_DAMAGE) !== 0) spellDamage += spellDamageOf(state, me.seat);
    const wall = guardHealth(prey);
    let burn = 0;
    offers.size = hand.length;
    for (let slot = 0; slot < hand.length; slot++) {
      const { reach } = profiles[hand[slot]];
      const kind = state.kinds[hand[slot]];
      const direct = reach.burn > 0 && kind.isSpell ? reach.burn + spellDamage : reach.burn;
      const worth =
        direct + reach.attack + reach.attackEach * (board.length + chargers) + (reach.multiplies ? 2 * largest : 0);
      const cost = worth > 0 || (wall > 0 && reach.clearsGuards) ? costOf(state, me, slot) : mana + 1;
      offers.worths[slot] = cost > mana ? 0 : worth;
      offers.costs[slot] = cost;
      if (cost > mana) continue;
      burn += direct;
      clearsGuards ||= reach.clearsGuards;
    }
    const short = prey.health + prey.armour - helpers * this.slack;
    const attack = readyAttack(me) + chargers * auraAttack - (clearsGuards ? 0 : wall);
    const cards = offers.bestBundle(mana);
    return Math.max(attack + cards, Math.min(burn, cards)) - short;
  }

  /** Whether a move could have a part in the kill. */
  private isToThePoint(state: DuelState, action: Action, isGuarded: boolean): boolean {
    const target = targetOf(action);
    if (action === END_TURN || (isPlay(action) && ownPlaceOf(action) !== NO_PLACE)) return false;
    if (action === HOLD) return isGuarded || !this.list.has(attackAction(playerTarget(this.prey)));
    if (isAttack(action)) return seatOf(target) === this.prey && (isGuarded || !isCreature(target));
    const me = state.players[this.seat];
    const { isPlain, enables } = this.profiles[me.hand[slotOf(action)]];
    if (isPlain && !enables && !me.hand.some((card) => this.profiles[card].reach.multiplies))
      return me.board.some(({ mask }) => (mask & HELPERS) !== 0) || state.set.countsPlays;
    if (target === NO_TARGET || !isCreature(target)) return target === NO_TARGET || seatOf(target) === this.prey;
    if (seatOf(target) === this.seat || !isGuarded) return true;
    return seatOf(target) === this.prey && (state.players[this.prey].board[placeOf(target)].bits & GUARD) !== 0;
  }

  private isWon({ players }: DuelState): boolean {
    return players[this.prey].fallen && !players[this.seat].fallen;
  }

  /** What is left to do if no more cards are played. */
  private distance({ players }: DuelState): number {
    const prey = players[this.prey];
    return prey.health + prey.armour + guardHealth(prey) - readyAttack(players[this.seat]);
  }

  private keyOf(state: DuelState): number {
    const { hand, mana, board } = state.players[this.seat];
    let key = Math.imul(this.distance(state), 4099) + 61 * mana + guardHealth(state.players[this.prey]);
    for (let slot = 0; slot < hand.length; slot++) key = (Math.imul(key, 8191) + hand[slot]) | 0;
    for (let i = 0; i < board.length; i++) {
      key = (Math.imul(key, 8191) + 4 * board[i].attack + 512 * board[i].health + Number(board[i].ready)) | 0;
    }
    return key;
  }

  /** A move that brings the kill nearer is followed at once. The others wait until those have failed. */
  private search(depth: number): Action | null {
    const { scratch, list, skirmish } = this;
    const state = scratch.at(depth);
    if (skirmish.fells(state, this.prey)) return skirmish.first;
    const isGuarded = guardHealth(state.players[this.prey]) > 0;
    const distance = this.distance(state);
    listActions(state, list.clear());
    const moves = list.toArray().filter((action) => this.isToThePoint(state, action, isGuarded));
    const later: Action[] = [];
    let hasAttack = false;
    for (const action of moves) {
      // With free phases a blow at an open player can wait for the cards, so one such is enough to try.
      if (isAttack(action) && !isGuarded && hasAttack) continue;
      hasAttack ||= isAttack(action);
      if (scratch.trials >= MAX_TRIALS) return null;
      const after = scratch.try(depth, action, this.sample);
      this.hasGambled ||= scratch.wasGamble;
      if (this.isWon(after)) return action;
      if (after.outcome !== null || after.turn !== this.seat || this.surplus(after) < 0) continue;
      const key = this.keyOf(after);
      if (this.seen.has(key)) continue;
      this.seen.add(key);
      if (this.distance(after) >= distance) later.push(action);
      else if (this.search(depth + 1) !== null) return action;
    }
    for (const action of later) {
      if (scratch.trials >= MAX_TRIALS) return null;
      scratch.try(depth, action, this.sample);
      if (this.search(depth + 1) !== null) return action;
    }
    return null;
  }
}
