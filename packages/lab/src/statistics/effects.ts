// Least squares of each seat's score on its edge in each card, with a term for each seat and seating.
import { isRoundRobin, type Plan, rotationsOf } from "../plan.ts";
import { dealCount, GROUPS, type Tally, WIN } from "../tally.ts";
import { MIN_DEGREES_OF_FREEDOM } from "./distributions.ts";
import { strataOf, stratumOf } from "./rates.ts";
import { sum } from "./sum.ts";
import { Cholesky, rowStart } from "./triangle.ts";

/** In points of win rate for one copy. */
export interface Estimate {
  readonly effect: number;
  readonly standardError: number;
  readonly degreesOfFreedom: number;
}

/** The rows of one seat in one seating, which share a term. */
interface Block {
  readonly deals: number;
  readonly score: number;
  /** By card. */
  readonly edges: Float64Array;
}

function blocksOf(tally: Tally, seats: number): Block[] {
  const cards = tally.edgeScores.length / GROUPS;
  return [...tally.deals].flatMap((deals, seating) => {
    const copies = Array.from({ length: seats }, (_, seat) => {
      const start = (seating * seats + seat) * cards;
      return tally.copies.subarray(start, start + cards);
    });
    return copies.map((own, seat) => ({
      deals,
      score: stratumOf(tally, seating, seat).score,
      edges: own.map((count, card) => copies.reduce((edge, other) => edge - other[card], seats * count)),
    }));
  });
}

// Measuring from each block's mean is the same as fitting a term for each block.

function centredProduct(tally: Tally, blocks: readonly Block[], card: number, earlier: number): number {
  let product = tally.edgeProducts[rowStart(card) + earlier];
  for (const { deals, edges } of blocks) product -= edges[card] * (edges[earlier] / deals);
  return product;
}

function edgeScoreOf({ edgeScores }: Tally, card: number, group: number): number {
  return edgeScores[(group * edgeScores.length) / GROUPS + card];
}

/**
 * Decks of one size fix only the differences between effects. Adding a constant to every cell makes the matrix
 * invertible, and changes nothing for effects that sum to zero.
 */
function factorProducts(tally: Tally, blocks: readonly Block[], cards: readonly number[]): Cholesky | null {
  const trace = cards.reduce((sum, card) => sum + centredProduct(tally, blocks, card, card), 0);
  const constant = trace / (cards.length * cards.length);
  const cells = new Float64Array(rowStart(cards.length));
  for (let i = 0, cell = 0; i < cards.length; i++) {
    for (let j = 0; j <= i; j++) cells[cell++] = centredProduct(tally, blocks, cards[i], cards[j]) + constant;
  }
  return Cholesky.factor(cells, cards.length);
}

export interface Effects {
  /** By position in the set. A card of which the run can tell nothing is left out. */
  readonly estimates: ReadonlyMap<number, Estimate>;
  /** For the same cards, by group: how far that group's luck moved the effect. They sum to zero. */
  deviations(): Map<number, number[]>;
}

const UNKNOWN: Effects = { estimates: new Map(), deviations: () => new Map() };

export function estimateEffects(plan: Plan, tally: Tally): Effects {
  const seats = plan.rules.players;
  if (isRoundRobin(plan) || tally.deals.includes(0)) return UNKNOWN;
  const blocks = blocksOf(tally, seats);
  const cards = [...plan.rules.cards.keys()].filter((card) => centredProduct(tally, blocks, card, card) > 0);
  // A deal's scores have a fixed sum, so it gives one observation fewer than it has seats.
  const degreesOfFreedom = (dealCount(tally) - tally.deals.length) * (seats - 1) - (cards.length - 1);
  const spread = sum(plan.bots.flatMap((_, seat) => strataOf(tally, seat).map((stratum) => stratum.spread)));
  if (cards.length < 2 || degreesOfFreedom < MIN_DEGREES_OF_FREEDOM || spread <= 0) return UNKNOWN;
  const factor = factorProducts(tally, blocks, cards);
  if (factor === null) return UNKNOWN;

  // Moving this way changes the sum of the slopes at the least cost in fit.
  const slack = factor.solve(new Float64Array(cards.length).fill(1));
  const slackSum = sum(slack);
  const slopesOf = (scores: Float64Array): Float64Array => {
    const free = factor.solve(scores);
    const excess = sum(free) / slackSum;
    return free.map((slope, i) => slope - slack[i] * excess);
  };
  const totals = Float64Array.from(cards, (card) => sum(tally.groupDeals.map((_, g) => edgeScoreOf(tally, card, g))));
  const scores = totals.map((total, i) => total - sum(blocks.map((b) => b.edges[cards[i]] * (b.score / b.deals))));
  const slopes = slopesOf(scores);
  const noise = Math.max(0, spread - sum(slopes.map((slope, i) => slope * scores[i]))) / degreesOfFreedom;
  const inverse = factor.inverseDiagonal();
  // One more copy raises a seat's edge by seats - 1.
  const toPoints = (100 * (seats - 1)) / (WIN * rotationsOf(plan));

  function estimate(i: number): Estimate {
    const variance = noise * Math.max(0, inverse[i] - (slack[i] * slack[i]) / slackSum);
    return { effect: toPoints * slopes[i], standardError: toPoints * Math.sqrt(variance), degreesOfFreedom };
  }

  function deviations(): Map<number, number[]> {
    const byGroup = Array.from(tally.groupDeals, (deals, group) => {
      const share = deals / dealCount(tally);
      return slopesOf(totals.map((total, i) => edgeScoreOf(tally, cards[i], group) - share * total));
    });
    return new Map(cards.map((card, i) => [card, byGroup.map((moved) => toPoints * moved[i])]));
  }

  return { estimates: new Map(cards.map((card, i) => [card, estimate(i)])), deviations };
}
