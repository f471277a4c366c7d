import type { Hasher } from "../../core/hash.ts";
import { InputError, requireWhole } from "../../core/input.ts";
import { type Random, Seed, Stream } from "../../core/random.ts";

export const HAND_SIZE = 4;
export const DECK_SIZE = 8;
const WAITING = DECK_SIZE - HAND_SIZE;

export type DrawMode = "cycle" | "random";

export interface HandOptions {
  readonly draw?: DrawMode;
  /** Whether to shuffle once, at the start. Otherwise the deck's first four cards are the hand. */
  readonly shuffle?: boolean;
  /** Text, or a stream to draw from. */
  readonly seed?: string | Random;
}

/** Four cards in hand and four waiting, from a deck of eight different ones. */
export class Hand<C> {
  private readonly held: C[];
  /** A ring whose top is at `top`. */
  private readonly waiting: C[];
  private readonly draw: DrawMode;
  private readonly random: Random;
  private top = 0;

  constructor(deck: readonly C[], { draw = "cycle", shuffle = true, seed = "1" }: HandOptions = {}) {
    if (deck.length !== DECK_SIZE) throw new InputError(`A deck is ${DECK_SIZE} cards, not ${deck.length}.`);
    if (deck.some((card, i) => deck.indexOf(card) !== i)) throw new InputError("A deck cannot hold a card twice.");
    if (draw !== "cycle" && draw !== "random")
      throw new InputError(`draw must be cycle or random, not ${String(draw)}.`);
    this.draw = draw;
    this.random = typeof seed === "object" ? seed : Seed.from(String(seed)).stream(Stream.draw);
    const order = shuffle ? this.random.shuffle(deck.slice()) : deck;
    this.held = order.slice(0, HAND_SIZE);
    this.waiting = order.slice(HAND_SIZE);
  }

  /** The four cards in hand, by slot. The list follows the hand. */
  get cards(): readonly C[] {
    return this.held;
  }

  /** The card that will be drawn, or null when draws are random. */
  get next(): C | null {
    return this.draw === "cycle" ? this.waiting[this.top] : null;
  }

  /** Gives up the card in the slot, and draws into that slot at once. */
  play(slot: number): C {
    const laid = this.held[requireWhole("A slot", slot, 0, HAND_SIZE - 1)];
    let drawn = this.top;
    if (this.draw === "cycle") this.top = (drawn + 1) % WAITING;
    else drawn = this.random.below(WAITING);
    this.held[slot] = this.waiting[drawn];
    this.waiting[drawn] = laid;
    return laid;
  }

  copy(): Hand<C> {
    return new Hand(this.order(), { draw: this.draw, shuffle: false, seed: this.random.copy() });
  }

  hashInto(hasher: Hasher, numberOf: (card: C) => number): void {
    hasher.ints(this.order().map(numberOf));
    this.random.hashInto(hasher);
  }

  private order(): C[] {
    return this.held.concat(this.waiting.slice(this.top), this.waiting.slice(0, this.top));
  }
}
