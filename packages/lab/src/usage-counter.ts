import type { CardObserver, Deck } from "@deckwright/engine";
import { USAGE_CELLS, Usage } from "./tally.ts";

const flagOf = (usage: number): number => 1 << usage;

/** Counts the matches in which a seat held, drew or played each card, however many times, with how the seat fared. */
export class UsageCounter implements CardObserver {
  /** By seat, then card, in the match being played. */
  private readonly flags: Uint8Array;

  constructor(
    private readonly usage: Float64Array,
    seats: number,
    private readonly cardCount: number,
  ) {
    this.flags = new Uint8Array(seats * cardCount);
  }

  drew(seat: number, card: number): void {
    this.flags[seat * this.cardCount + card] |= flagOf(Usage.drawn);
  }

  played(seat: number, card: number): void {
    this.flags[seat * this.cardCount + card] |= flagOf(Usage.drawn) | flagOf(Usage.played);
  }

  closeMatch(decks: readonly Deck[], winners: readonly number[], share: number): void {
    const { flags, usage } = this;
    for (let seat = 0; seat < decks.length; seat++) {
      const deck = decks[seat];
      const start = seat * this.cardCount;
      const score = winners.includes(seat) ? share : 0;
      for (let i = 0; i < deck.length; i++) {
        const seen = flags[start + deck[i]];
        if (seen & flagOf(Usage.inDeck)) continue;
        flags[start + deck[i]] = flagOf(Usage.inDeck);
        const cell = deck[i] * USAGE_CELLS;
        // Multiplying by the flags spares two branches that no processor could predict.
        const drawn = (seen >> Usage.drawn) & 1;
        const played = (seen >> Usage.played) & 1;
        usage[cell + Usage.inDeck] += 1;
        usage[cell + Usage.inDeck + 1] += score;
        usage[cell + Usage.drawn] += drawn;
        usage[cell + Usage.drawn + 1] += drawn * score;
        usage[cell + Usage.played] += played;
        usage[cell + Usage.played + 1] += played * score;
      }
    }
    flags.fill(0);
  }
}
