import { noCounts, RANKS, rankOf, SUITS } from "./cards.ts";

/** A player's cards, which only they may see. */
export class Hand {
  /** `counts` and `suits` go by rank. Suits and `ranks` are bits. */
  constructor(
    readonly counts: number[] = noCounts(),
    readonly suits: number[] = noCounts(),
    public ranks = 0,
  ) {}

  static of(cards: readonly number[]): Hand {
    const hand = new Hand();
    for (const card of cards) hand.add(card);
    return hand;
  }

  add(card: number): void {
    const rank = rankOf(card);
    this.counts[rank]++;
    this.suits[rank] |= 1 << (card % SUITS);
    this.ranks |= 1 << rank;
  }

  /** Moves every card of a rank that this hand holds. */
  give(rank: number, to: Hand): void {
    to.counts[rank] += this.counts[rank];
    to.suits[rank] |= this.suits[rank];
    to.ranks |= 1 << rank;
    this.drop(rank);
  }

  drop(rank: number): void {
    this.counts[rank] = 0;
    this.suits[rank] = 0;
    this.ranks &= ~(1 << rank);
  }

  /** By rank, then suit. */
  cards(): number[] {
    const cards: number[] = [];
    for (let card = 0; card < RANKS * SUITS; card++) {
      if (this.suits[rankOf(card)] & (1 << (card % SUITS))) cards.push(card);
    }
    return cards;
  }

  copy(): Hand {
    return new Hand(this.counts.slice(), this.suits.slice(), this.ranks);
  }
}
