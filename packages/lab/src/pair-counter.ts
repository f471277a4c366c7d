import type { Deck } from "@deckwright/engine";
import { rowStart } from "./statistics/triangle.ts";
import type { Tally } from "./tally.ts";
import type { UsageCounter } from "./usage-counter.ts";

/** Later matches of a run are not counted, so a long run of quick ones pays next to nothing for this. */
export const MAX_PAIRED_MATCHES = 100_000;

/** Counts the seats that saw each card and each pair of cards, and how they fared. */
export class PairCounter {
  /** By card: the last seat, counted from 1, that has seen it. */
  private readonly seenBy: Int32Array;
  private readonly seen: Int32Array;
  private seats = 0;

  /** With `draws`, a seat sees the cards that it drew, and without it its whole deck. */
  constructor(
    private readonly tally: Tally,
    cardCount: number,
    private readonly draws: UsageCounter | null,
  ) {
    this.seenBy = new Int32Array(cardCount);
    this.seen = new Int32Array(cardCount);
  }

  add(source: number, seat: number, deck: Deck, score: number): void {
    const { seenBy, seen, draws } = this;
    const { pairs, pairSources } = this.tally;
    pairSources[2 * source]++;
    pairSources[2 * source + 1] += score;
    const mark = ++this.seats;
    let count = 0;
    for (let i = 0; i < deck.length; i++) {
      const card = deck[i];
      if (seenBy[card] === mark || draws?.hasDrawn(seat, card) === false) continue;
      seenBy[card] = mark;
      seen[count++] = card;
      for (let j = 0; j < count; j++) {
        const cell = 2 * (rowStart(Math.max(card, seen[j])) + Math.min(card, seen[j]));
        pairs[cell]++;
        pairs[cell + 1] += score;
      }
    }
  }
}
