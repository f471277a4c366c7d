import type { CardObserver, Deck } from "@deckwright/engine";
import { USAGE_CELLS, Usage } from "./tally.ts";

/** Marks a card whose first copy has been counted. It is odd, and every `Usage` is even. */
const COUNTED = 1;

/** Counts the matches in which a seat held, drew or played each card, however many times, with how the seat fared. */
export class UsageCounter implements CardObserver {
  /** By seat, then card: the furthest `Usage` that it has reached in the match being played. */
  private readonly stages: Uint8Array;

  constructor(
    private readonly usage: Float64Array,
    seats: number,
    private readonly cardCount: number,
  ) {
    this.stages = new Uint8Array(seats * cardCount);
  }

  drew(seat: number, card: number): void {
    const cell = seat * this.cardCount + card;
    this.stages[cell] = Math.max(this.stages[cell], Usage.drawn);
  }

  played(seat: number, card: number): void {
    this.stages[seat * this.cardCount + card] = Usage.played;
  }

  hasDrawn(seat: number, card: number): boolean {
    return this.stages[seat * this.cardCount + card] !== Usage.inDeck;
  }

  closeMatch(decks: readonly Deck[], winners: readonly number[], share: number): void {
    const { stages, usage } = this;
    for (let seat = 0; seat < decks.length; seat++) {
      const deck = decks[seat];
      const start = seat * this.cardCount;
      const score = winners.includes(seat) ? share : 0;
      for (let i = 0; i < deck.length; i++) {
        const card = deck[i];
        const stage = stages[start + card];
        stages[start + card] = COUNTED;
        // A later copy adds nothing, by a product and not a branch, which no processor could predict.
        const isFirst = 1 - (stage & 1);
        const cell = card * USAGE_CELLS + stage * isFirst;
        usage[cell] += isFirst;
        if (score !== 0) usage[cell + 1] += isFirst * score;
      }
    }
    stages.fill(Usage.inDeck);
  }
}
