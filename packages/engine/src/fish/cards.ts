// A card is a number from 0 to 51: four times its rank, plus its suit. Sets of ranks are bits of a number.
import { cardKeys } from "../core/cards.ts";

export const RANKS = 13;
export const SUITS = 4;
export const ALL_RANKS = (1 << RANKS) - 1;

export interface FishRank {
  /** What is printed on the card. */
  readonly symbol: string;
  readonly name: string;
  readonly plural: string;
}

export interface FishCard {
  /** The rank's symbol and the suit's initial, such as `10H`. */
  readonly id: string;
  /** Such as "ten of hearts". */
  readonly name: string;
  readonly rank: number;
  readonly suit: number;
}

const SYMBOLS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");

export const FISH_RANKS: readonly FishRank[] = "ace two three four five six seven eight nine ten jack queen king"
  .split(" ")
  .map((name, rank) => ({ symbol: SYMBOLS[rank], name, plural: name === "six" ? "sixes" : `${name}s` }));

export const FISH_SUITS: readonly string[] = ["clubs", "diamonds", "hearts", "spades"];

export const FISH_CARDS: readonly FishCard[] = FISH_RANKS.flatMap(({ symbol, name }, rank) =>
  FISH_SUITS.map((suitName, suit) => ({
    id: symbol + suitName[0].toUpperCase(),
    name: `${name} of ${suitName}`,
    rank,
    suit,
  })),
);

export const rankOf = (card: number): number => card >> 2;
export const lowestRank = (ranks: number): number => 31 - Math.clz32(ranks & -ranks);
/** A zero for each rank. */
export const noCounts = (): number[] => [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];

/** `ID:10H`: these cards have no other key. */
export function fishCardKeys(card: number): string {
  return cardKeys({ id: FISH_CARDS[card].id, cost: null, attack: null, health: null });
}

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
