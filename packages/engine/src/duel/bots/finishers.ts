// Finds the pairs of cards that take most of an opponent's health in one turn, so that the bot can save them for each other.

import type { Action } from "../../core/game.ts";
import { AURA, ON_ATTACK, ON_DAMAGED, ON_DEATH, ON_HEALED, ON_PLAY, ON_SUMMON } from "../abilities/power.ts";
import { ActionList, NO_PLACE, ownPlaceOf } from "../actions.ts";
import { costOf } from "../auras.ts";
import { isDeckCard } from "../card.ts";
import type { DuelRules } from "../cards.ts";
import type { Kind } from "../kind.ts";
import { listPlaysOf } from "../legality.ts";
import type { DuelView } from "../view.ts";
import { guardHealth } from "./kill.ts";
import { type Profile, readyAttack } from "./profile.ts";
import type { Range } from "./range.ts";
import type { Scratch } from "./scratch.ts";

/** As shares of the starting health: what a pair must deal, and how much of that beyond its two cards' sum. */
const FINISHER = { damage: 0.7, beyond: 0.5 };
/** In typical cards: what it gives up by playing a piece whose partner is in its hand, or still in its deck. */
const RELUCTANCE = { hand: 3, deck: 1 };
/** Of each of the two sorts of card below, so that a large set costs no more than this squared. */
const MAX_CANDIDATES = 100;
const LISTENERS = AURA | ON_PLAY | ON_SUMMON | ON_ATTACK | ON_DAMAGED | ON_DEATH | ON_HEALED;
/** The most ways of playing one card that are tried. */
const MAX_WAYS = 20;
const ENDLESS = 1_000_000;

const meet = (cards: readonly number[], others: readonly number[]): boolean =>
  cards.some((card) => others.includes(card));

/** Nothing is worked out for a card until the bot first holds it. */
export class Finishers {
  /** The cards that can make more of another, and those that there is most to make of. */
  private readonly amplifiers: readonly number[];
  private readonly payloads: readonly number[];
  private readonly partners: (readonly number[] | undefined)[] = [];
  private readonly list = new ActionList();

  constructor(
    private readonly rules: DuelRules,
    private readonly range: Range,
    profiles: readonly Profile[],
  ) {
    const kinds = range.state.set.kinds.filter(
      ({ card }) => card < rules.cards.length && isDeckCard(rules.cards[card]),
    );
    const best = (merit: (kind: Kind) => number): number[] =>
      kinds
        .filter((kind) => merit(kind) > 0)
        .sort(
          (a, b) =>
            merit(b) - merit(a) || a.cost - b.cost || (rules.cards[a.card].id < rules.cards[b.card].id ? -1 : 1),
        )
        .slice(0, MAX_CANDIDATES)
        .map(({ card }) => card);
    this.amplifiers = best(({ card, mask }) => {
      const { multiplies, attackEach, spellDamage } = profiles[card].reach;
      return multiplies ? 2 : Number(attackEach + spellDamage > 0 || (mask & LISTENERS) !== 0);
    });
    this.payloads = best(({ card }) => {
      const { attack, health } = rules.cards[card];
      const { reach } = profiles[card];
      return 1 + Math.max(attack ?? 0, health ?? 0, 2 * (reach.burn + reach.attack));
    });
  }

  /** By card, for those in the hand that it would rather keep. The deck is looked at only for such a card. */
  reluctances(view: DuelView): ReadonlyMap<number, number> | null {
    const hand = view.hand ?? [];
    let found: Map<number, number> | null = null;
    for (let slot = 0; slot < hand.length; slot++) {
      const card = hand[slot];
      const partners = this.partnersOf(card);
      // One copy is enough to keep.
      if (partners.length === 0 || hand.indexOf(card) !== hand.lastIndexOf(card)) continue;
      found ??= new Map();
      found.set(card, meet(hand, partners) ? RELUCTANCE.hand : meet(view.deck ?? [], partners) ? RELUCTANCE.deck : 0);
    }
    return found;
  }

  /** The first play of a pair in hand that would now fell an opponent or do its full harm, or null. */
  opening(scratch: Scratch): Action | null {
    const { players, turn } = scratch.at(0);
    const { hand } = players[turn];
    for (let slot = 0; slot < hand.length; slot++) {
      const partners = this.partnersOf(hand[slot]);
      for (let i = 0; i < partners.length; i++) {
        if (!hand.includes(partners[i])) continue;
        const { left, first } = this.bestLine(scratch, 0, [hand[slot], partners[i]]);
        const without = this.bestLine(scratch, 0, []).left;
        if (without > 0 && left <= Math.max(0, without - FINISHER.damage * this.rules.settings.health)) return first;
      }
    }
    return null;
  }

  private partnersOf(card: number): readonly number[] {
    this.partners[card] ??= this.findPartners(card);
    return this.partners[card];
  }

  private findPartners(card: number): readonly number[] {
    const { amplifiers, payloads, partners } = this;
    const candidates = [...(amplifiers.includes(card) ? payloads : []), ...(payloads.includes(card) ? amplifiers : [])];
    const [me, enemy] = this.range.setUp([], []).players;
    enemy.health = enemy.maxHealth = ENDLESS;
    me.mana = me.turnMana = this.rules.settings.maxMana;
    return [...new Set(candidates)].filter(
      (other) => other !== card && (partners[other]?.includes(card) ?? this.isFinisher(card, other)),
    );
  }

  private isFinisher(a: number, b: number): boolean {
    const { health, maxMana } = this.rules.settings;
    const { kinds } = this.range.state;
    if (kinds[a].cost + kinds[b].cost > maxMana) return false;
    const damage = Math.max(this.damageOf([a, b]), this.damageOf([b, a]));
    if (damage < FINISHER.damage * health) return false;
    return damage - this.damageOf([a]) - this.damageOf([b]) >= FINISHER.beyond * health;
  }

  /** The most that the cards do in this order, on the empty table that `findPartners` has set up. */
  private damageOf(cards: readonly number[]): number {
    const { hand } = this.range.state.players[0];
    hand.unshift(...cards);
    const { left } = this.bestLine(this.range.scratch, 0, cards);
    hand.splice(0, cards.length);
    return ENDLESS - left;
  }

  /** Plays the cards in every way. `left` is the least life that an opponent would have after the attacks that are then ready. */
  private bestLine(scratch: Scratch, depth: number, cards: readonly number[]): { left: number; first: Action | null } {
    const state = scratch.at(depth);
    const { turn, players } = scratch.at(0);
    const me = state.players[turn];
    if (me.fallen) return { left: ENDLESS, first: null };
    if (depth === cards.length || state.outcome !== null) {
      const lives = state.players.map((prey, seat) =>
        seat === turn || players[seat].fallen
          ? ENDLESS
          : prey.health + prey.armour - (guardHealth(prey) > 0 ? 0 : readyAttack(me)),
      );
      return { left: Math.min(...lives), first: null };
    }
    const slot = me.hand.indexOf(cards[depth]);
    let best = { left: ENDLESS, first: null as Action | null };
    if (slot < 0 || state.turn !== turn || costOf(state, me, slot) > me.mana) return best;
    listPlaysOf(state, me, slot, this.list.clear());
    for (const first of this.list
      .toArray()
      .filter((action) => ownPlaceOf(action) === NO_PLACE)
      .slice(0, MAX_WAYS)) {
      scratch.try(depth, first);
      const { left } = this.bestLine(scratch, depth + 1, cards);
      if (left < best.left) best = { left, first };
    }
    return best;
  }
}
