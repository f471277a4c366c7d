// What a viewer may know of a match. Cards are positions in `FISH_CARDS`, and ranks in `FISH_RANKS`.

export interface FishAsk {
  readonly seat: number;
  readonly asked: number;
  readonly rank: number;
  /** The cards handed over. With none, the asker went fishing. */
  readonly count: number;
  /** The asker fished the rank, and showed it. */
  readonly lucky: boolean;
}

/** What the whole table knows of a player. */
export interface FishPlayerView {
  readonly handSize: number;
  /** Ranks, oldest first. */
  readonly books: readonly number[];
  /** By rank, the cards that play has shown them to hold. */
  readonly known: readonly number[];
  /** For each other card of theirs, the ranks that play has not ruled out: rank r is the bit `1 << r`. */
  readonly unknown: readonly number[];
  readonly resigned: boolean;
}

export interface FishView {
  readonly seat: number | null;
  /** The seat whose turn it is. */
  readonly turn: number;
  /** Counts every player's turns, from 1. */
  readonly turnNumber: number;
  readonly chancesLeft: number;
  readonly stockSize: number;
  readonly players: readonly FishPlayerView[];
  /** Every ask so far, oldest first. */
  readonly asks: readonly FishAsk[];
  /** By rank, then suit. Null for a spectator, as is `held`. */
  readonly hand: readonly number[] | null;
  /** By rank, the number of cards in `hand`. */
  readonly held: readonly number[] | null;
  readonly winners: readonly number[] | null;
}
