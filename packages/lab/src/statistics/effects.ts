// Least squares of each seat's score on its edge in each card, with a term for each seat and seating.
import { type Plan, rotationsOf } from "../plan.ts";
import { dealCount, type Tally, WIN } from "../tally.ts";
import { MIN_DEGREES_OF_FREEDOM } from "./distributions.ts";
import { scoreOf, scoreSpread } from "./rates.ts";
import { Cholesky, rowStart } from "./triangle.ts";

/** In points of win rate for one copy. */
export interface Estimate {
  readonly effect: number;
  readonly standardError: number;
  readonly degreesOfFreedom: number;
}

/** The rows of one seat in one seating, which share a term. */
interface Group {
  readonly deals: number;
  readonly score: number;
  /** By card. */
  readonly edges: Float64Array;
}

function groupsOf(tally: Tally, seats: number): Group[] {
  const cards = tally.edgeScores.length;
  return [...tally.deals].flatMap((deals, seating) => {
    const copies = Array.from({ length: seats }, (_, seat) => {
      const start = (seating * seats + seat) * cards;
      return tally.copies.subarray(start, start + cards);
    });
    return copies.map((own, seat) => ({
      deals,
      score: scoreOf(tally, seating, seat),
      edges: own.map((count, card) => copies.reduce((edge, other) => edge - other[card], seats * count)),
    }));
  });
}

// Measuring from each group's mean is the same as fitting a term for each group.

function centredProduct(tally: Tally, groups: readonly Group[], card: number, earlier: number): number {
  let product = tally.edgeProducts[rowStart(card) + earlier];
  for (const { deals, edges } of groups) product -= edges[card] * (edges[earlier] / deals);
  return product;
}

function centredScore(tally: Tally, groups: readonly Group[], card: number): number {
  return groups.reduce((sum, { deals, edges, score }) => sum - edges[card] * (score / deals), tally.edgeScores[card]);
}

/**
 * Decks of one size fix only the differences between effects. Adding a constant to every cell makes the matrix
 * invertible, and changes nothing for effects that sum to zero.
 */
function factorProducts(tally: Tally, groups: readonly Group[], cards: readonly number[]): Cholesky | null {
  const trace = cards.reduce((sum, card) => sum + centredProduct(tally, groups, card, card), 0);
  const constant = trace / (cards.length * cards.length);
  const cells = new Float64Array(rowStart(cards.length));
  for (let i = 0, cell = 0; i < cards.length; i++) {
    for (let j = 0; j <= i; j++) cells[cell++] = centredProduct(tally, groups, cards[i], cards[j]) + constant;
  }
  return Cholesky.factor(cells, cards.length);
}

const sumOf = (values: Float64Array): number => values.reduce((sum, value) => sum + value, 0);

/** By position in the set. A card of which the run can tell nothing is left out. */
export function estimateEffects(plan: Plan, tally: Tally): Map<number, Estimate> {
  const estimates = new Map<number, Estimate>();
  const seats = plan.rules.players;
  if (tally.deals.includes(0)) return estimates;
  const groups = groupsOf(tally, seats);
  const cards = [...plan.rules.cards.keys()].filter((card) => centredProduct(tally, groups, card, card) > 0);
  // A deal's scores have a fixed sum, so it gives one observation fewer than it has seats.
  const degreesOfFreedom = (dealCount(tally) - tally.deals.length) * (seats - 1) - (cards.length - 1);
  const spread = sumOf(Float64Array.from({ length: seats }, (_, seat) => scoreSpread(tally, seat)));
  if (cards.length < 2 || degreesOfFreedom < MIN_DEGREES_OF_FREEDOM || spread <= 0) return estimates;
  const factor = factorProducts(tally, groups, cards);
  if (factor === null) return estimates;

  const scores = Float64Array.from(cards, (card) => centredScore(tally, groups, card));
  const free = factor.solve(scores);
  // Moving this way changes the sum of the slopes at the least cost in fit.
  const slack = factor.solve(new Float64Array(cards.length).fill(1));
  const slackSum = sumOf(slack);
  const excess = sumOf(free) / slackSum;
  const slopes = free.map((slope, i) => slope - slack[i] * excess);
  const noise = Math.max(0, spread - sumOf(slopes.map((slope, i) => slope * scores[i]))) / degreesOfFreedom;
  const inverse = factor.inverseDiagonal();
  // One more copy raises a seat's edge by seats - 1.
  const toPoints = (100 * (seats - 1)) / (WIN * rotationsOf(plan));
  cards.forEach((card, i) => {
    const variance = noise * Math.max(0, inverse[i] - (slack[i] * slack[i]) / slackSum);
    estimates.set(card, {
      effect: toPoints * slopes[i],
      standardError: toPoints * Math.sqrt(variance),
      degreesOfFreedom,
    });
  });
  return estimates;
}
