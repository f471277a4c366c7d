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
