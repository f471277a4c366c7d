// Least squares of each seat's score on its edge in each card, with a term for each seat and seating.
import { rotationsOf } from "../plan.ts";
import { dealCount, freedomOf, GROUPS, type Tally, WIN } from "../tally.ts";
import type { Effects, Estimate, Sample } from "./effects.ts";
import { spreadOfSeats, stratumOf } from "./rates.ts";
import { sum } from "./sum.ts";
import { Cholesky, dot, rowStart } from "./triangle.ts";
import type { Work } from "./work.ts";

/** In multiplications. */
const DIVISION_COST = 8;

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
function* factorProducts(tally: Tally, blocks: readonly Block[], cards: readonly number[]): Work<Cholesky | null> {
  const trace = cards.reduce((sum, card) => sum + centredProduct(tally, blocks, card, card), 0);
  const constant = trace / (cards.length * cards.length);
  const cells = new Float64Array(rowStart(cards.length));
  for (let i = 0, cell = 0; i < cards.length; i++) {
    for (let j = 0; j <= i; j++) cells[cell++] = centredProduct(tally, blocks, cards[i], cards[j]) + constant;
    yield i * blocks.length * DIVISION_COST;
  }
  return yield* Cholesky.factor(cells, cards.length);
}

export function* leastSquaresEffects({ plan, tally, baseOf }: Sample): Work<Effects> {
  const seats = plan.rules.players;
  const blocks = blocksOf(tally, seats);
  const cards = [...plan.rules.cards.keys()].filter((card) => centredProduct(tally, blocks, card, card) > 0);
  const base = new Set(baseOf(cards));
  const factor = base.size === 0 ? null : yield* factorProducts(tally, blocks, cards);
  if (factor === null) return new Map();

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
  const degreesOfFreedom = freedomOf(tally, seats, cards.length);
  const noise = Math.max(0, spreadOfSeats(tally, seats) - dot(slopes, scores)) / degreesOfFreedom;
  const inverse = yield* factor.inverseDiagonal();

  // An effect is a slope less the base's mean slope, whose own variance and covariances come from one more solution.
  const shares = Float64Array.from(cards, (card) => (base.has(card) ? 1 / base.size : 0));
  const covariances = slopesOf(shares);
  const varianceOfZero = dot(shares, covariances);
  // One more copy raises a seat's edge by seats - 1.
  const toPoints = (100 * (seats - 1)) / (WIN * rotationsOf(plan));
  const inPoints = (found: Float64Array): Float64Array => {
    const zero = dot(shares, found);
    return found.map((slope) => toPoints * (slope - zero));
  };
  const effects = inPoints(slopes);
  const byGroup: Float64Array[] = [];
  for (const [group, deals] of tally.groupDeals.entries()) {
    const share = deals / dealCount(tally);
    byGroup.push(inPoints(slopesOf(totals.map((total, i) => edgeScoreOf(tally, cards[i], group) - share * total))));
    yield cards.length * cards.length;
  }

  function estimate(i: number): Estimate {
    const factors = inverse[i] - (slack[i] * slack[i]) / slackSum - 2 * covariances[i] + varianceOfZero;
    const standardError = toPoints * Math.sqrt(noise * Math.max(0, factors));
    return { effect: effects[i], standardError, degreesOfFreedom, deviations: byGroup.map((moved) => moved[i]) };
  }

  return new Map(cards.map((card, i) => [card, estimate(i)]));
}
