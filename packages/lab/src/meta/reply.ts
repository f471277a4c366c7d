// Looks for the best deck against a mix. It keeps a belief about each card's worth, plays decks drawn from that belief, and
// learns from every card of every match, where trying one swap at a time would learn of two.
import { type Deck, type Random, Seed, Stream } from "@deckwright/engine";
import { type Fixture, type Outcome, subjectOf } from "../fixtures.ts";
import { sum } from "../statistics/arithmetic.ts";
import { nearNormal } from "../statistics/distributions.ts";
import type { Effects } from "../statistics/effects.ts";
import type { DeckBuilder } from "../trials/deck-builder.ts";
import type { Trials } from "../trials/trials.ts";

/** Decks, and how often each is brought. The shares sum to 1. */
export type Field = readonly { readonly deck: Deck; readonly share: number }[];

/** As shares of the scale: how far a card's worth in a built deck may be from that in a random one, and moves in a step. */
const FIRST_DOUBT = 0.8;
const DRIFT = 0.22;

/** In a larger field each rival is met too seldom to learn how hard it is. */
const MAX_RECORDS = 32;

/** The deck against opponents who come in the field's shares, as nearly as whole matches allow. */
export function* against(
  field: Field,
  deals: number,
  deckOf: () => Deck,
): Generator<{ fixtures: [Fixture]; rival: number }> {
  const owed = field.map(() => 0);
  let rival = 0;
  for (let deal = 0; deal < deals; deal++) {
    if (deal % 2 === 0) {
      for (const [i, { share }] of field.entries()) owed[i] += share;
      rival = owed.indexOf(Math.max(...owed));
      owed[rival]--;
    }
    const decks = [deckOf(), field[rival].deck];
    yield { fixtures: [{ deal, decks: deal % 2 === 0 ? decks : decks.reverse() }], rival };
  }
}

/** What one step's matches say of each card: how a score went with seeing more of it than the usual deck would show. */
class Evidence {
  private matches = 0;
  private score = 0;
  private spread = 0;
  private shares = 0;
  private squaredShares = 0;
  private shareSurprises = 0;
  /** By card, summed over the matches: copies held, and copies seen × themselves, the surprise and the share seen. */
  private readonly cards: { held: number; squares: number; surprises: number; shares: number }[];
  /** By rival and seat. */
  private readonly records = new Map<number, { matches: number; score: number }>();

  constructor(cardCount: number) {
    this.cards = Array.from({ length: cardCount }, () => ({ held: 0, squares: 0, surprises: 0, shares: 0 }));
  }

  get winRate(): number {
    return this.score / this.matches;
  }

  add(fixture: Fixture, rival: number, { score, seen }: Outcome): void {
    const seat = subjectOf(fixture);
    const record = this.records.get(2 * rival + seat) ?? { matches: 2, score: 1 };
    const surprise = score - record.score / record.matches;
    this.records.set(2 * rival + seat, { matches: record.matches + 1, score: record.score + score });
    const share = seen.length / fixture.decks[seat].length;
    this.matches++;
    this.score += score;
    this.spread += surprise * surprise;
    this.shares += share;
    this.squaredShares += share * share;
    this.shareSurprises += share * surprise;
    for (const card of fixture.decks[seat]) this.cards[card].held++;
    for (const card of seen) {
      const sums = this.cards[card];
      for (const other of seen) if (other === card) sums.squares++;
      sums.surprises += surprise;
      sums.shares += share;
    }
  }

  /** In points for one copy in the deck, beside the other cards that came and went. `weight` is 1 over its variance. */
  of(card: number): { readonly worth: number; readonly weight: number } {
    const { held, squares, surprises, shares } = this.cards[card];
    const usual = held / this.matches;
    const variation = squares - 2 * usual * shares + usual * usual * this.squaredShares;
    if (variation < 1e-6 || this.spread === 0) return { worth: 0, weight: 0 };
    const points = (100 * this.shares) / this.matches;
    const worth = (points * (surprises - usual * this.shareSurprises)) / variation;
    return { worth, weight: (variation * this.matches) / (this.spread * points * points) };
  }
}

/** The search among one builder's decks, which all hold the `pinned` cards. `scale` is how much cards differ, in points. */
export class ReplySearch {
  /** Of the decks that it tried in its last step. */
  winRate = 0.5;
  /** By position in the set, in points. */
  readonly worth: number[];
  /** What it falls back on when the field changes. */
  private usualWorth: readonly number[];
  private readonly variance: number[];
  private readonly copies: readonly number[];
  private readonly random: Random;
  private steps = 0;

  constructor(
    private readonly trials: Trials,
    readonly builder: DeckBuilder,
    private readonly pinned: readonly number[],
    private readonly purpose: string,
    effects: Effects,
    private readonly scale: number,
  ) {
    const estimates = builder.limits.map((_, card) => effects.get(card) ?? { effect: 0, standardError: scale });
    const doubt = FIRST_DOUBT * scale;
    this.usualWorth = estimates.map(({ effect }) => effect);
    this.worth = [...this.usualWorth];
    this.variance = estimates.map(({ standardError }) => standardError * standardError + doubt * doubt);
    this.copies = builder.cards.flatMap((card) => Array<number>(builder.limits[card]).fill(card));
    this.random = Seed.from(trials.seedFor(purpose)).stream(Stream.deal);
  }

  /** The best deck by what it now believes. */
  best(): Deck {
    return this.deckBy((card) => this.worth[card]);
  }

  /** Takes what it now believes as true of any field. */
  settle(): void {
    this.usualWorth = [...this.worth];
  }

  /** What it learnt against one field says less of another. `change` runs from 0 to 1, for a wholly new one. */
  forget(change: number): void {
    const doubt = FIRST_DOUBT * this.scale;
    for (const [card, first] of this.usualWorth.entries()) {
      this.worth[card] += change * (first - this.worth[card]);
      this.variance[card] += change * Math.max(0, doubt * doubt - this.variance[card]);
    }
  }

  async step(field: Field, games: number): Promise<void> {
    const { worth, variance, random } = this;
    const errors = variance.map(Math.sqrt);
    const guess = (): Deck =>
      random.shuffle([...this.deckBy((card) => worth[card] + errors[card] * nearNormal(random))]);
    const evidence = new Evidence(worth.length);
    await this.trials.play(`${this.purpose}/${this.steps++}`, against(field, games, guess), (trial, [outcome]) =>
      evidence.add(trial.fixtures[0], field.length > MAX_RECORDS ? 0 : trial.rival, outcome),
    );
    this.winRate = evidence.winRate;
    const found = worth.map((_, card) => evidence.of(card));
    const level =
      sum(found.map(({ weight }, card) => weight * worth[card])) / (sum(found.map(({ weight }) => weight)) || 1);
    const drift = DRIFT * this.scale;
    for (const [card, seen] of found.entries()) {
      const trust = (variance[card] * seen.weight) / (1 + variance[card] * seen.weight);
      worth[card] += trust * (level + seen.worth - worth[card]);
      // A card's worth changes with the deck round it and with the field.
      variance[card] = (1 - trust) * variance[card] + drift * drift;
    }
  }

  private deckBy(worthOf: (card: number) => number): Deck {
    const valued = this.copies.map((card) => ({
      card,
      worth: this.pinned.includes(card) ? Number.MAX_VALUE : worthOf(card),
    }));
    const ranking = valued.sort((a, b) => b.worth - a.worth).map(({ card }) => card);
    return this.builder.favouring(ranking, this.random);
  }
}
