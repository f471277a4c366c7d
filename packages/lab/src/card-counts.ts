import type { Deck } from "@deckwright/engine";
import { rowStart } from "./statistics/triangle.ts";

/** A signed count for each card of a set. Its cost follows the cards that were added, not the size of the set. */
export class CardCounts {
  private readonly counts: Int32Array;
  /** A bit for each card added. Reading them in order sorts the cards for nothing. */
  private readonly marks: Int32Array;
  private readonly cards: Int32Array;
  private readonly values: Int32Array;

  constructor(size: number) {
    this.counts = new Int32Array(size);
    this.marks = new Int32Array((size + 31) >> 5);
    this.cards = new Int32Array(size);
    this.values = new Int32Array(size);
  }

  add(deck: Deck, sign: number): void {
    const { counts, marks } = this;
    for (let i = 0; i < deck.length; i++) {
      const card = deck[i];
      counts[card] += sign;
      marks[card >> 5] |= 1 << (card & 31);
    }
  }

  /** Adds weight × count × count to the triangle for each pair of cards, and clears the counts. */
  flushProducts(triangle: Float64Array, weight: number): void {
    const { cards, values } = this;
    const size = this.gather();
    for (let i = 0; i < size; i++) {
      const row = rowStart(cards[i]);
      const factor = weight * values[i];
      for (let j = 0; j <= i; j++) triangle[row + cards[j]] += factor * values[j];
    }
  }

  /** Moves the counts that are not zero to the front of `cards` and `values`, and says how many there are. */
  private gather(): number {
    const { counts, marks, cards, values } = this;
    let size = 0;
    for (let word = 0; word < marks.length; word++) {
      for (let bits = marks[word]; bits !== 0; bits &= bits - 1) {
        const card = (word << 5) + 31 - Math.clz32(bits & -bits);
        cards[size] = card;
        values[size] = counts[card];
        if (counts[card] !== 0) size++;
        counts[card] = 0;
      }
      marks[word] = 0;
    }
    return size;
  }
}
