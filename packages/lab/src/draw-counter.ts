import type { Deck, DeckPool, Match } from "@deckwright/engine";
import { baseAmong, membersOf, type Plan } from "./plan.ts";
import { BASE_CELLS, Base, FULL_WEIGHT, type Tally } from "./tally.ts";

const NONE: Deck = [];

function sumAt(values: Float64Array, cards: Deck): number {
  let total = 0;
  for (let i = 0; i < cards.length; i++) total += values[cards[i]];
  return total;
}

/**
 * Counts the cards of each random deck that had a bearing on a deal. Putting the pool's expected mix in place of the
 * others comes to weighing each counted copy by the share of the rest of the pool that is not in the deck.
 */
export class DrawCounter {
  /** By source, then how many cards of a deck were seen. */
  private readonly weights: readonly Int32Array[];
  /** By source, then card: 1 over its copies if it is of the base, or else 0. */
  private readonly baseShares: readonly Float64Array[];
  /** By seat: the cards that no match of the deal has come to. */
  private readonly undrawn: Deck[];
  private readonly cardCount: number;

  constructor(
    private readonly tally: Tally,
    plan: Plan,
    pools: readonly DeckPool[],
  ) {
    this.weights = pools.map(({ copies, deckSize }) => {
      const size = copies.reduce((all, count) => all + count, 0);
      return Int32Array.from({ length: deckSize + 1 }, (_, seen) =>
        seen === deckSize ? FULL_WEIGHT : Math.round((FULL_WEIGHT * (size - deckSize)) / (size - seen)),
      );
    });
    this.baseShares = (pools.length > 1 ? pools : []).map(({ copies }) => {
      const shares = new Float64Array(copies.length);
      for (const card of baseAmong(plan, membersOf(copies))) shares[card] = 1 / copies[card];
      return shares;
    });
    this.undrawn = plan.bots.map(() => NONE);
    this.cardCount = plan.rules.cards.length;
  }

  /** A deal's matches draw in the same order, so the one that got furthest has seen all that the others did. */
  addMatch(match: Match, isFirst: boolean): void {
    const { undrawn } = this;
    for (let seat = 0; seat < undrawn.length; seat++) {
      const cards = match.undrawn?.(seat) ?? NONE;
      if (isFirst || cards.length < undrawn[seat].length) undrawn[seat] = cards;
    }
  }

  /** `scores` begin with the seats'. `sources` are by seat, and below 0 for a deck that was not dealt at random. */
  closeDeal(group: number, decks: readonly Deck[], sources: Int32Array, scores: Int32Array): void {
    const { undrawn, baseShares } = this;
    for (let seat = 0; seat < undrawn.length; seat++) {
      const source = sources[seat];
      if (source < 0) continue;
      const weight = this.weights[source][decks[seat].length - undrawn[seat].length];
      this.add(group, seat, decks[seat], weight, scores[seat]);
      this.add(group, seat, undrawn[seat], -weight, scores[seat]);
      if (baseShares.length === 0) continue;
      // A neutral card is in every pool, so a pool's own zero cannot be had from the sums by card.
      const shares = baseShares[source];
      const drawn = Math.round(weight * (sumAt(shares, decks[seat]) - sumAt(shares, undrawn[seat])));
      const { bases } = this.tally;
      const start = ((group * baseShares.length + source) * undrawn.length + seat) * BASE_CELLS;
      bases[start + Base.decks]++;
      bases[start + Base.score] += scores[seat];
      bases[start + Base.drawn] += drawn;
      bases[start + Base.drawnScore] += drawn * scores[seat];
    }
  }

  private add(group: number, seat: number, cards: Deck, weight: number, score: number): void {
    const { drawn, drawnScores } = this.tally;
    const ofGroup = group * this.cardCount;
    const ofSeat = (group * this.undrawn.length + seat) * this.cardCount;
    for (let i = 0; i < cards.length; i++) drawn[ofSeat + cards[i]] += weight;
    if (score === 0) return;
    for (let i = 0; i < cards.length; i++) drawnScores[ofGroup + cards[i]] += weight * score;
  }
}
