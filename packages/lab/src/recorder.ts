import {
  type Dealing,
  type Deck,
  dealingOf,
  type Game,
  type Match,
  mix,
  type Result,
  type Setup,
  Stream,
} from "@deckwright/engine";
import { CardCounts } from "./card-counts.ts";
import { DrawCounter } from "./draw-counter.ts";
import { FactionCounter } from "./factions.ts";
import { lengthBin } from "./lengths.ts";
import { MAX_PAIRED_MATCHES, PairCounter } from "./pair-counter.ts";
import { countedPools, distinctBots, isRoundRobin, type Plan, rotationsOf, seatingsOf, shifted } from "./plan.ts";
import { emptyTally, GROUPS, sideCount, sourceCount, type Tally, Total, WIN } from "./tally.ts";
import { UsageCounter } from "./usage-counter.ts";

/** Adds matches and deals to a tally. It runs once a match, so it allocates nothing for a set without factions. */
export class Recorder {
  readonly tally: Tally;
  /** Must watch each match's cards. */
  readonly usage: UsageCounter;
  private readonly seats: number;
  /** Of the set, and then of the sources that the sums of edges count as cards. */
  private readonly cardCount: number;
  private readonly setSize: number;
  private readonly endingKeys: readonly string[];
  /** By shift, then seat: the side of the bot that sits there. */
  private readonly botSides: readonly (readonly number[])[];
  private readonly seatings: readonly (readonly (number | null)[])[];
  private readonly hasRandomDecks: boolean;
  /** By side, in the deal being played. */
  private readonly dealScores: Int32Array;
  private readonly counts: CardCounts;
  /** Null where whole decks are counted. */
  private readonly draws: DrawCounter | null;
  /** Null unless there are several sources. */
  private readonly dealing: Dealing | null;
  /** By seat, in the deal being played: the source of its deck, or -1 if it was chosen. */
  private readonly sources: Int32Array;
  private readonly factions: FactionCounter;
  private readonly pairs: PairCounter | null;

  constructor(game: Game, plan: Plan) {
    this.tally = emptyTally(game, plan);
    this.seats = plan.rules.players;
    this.setSize = plan.rules.cards.length;
    this.cardCount = this.setSize + sourceCount(game, plan);
    this.endingKeys = Object.keys(game.endings ?? {});
    const sides = plan.bots.map((name) => this.seats + distinctBots(plan).indexOf(name));
    this.botSides = Array.from({ length: rotationsOf(plan) }, (_, shift) => shifted(sides, shift));
    this.seatings = seatingsOf(plan);
    this.hasRandomDecks = game.cards !== undefined && !isRoundRobin(plan);
    this.usage = new UsageCounter(this.tally.usage, this.seats, this.setSize);
    this.dealScores = new Int32Array(sideCount(plan));
    this.counts = new CardCounts(this.cardCount);
    const pools = countedPools(game, plan);
    this.draws = pools && new DrawCounter(this.tally, plan, pools);
    this.dealing = game.cards && this.cardCount > this.setSize ? dealingOf(game.cards, plan.rules) : null;
    this.sources = new Int32Array(this.seats);
    this.factions = new FactionCounter(this.tally.factions, game, plan);
    this.pairs = this.tally.pairs.length > 0 ? new PairCounter(this.tally, this.setSize, pools && this.usage) : null;
  }

  /** Begins a deal, before its matches are added. */
  openDeal(dealIndex: number, { seed }: Setup): void {
    const { seatings, sources, dealing } = this;
    const deckSeat = seatings[dealIndex % seatings.length].indexOf(0);
    for (let seat = 0; seat < sources.length; seat++) {
      // The deck itself may not tell, as it could be all neutral cards.
      sources[seat] = seat === deckSeat ? -1 : (dealing?.choose(seed.stream(Stream.deal, seat)) ?? 0);
    }
  }

  /** `result` must have passed `checkResult`. */
  addMatch(index: number, shift: number, decks: readonly Deck[], result: Result, match: Match): void {
    const hash = match.hash();
    const { totals, endings, measures, lengths, digest } = this.tally;
    const { winners } = result;
    const share = WIN / winners.length;
    for (let i = 0; i < winners.length; i++) {
      this.dealScores[winners[i]] += share;
      this.dealScores[this.botSides[shift][winners[i]]] += share;
    }
    if (winners.length > 1) totals[Total.draws]++;
    totals[Total.length] += result.length;
    lengths[lengthBin(result.length)]++;
    for (let seat = 0; this.pairs !== null && index < MAX_PAIRED_MATCHES && seat < decks.length; seat++) {
      const source = this.sources[seat];
      if (source >= 0) this.pairs.add(source, seat, decks[seat], winners.includes(seat) ? share : 0);
    }
    this.usage.closeMatch(decks, winners, share);
    this.draws?.addMatch(match, shift === 0);
    if (result.ending !== undefined) endings[this.endingKeys.indexOf(result.ending)]++;
    for (let i = 0; i < measures.length; i++) measures[i] += result.measures?.[i] ?? 0;
    digest[0] += mix(hash ^ mix(index + 1));
    digest[1] += mix((hash + mix(~index)) | 0);
  }

  /** Ends a deal, after its matches have been added. */
  closeDeal(dealIndex: number, decks: readonly Deck[]): void {
    const { dealScores, seatings, sources, dealing } = this;
    const { deals, scores, squaredScores } = this.tally;
    const seating = dealIndex % seatings.length;
    const group = Math.floor(dealIndex / seatings.length) % GROUPS;
    const deckSeat = seatings[seating].indexOf(0);
    this.factions.closeDeal(group, sources, dealScores);
    if (this.draws !== null) {
      this.draws.closeDeal(group, decks, sources, dealScores);
    } else if (this.hasRandomDecks) {
      const held = dealing === null ? decks : decks.map((deck, seat) => [...deck, this.setSize + sources[seat]]);
      this.addCopies(seating, group, held, deckSeat);
      this.addProducts(held, deckSeat);
    }
    this.addToGroup(group, seatings[seating]);
    deals[seating]++;
    for (let side = 0; side < dealScores.length; side++) {
      const score = dealScores[side];
      scores[seating * dealScores.length + side] += score;
      squaredScores[seating * dealScores.length + side] += score * score;
      dealScores[side] = 0;
    }
  }

  private addToGroup(group: number, seating: readonly (number | null)[]): void {
    const { groupDeals, groupScores } = this.tally;
    const start = (group * groupScores.length) / GROUPS;
    groupDeals[group]++;
    for (let seat = 0; seat < this.seats; seat++) {
      const deck = seating[seat];
      groupScores[start + seat] += this.dealScores[seat];
      if (deck !== null) groupScores[start + this.seats + deck] += this.dealScores[seat];
    }
  }

  private addCopies(seating: number, group: number, decks: readonly Deck[], deckSeat: number): void {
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
        edgeScores[group * this.cardCount + deck[i]] += weight;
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
