import type { Deck, DeckPool, Match } from "@deckwright/engine";
import { FULL_WEIGHT, type Tally } from "./tally.ts";

const NONE: Deck = [];

/**
 * Counts the cards of each random deck that had a bearing on a deal. Putting the pool's expected mix in place of the
 * others comes to weighing each counted copy by the share of the rest of the pool that is not in the deck.
 */
export class DrawCounter {
  /** By how many cards of a deck were seen. */
  private readonly weights: Int32Array;
  /** By seat: the cards that no match of the deal has come to. */
  private readonly undrawn: Deck[];
  private readonly cardCount: number;

  constructor(
    private readonly tally: Tally,
    { copies, deckSize }: DeckPool,
    seats: number,
  ) {
    const size = copies.reduce((all, count) => all + count, 0);
    this.weights = Int32Array.from({ length: deckSize + 1 }, (_, seen) =>
      seen === deckSize ? FULL_WEIGHT : Math.round((FULL_WEIGHT * (size - deckSize)) / (size - seen)),
    );
    this.undrawn = Array.from({ length: seats }, () => NONE);
    this.cardCount = copies.length;
  }

  /** A deal's matches draw in the same order, so the one that got furthest has seen all that the others did. */
  addMatch(match: Match, isFirst: boolean): void {
    const { undrawn } = this;
    for (let seat = 0; seat < undrawn.length; seat++) {
      const cards = match.undrawn?.(seat) ?? NONE;
      if (isFirst || cards.length < undrawn[seat].length) undrawn[seat] = cards;
    }
  }

  /** `scores` begin with the seats'. The deck of `chosenSeat` was not dealt at random. */
  closeDeal(group: number, decks: readonly Deck[], chosenSeat: number, scores: Int32Array): void {
    const { undrawn } = this;
    for (let seat = 0; seat < undrawn.length; seat++) {
      if (seat === chosenSeat) continue;
      const weight = this.weights[decks[seat].length - undrawn[seat].length];
      this.add(group, seat, decks[seat], weight, scores[seat]);
      this.add(group, seat, undrawn[seat], -weight, scores[seat]);
    }
  }

  private add(group: number, seat: number, cards: Deck, weight: number, score: number): void {
    const { drawn, drawnScores } = this.tally;
    const ofGroup = group * this.cardCount;
    const ofSeat = (group * this.undrawn.length + seat) * this.cardCount;
    for (let i = 0; i < cards.length; i++) {
      drawn[ofSeat + cards[i]] += weight;
      drawnScores[ofGroup + cards[i]] += weight * score;
    }
  }
}
