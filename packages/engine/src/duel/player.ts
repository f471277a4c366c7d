import type { Hasher } from "../core/hash.ts";
import type { Random } from "../core/random.ts";
import type { DuelEnding, Who } from "./events.ts";
import type { CompiledSet } from "./kind.ts";
import { type Held, hashModifiers, heldBy, listOf, maskOf, NONE, Piece } from "./piece.ts";
import type { Modifier, PlayerView } from "./view.ts";

/** What everyone knows of a player. */
export type PublicPlayer = Omit<PlayerView, "handSize" | "deckSize" | "secrets" | "keywords">;

export class Player {
  /** Tells a player from a piece. */
  readonly kind = null;
  /** At 0 or less they are about to fall, and cannot be healed. */
  health: number;
  armour = 0;
  attack = 0;
  bits = 0;
  ready = false;
  attacks = 0;
  frozenTurns = 0;
  mana = 0;
  turnMana = 0;
  crystals = 0;
  overload = 0;
  fatigue = 0;
  fallen = false;
  /** What last hurt them. */
  hurtBy: DuelEnding = "damage";
  /** Something has looked through the deck, so the cards that were never drawn may have mattered. Not hashed. */
  isDeckSeen = false;
  /** How many cards of the deck followed the player to the graveyard. */
  private buried = 0;
  readonly board: Piece[] = NONE.slice();
  readonly graveyard: number[] = [];
  weapon: Piece | null = null;
  // These lists are replaced and never changed, so that copies can share them and a plain match makes none.
  secrets: readonly Piece[] = NONE;
  /** By slot, as far as the last card whose own cost has been changed. */
  costChanges: readonly number[] = NONE;
  /** In this turn, if the set asks. */
  played: readonly number[] = NONE;
  modifiers: readonly Modifier[] = NONE;
  held: readonly Held[] = NONE;
  mask = 0;

  /** The deck is in no order: each draw picks from it at random, which is a shuffle done only as far as needed. */
  constructor(
    readonly seat: number,
    public maxHealth: number,
    readonly deck: number[],
    readonly hand: number[],
    readonly random: Random,
  ) {
    this.health = maxHealth;
  }

  /** Takes on all that is public of a player but the graveyard, in place of what it had. */
  resemble(seen: PublicPlayer, set: CompiledSet): this {
    const { board } = this;
    this.health = seen.health;
    this.maxHealth = seen.maxHealth;
    this.armour = seen.armour;
    this.attack = seen.attack;
    this.bits = seen.bits;
    this.ready = seen.ready;
    this.attacks = seen.attacks;
    this.frozenTurns = seen.frozenTurns;
    this.mana = seen.mana;
    this.turnMana = seen.turnMana;
    this.crystals = seen.crystals;
    this.overload = seen.overload;
    this.fatigue = seen.fatigue;
    this.fallen = seen.fallen;
    const creatures = seen.board;
    while (board.length > creatures.length) board.pop();
    for (let place = 0; place < creatures.length; place++) {
      const creature = creatures[place];
      if (place === board.length) board.push(Piece.seenAs(creature, set));
      else if (creature instanceof Piece) board[place].become(creature);
      else board[place] = Piece.seenAs(creature, set);
    }
    this.weapon = seen.weapon && Piece.seenAs(seen.weapon, set);
    if (this.modifiers !== seen.modifiers) this.setModifiers(seen.modifiers, set);
    return this;
  }

  /** Takes on the whole state of another in the same seat, but for the luck of its draws. */
  become(other: Player, set: CompiledSet): this {
    this.resemble(other, set);
    const isMadeUp = other.deck.length > 0 && other.deck[0] === set.unknown.card;
    // A bot's decks are all of the one card.
    if (isMadeUp) resize(this.deck, set.unknown.card, other.deck.length);
    else refill(this.deck, other.deck);
    refill(this.graveyard, other.graveyard);
    refill(this.hand, other.hand);
    this.secrets = other.secrets.length === 0 ? NONE : listOf(other.secrets.map((secret) => secret.copy()));
    this.costChanges = other.costChanges;
    this.played = other.played;
    return this;
  }

  setModifiers(modifiers: readonly Modifier[], set: CompiledSet): void {
    this.modifiers = listOf(modifiers);
    this.held = heldBy(NONE, modifiers, set.powers);
    this.mask = maskOf(this.held);
  }

  get isLive(): boolean {
    return this.health > 0;
  }

  get who(): Who {
    return { seat: this.seat, creature: null };
  }

  /** The cards of the deck that have had no bearing on the match. */
  get undrawn(): readonly number[] {
    if (this.isDeckSeen) return NONE;
    return this.fallen ? this.graveyard.slice(this.graveyard.length - this.buried) : this.deck;
  }

  takeFromDeck(at: number = this.random.below(this.deck.length)): number {
    const { deck } = this;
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
    if (slot < this.costChanges.length) this.costChanges = this.costChanges.toSpliced(slot, 1);
    return card;
  }

  /** The player goes to the graveyard with their cards. */
  fall(): void {
    const { graveyard, board, hand, deck } = this;
    this.fallen = true;
    this.mana = 0;
    this.buried = deck.length;
    for (let i = 0; i < board.length; i++) graveyard.push(board[i].card);
    while (board.length > 0) (board.pop() as Piece).inPlay = false;
    if (this.weapon !== null) graveyard.push(this.weapon.card);
    for (let i = 0; i < this.secrets.length; i++) graveyard.push(this.secrets[i].card);
    while (hand.length > 0) graveyard.push(hand.pop() as number);
    while (deck.length > 0) graveyard.push(deck.pop() as number);
    this.weapon = null;
    this.secrets = this.costChanges = this.modifiers = this.held = NONE;
    this.mask = 0;
  }

  hashInto(hasher: Hasher): void {
    hasher.int(this.health).int(this.mana).int(this.turnMana).int(this.fatigue).flag(this.fallen);
    hasher.ints(this.deck).ints(this.hand).ints(this.graveyard).int(this.board.length);
    for (let i = 0; i < this.board.length; i++) this.board[i].hashInto(hasher);
    this.random.hashInto(hasher);
    const { armour, attack, bits, attacks, frozenTurns, crystals, overload, secrets, costChanges, played } = this;
    const numbers = armour | attack | bits | attacks | frozenTurns | crystals | overload;
    const listed = secrets.length + played.length + this.modifiers.length;
    if (numbers === 0 && listed === 0 && this.weapon === null && !this.ready && !costChanges.some(Boolean)) return;
    hasher.ints([armour, attack, bits, attacks, frozenTurns, crystals, overload]).flag(this.ready);
    hasher
      .ints(secrets.map(({ card }) => card))
      .ints(this.hand.map((_, slot) => costChanges[slot] ?? 0))
      .ints(played);
    hashModifiers(hasher, this.modifiers);
    this.weapon?.hashInto(hasher);
  }
}

export function resize(list: number[], filler: number, length: number): void {
  while (list.length > length) list.pop();
  while (list.length < length) list.push(filler);
}

export function refill(list: number[], items: readonly number[]): void {
  while (list.length > items.length) list.pop();
  for (let i = 0; i < list.length; i++) list[i] = items[i];
  while (list.length < items.length) list.push(items[list.length]);
}
