import type { Hasher } from "../core/hash.ts";
import type { Random } from "../core/random.ts";
import type { DuelEnding, Who } from "./events.ts";
import { GUARD, type Keyword, keywordsIn } from "./keywords.ts";
import type { Kind } from "./kind.ts";
import type { CreatureView, PlayerView } from "./view.ts";

export class Creature implements CreatureView {
  attack: number;
  /** At 0 or less it is dead, and no effect touches it again. */
  health: number;
  maxHealth: number;
  bits: number;
  ready = false;
  fresh = false;

  constructor(
    readonly kind: Kind,
    readonly seat: number,
    readonly id: number,
  ) {
    this.attack = kind.attack;
    this.health = kind.health;
    this.maxHealth = kind.health;
    this.bits = kind.bits;
  }

  static seenAs(kind: Kind, seen: CreatureView): Creature {
    const creature = new Creature(kind, seen.seat, seen.id);
    creature.attack = seen.attack;
    creature.health = seen.health;
    creature.maxHealth = seen.maxHealth;
    creature.bits = seen.bits;
    creature.ready = seen.ready;
    creature.fresh = seen.fresh;
    return creature;
  }

  get card(): number {
    return this.kind.card;
  }

  get keywords(): Keyword[] {
    return keywordsIn(this.bits);
  }

  get who(): Who {
    return { seat: this.seat, creature: { id: this.id, card: this.card } };
  }

  hashInto(hasher: Hasher): void {
    hasher.int(this.id).int(this.card).int(this.attack).int(this.health).int(this.maxHealth).int(this.bits);
    hasher.flag(this.ready).flag(this.fresh);
  }

  toJSON(): CreatureView {
    const { id, card, seat, attack, health, maxHealth, keywords, bits, ready, fresh } = this;
    return { id, card, seat, attack, health, maxHealth, keywords, bits, ready, fresh };
  }
}

export class Player {
  /** At 0 or less they are about to fall, and cannot be healed. */
  health: number;
  mana = 0;
  turnMana = 0;
  fatigue = 0;
  fallen = false;
  /** What last hurt them. */
  hurtBy: DuelEnding = "damage";
  /** Something has looked through the deck, so the cards that were never drawn may have mattered. Not hashed. */
  isDeckSeen = false;
  /** How many cards of the deck followed the player to the graveyard. */
  private buried = 0;
  readonly board: Creature[] = [];
  readonly graveyard: number[] = [];

  /** The deck is in no order: each draw picks from it at random, which is a shuffle done only as far as needed. */
  constructor(
    readonly seat: number,
    readonly maxHealth: number,
    readonly deck: number[],
    readonly hand: number[],
    readonly random: Random,
  ) {
    this.health = maxHealth;
  }

  /** Takes on all that is public of a player. */
  resemble(seen: Omit<PlayerView, "handSize" | "deckSize">, kinds: readonly Kind[]): this {
    this.health = seen.health;
    this.mana = seen.mana;
    this.turnMana = seen.turnMana;
    this.fatigue = seen.fatigue;
    this.fallen = seen.fallen;
    for (const creature of seen.board) this.board.push(Creature.seenAs(kinds[creature.card], creature));
    for (const card of seen.graveyard) this.graveyard.push(card);
    return this;
  }

  get who(): Who {
    return { seat: this.seat, creature: null };
  }

  get guarded(): boolean {
    for (let i = 0; i < this.board.length; i++) if ((this.board[i].bits & GUARD) !== 0) return true;
    return false;
  }

  /** The cards of the deck that have had no bearing on the match. */
  get undrawn(): readonly number[] {
    if (this.isDeckSeen) return [];
    return this.fallen ? this.graveyard.slice(this.graveyard.length - this.buried) : this.deck;
  }

  takeFromDeck(): number {
    const { deck } = this;
    const at = this.random.below(deck.length);
    const card = deck[at];
    deck[at] = deck[deck.length - 1];
    deck.pop();
    return card;
  }

  takeFromHand(slot: number): number {
    const { hand } = this;
    const card = hand[slot];
    for (let i = slot + 1; i < hand.length; i++) hand[i - 1] = hand[i];
    hand.pop();
    return card;
  }

  /** The player goes to the graveyard with their cards. */
  fall(): void {
    const { graveyard, board, hand, deck } = this;
    this.fallen = true;
    this.mana = 0;
    this.buried = deck.length;
    for (let i = 0; i < board.length; i++) graveyard.push(board[i].card);
    while (board.length > 0) board.pop();
    while (hand.length > 0) graveyard.push(hand.pop() as number);
    while (deck.length > 0) graveyard.push(deck.pop() as number);
  }

  hashInto(hasher: Hasher): void {
    hasher.int(this.health).int(this.mana).int(this.turnMana).int(this.fatigue).flag(this.fallen);
    hasher.ints(this.deck).ints(this.hand).ints(this.graveyard).int(this.board.length);
    for (let i = 0; i < this.board.length; i++) this.board[i].hashInto(hasher);
    this.random.hashInto(hasher);
  }
}
