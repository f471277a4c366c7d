import type { Hasher } from "../core/hash.ts";
import type { Power } from "./abilities/power.ts";
import type { Pile } from "./abilities/tree.ts";
import type { Who } from "./events.ts";
import { type Keyword, keywordsIn } from "./keywords.ts";
import type { CompiledSet, Kind } from "./kind.ts";
import type { Player } from "./player.ts";
import type { CreatureView, Modifier } from "./view.ts";

/** Whatever an ability can be aimed at. */
export type Thing = Piece | Player;

/**
 * V8 stores `[]`, a list of objects and the result of `map` in three ways, and code that meets several is slow.
 * This empty list is cut from a list of objects, to be stored as one, and so is each that `listOf` gives.
 */
export const NONE: readonly never[] = [{} as never].slice(1);

export function listOf<T extends object>(items: readonly T[]): readonly T[] {
  if (items.length === 0) return NONE;
  const list = [items[0]];
  for (let i = 1; i < items.length; i++) list.push(items[i]);
  return list;
}

/** For building a list from `NONE`. Most stay empty or hold one item, and those take little memory or none this way. */
export function added<T extends object>(list: readonly T[], item: T): readonly T[] {
  if (list.length === 0) return [item];
  (list as T[]).push(item);
  return list;
}

/** The id of a piece that is not a creature in play. */
export const NO_ID = -1;
export const NOBODY = -1;

/** An ability on its holder. */
export interface Held {
  readonly power: Power;
  /** Whose ability it is, if not the holder's owner's. */
  readonly seat: number;
}

export function heldBy(
  own: readonly Held[],
  modifiers: readonly Modifier[],
  powers: readonly Power[],
): readonly Held[] {
  let held = own;
  for (const { ability, giver, isAttached } of modifiers) {
    if (ability !== null) held = [...held, { power: powers[ability], seat: isAttached ? giver : NOBODY }];
  }
  return held === own ? own : listOf(held);
}

export function maskOf(held: readonly Held[]): number {
  let mask = 0;
  for (let i = 0; i < held.length; i++) mask |= held[i].power.mask;
  return mask;
}

export function hashModifiers(hasher: Hasher, modifiers: readonly Modifier[]): void {
  hasher.int(modifiers.length);
  for (const { attack, health, bits, ability, giver, isAttached, returnsTo, until } of modifiers) {
    hasher
      .int(attack)
      .int(health)
      .int(bits)
      .int(ability ?? -1)
      .int(giver)
      .flag(isAttached)
      .int(returnsTo ?? -1);
    hasher.text(until ?? "");
  }
}

/** A card on the table: a creature, a weapon or a secret. A spell being cast, or a card of a pile, is one for a moment. */
export class Piece implements CreatureView {
  attack: number;
  /** A weapon's durability. At 0 or less it is dead, and no effect touches it again. */
  health: number;
  maxHealth: number;
  bits: number;
  ownAttack: number;
  ownHealth: number;
  ownBits: number;
  ready = false;
  fresh = false;
  attacks = 0;
  frozenTurns = 0;
  silenced = false;
  /** Replaced and never changed, so that copies can share it. */
  modifiers: readonly Modifier[] = NONE;
  held: readonly Held[];
  /** What its abilities listen for. */
  mask: number;
  /** False once it is destroyed, countered or gone elsewhere. It keeps its last numbers, for abilities to refer to. */
  inPlay = true;
  /** Where it is, if it is a card of a pile. */
  pile: Pile | null = null;
  /** Its slot in a hand, or where on the board it stood when it left. */
  place = 0;
  /** What it was transformed into. */
  replacedBy: Piece | null = null;

  constructor(
    public kind: Kind,
    public seat: number,
    public id: number,
  ) {
    this.attack = kind.attack;
    this.health = kind.health;
    this.maxHealth = kind.health;
    this.bits = kind.bits;
    this.ownAttack = kind.attack;
    this.ownHealth = kind.health;
    this.ownBits = kind.bits;
    this.held = kind.held;
    this.mask = kind.mask;
  }

  static inPile(kind: Kind, seat: number, pile: Pile, place: number): Piece {
    const piece = new Piece(kind, seat, NO_ID);
    piece.inPlay = false;
    piece.pile = pile;
    piece.place = place;
    return piece;
  }

  static seenAs(seen: CreatureView, set: CompiledSet): Piece {
    if (seen instanceof Piece) return seen.copy();
    const piece = new Piece(set.kinds[seen.card], seen.seat, seen.id).takeStateOf(seen);
    piece.ready = seen.ready;
    piece.fresh = seen.fresh;
    piece.attacks = seen.attacks;
    return piece;
  }

  copy(): Piece {
    return new Piece(this.kind, this.seat, this.id).become(this);
  }

  /** Takes on another piece that is in play. A bot's trials reuse their pieces, which is quicker than making more. */
  become(other: Piece): this {
    this.kind = other.kind;
    this.seat = other.seat;
    this.id = other.id;
    this.attack = other.attack;
    this.health = other.health;
    this.maxHealth = other.maxHealth;
    this.bits = other.bits;
    this.ownAttack = other.ownAttack;
    this.ownHealth = other.ownHealth;
    this.ownBits = other.ownBits;
    this.ready = other.ready;
    this.fresh = other.fresh;
    this.attacks = other.attacks;
    this.frozenTurns = other.frozenTurns;
    this.silenced = other.silenced;
    this.modifiers = other.modifiers;
    this.held = other.held;
    this.mask = other.mask;
    this.inPlay = true;
    this.place = 0;
    return this;
  }

  /** All but its part in the turn. */
  takeStateOf(seen: CreatureView): this {
    this.attack = seen.attack;
    this.health = seen.health;
    this.maxHealth = seen.maxHealth;
    this.bits = seen.bits;
    this.ownAttack = seen.ownAttack;
    this.ownHealth = seen.ownHealth;
    this.ownBits = seen.ownBits;
    this.frozenTurns = seen.frozenTurns;
    this.silenced = seen.silenced;
    if (seen.silenced || seen.modifiers.length > 0) this.setModifiers(seen.modifiers);
    return this;
  }

  setModifiers(modifiers: readonly Modifier[]): void {
    this.modifiers = listOf(modifiers);
    this.held = heldBy(this.silenced ? NONE : this.kind.held, modifiers, this.kind.powers);
    this.mask = maskOf(this.held);
  }

  get isLive(): boolean {
    return this.health > 0 && this.inPlay;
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
    const { attack, maxHealth, bits, ownAttack, ownHealth, ownBits, attacks, frozenTurns, silenced, modifiers } = this;
    hasher.int(this.id).int(this.card).int(attack).int(this.health).int(maxHealth).int(bits);
    hasher.flag(this.ready).flag(this.fresh);
    const isPlain = ownAttack === attack && ownHealth === maxHealth && ownBits === bits && !silenced;
    if (isPlain && attacks + frozenTurns + modifiers.length === 0) return;
    hasher.int(ownAttack).int(ownHealth).int(ownBits).int(attacks).int(frozenTurns).flag(silenced);
    hashModifiers(hasher, modifiers);
  }

  toJSON(): CreatureView {
    const { id, card, seat, attack, health, maxHealth, keywords, bits, ready, fresh } = this;
    const { ownAttack, ownHealth, ownBits, attacks, frozenTurns, silenced } = this;
    const modifiers = this.modifiers.map((modifier) => ({ ...modifier }));
    // biome-ignore format: a list of names
    return { id, card, seat, attack, health, maxHealth, keywords, bits, ready, fresh, ownAttack, ownHealth, ownBits, attacks, frozenTurns, silenced, modifiers };
  }
}
