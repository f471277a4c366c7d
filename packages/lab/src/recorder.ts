import { type Deck, type Game, mix, type Result } from "@deckwright/engine";
import { CardCounts } from "./card-counts.ts";
import { distinctBots, givenDecks, type Plan, rotationsOf, seatingsOf, shifted } from "./plan.ts";
import { emptyTally, sideCount, type Tally, Total, WIN } from "./tally.ts";

/** Adds matches and deals to a tally. It runs once a match, so it allocates nothing. */
export class Recorder {
  readonly tally: Tally;
  private readonly seats: number;
  private readonly cardCount: number;
  private readonly endingKeys: readonly string[];
  /** By shift, then seat: the side of the bot that sits there. */
  private readonly botSides: readonly (readonly number[])[];
  /** By seating: the seat of the chosen deck, or -1. */
  private readonly deckSeats: readonly number[];
  /** By side, in the deal being played. */
  private readonly dealScores: Int32Array;
  private readonly counts: CardCounts;

  constructor(game: Game, plan: Plan) {
    this.tally = emptyTally(game, plan);
    this.seats = plan.rules.players;
    this.cardCount = plan.rules.cards.length;
    this.endingKeys = Object.keys(game.endings ?? {});
    const sides = plan.bots.map((name) => this.seats + distinctBots(plan).indexOf(name));
    this.botSides = Array.from({ length: rotationsOf(plan) }, (_, shift) => shifted(sides, shift));
    this.deckSeats = Array.from({ length: seatingsOf(plan) }, (_, seating) =>
      givenDecks(plan, seating).findIndex((deck) => deck !== null),
    );
    this.dealScores = new Int32Array(sideCount(plan));
    this.counts = new CardCounts(this.cardCount);
  }

  /** `result` must have passed `checkResult`. */
  addMatch(index: number, shift: number, result: Result, hash: number): void {
    const { totals, endings, measures, digest } = this.tally;
    const { winners } = result;
    const share = WIN / winners.length;
    for (let i = 0; i < winners.length; i++) {
      this.dealScores[winners[i]] += share;
      this.dealScores[this.botSides[shift][winners[i]]] += share;
    }
    if (winners.length > 1) totals[Total.draws]++;
    totals[Total.length] += result.length;
    if (result.ending !== undefined) endings[this.endingKeys.indexOf(result.ending)]++;
    for (let i = 0; i < measures.length; i++) measures[i] += result.measures?.[i] ?? 0;
    digest[0] += mix(hash ^ mix(index + 1));
    digest[1] += mix((hash + mix(~index)) | 0);
  }

  /** Ends a deal, after its matches have been added. */
  closeDeal(seating: number, decks: readonly Deck[]): void {
    const { dealScores } = this;
    const { deals, scores, squaredScores } = this.tally;
    const deckSeat = this.deckSeats[seating];
    if (deckSeat >= 0) dealScores[dealScores.length - 1] = dealScores[deckSeat];
    if (decks.length > 0) {
      this.addCopies(seating, decks, deckSeat);
      this.addProducts(decks, deckSeat);
    }
    deals[seating]++;
    for (let side = 0; side < dealScores.length; side++) {
      const score = dealScores[side];
      scores[seating * dealScores.length + side] += score;
      squaredScores[side] += score * score;
      dealScores[side] = 0;
    }
  }

  private addCopies(seating: number, decks: readonly Deck[], deckSeat: number): void {
    const { seats } = this;
    const { copies, edgeScores } = this.tally;
    const allScores = WIN * this.botSides.length;
    for (let seat = 0; seat < seats; seat++) {
      if (seat === deckSeat) continue;
      const deck = decks[seat];
      const start = (seating * seats + seat) * this.cardCount;
      // A copy adds seats - 1 to its own seat's edge, and takes 1 from every other's.
      const weight = seats * this.dealScores[seat] - allScores;
      for (let i = 0; i < deck.length; i++) {
        copies[start + deck[i]]++;
        edgeScores[deck[i]] += weight;
      }
    }
  }

  private addProducts(decks: readonly Deck[], deckSeat: number): void {
    const { seats, counts } = this;
    const { edgeProducts } = this.tally;
    if (seats === 2) {
      // The two seats' edges differ only in sign, so one product serves both.
      if (deckSeat !== 0) counts.add(decks[0], 1);
      if (deckSeat !== 1) counts.add(decks[1], -1);
      counts.flushProducts(edgeProducts, 2);
      return;
    }
    // The sum of (seats × own - all)² over the seats is seats² × the sum of own², less seats × all².
    for (let seat = 0; seat < seats; seat++) {
      if (seat === deckSeat) continue;
      counts.add(decks[seat], 1);
      counts.flushProducts(edgeProducts, seats * seats);
    }
    for (let seat = 0; seat < seats; seat++) if (seat !== deckSeat) counts.add(decks[seat], 1);
    counts.flushProducts(edgeProducts, -seats);
  }
}
