// Least squares of each seat's score on its edge in each card, with a term for each seat and seating.
import { rotationsOf } from "../plan.ts";
import { dealCount, freedomOf, WIN } from "../tally.ts";
import { sum, type Work } from "./arithmetic.ts";
import { EdgeProducts } from "./edge-products.ts";
import type { Effects, Estimate, Sample } from "./effects.ts";
import { spreadOfSeats } from "./rates.ts";
import { Cholesky, rowStart } from "./triangle.ts";

/** The exact fit takes a time that grows with the cube of the set: about half a second for this many cards. */
const MAX_EXACT_CARDS = 1000;
/** This many steps are enough unless there are hardly more deals than cards, when no effect could be told anyway. */
const MAX_STEPS = 200;
/** The share of the first residual's square at which the steps end. */
const TOLERANCE = 1e-12;
/** Two cards whose edges are this much alike cannot be told apart. */
const INSEPARABLE = 0.999;

/** Of the mean diagonal: too little to move an effect, and enough to fix what factions leave open. */
const RIDGE = 1e-7;
/** In points, of which no effect can have more. */
const MAX_ERROR = 100;

interface Fit {
  readonly slopes: Float64Array;
  /** Of each slope less the mean that `shares` weigh, for a unit of noise. */
  variances(shares: Float64Array): Float64Array;
  /** How far the slopes would move if the scores moved by this much. */
  moved(luck: Float64Array): Float64Array;
}

const dot = (a: Float64Array, b: Float64Array): number => a.reduce((total, value, i) => total + value * b[i], 0);

/** Null if some cards cannot be told apart. */
function exactFit(products: EdgeProducts, hasFactions: boolean): Fit | null {
  const size = products.cards.length;
  // Decks of one size fix only the differences between effects. Adding a constant to every cell makes the matrix
  // invertible, and changes nothing for effects that sum to zero.
  const constant = sum(products.diagonal) / (size * size);
  const cells = new Float64Array(rowStart(size));
  for (let i = 0, cell = 0; i < size; i++) for (let j = 0; j <= i; j++) cells[cell++] = products.at(i, j) + constant;
  // Nor can a faction be told from the mean of its own cards. That has no bearing on differences within its decks.
  for (let i = 0; hasFactions && i < size; i++) cells[rowStart(i) + i] += RIDGE * constant * size;
  const factor = Cholesky.factor(cells, size);
  if (factor === null) return null;
  // Moving this way changes the sum of the slopes at the least cost in fit.
  const slack = factor.solve(new Float64Array(size).fill(1));
  const slackSum = sum(slack);
  const moved = (scores: Float64Array): Float64Array => {
    const free = factor.solve(scores);
    const excess = sum(free) / slackSum;
    return free.map((slope, i) => slope - slack[i] * excess);
  };
  const inverses = factor.inverseDiagonal();
  const variances = (shares: Float64Array): Float64Array => {
    const withZero = moved(shares);
    const ofZero = dot(shares, withZero);
    return inverses.map((inverse, i) => inverse - (slack[i] * slack[i]) / slackSum - 2 * withZero[i] + ofZero);
  };
  return { slopes: moved(products.scores), variances, moved };
}

/** The same slopes, by conjugate gradients. Null if they do not settle. */
function* iteratedSlopes(products: EdgeProducts): Work<Float64Array | null> {
  const scaled = (vector: Float64Array): Float64Array => vector.map((value, i) => value / products.diagonal[i]);
  const slopes = new Float64Array(products.cards.length);
  const residual = products.scores.slice();
  let direction = scaled(residual);
  const first = dot(residual, direction);
  for (let step = 0, left = first; left > TOLERANCE * first; step++) {
    if (step === MAX_STEPS) return null;
    const image = products.times(direction);
    const length = left / dot(direction, image);
    for (let i = 0; i < slopes.length; i++) {
      slopes[i] += length * direction[i];
      residual[i] -= length * image[i];
    }
    const [before, steepest] = [left, scaled(residual)];
    left = dot(residual, steepest);
    direction = direction.map((old, i) => steepest[i] + (left / before) * old);
    yield slopes.length * slopes.length;
  }
  return slopes;
}

/**
 * For a large set, in which two cards seldom meet. A slope's variance is then that of the card alone, widened for its
 * closest partner and by `crowding`, the price of fitting so many slopes to so few deals. The slopes after the first
 * `setCards` are those of factions.
 */
function* largeFit(products: EdgeProducts, setCards: number, crowding: number): Work<Fit | null> {
  const { diagonal } = products;
  const closest = new Float64Array(diagonal.length);
  for (let i = 0; i < diagonal.length; i++) {
    for (let j = 0; j < i; j++) {
      const product = products.at(i, j);
      const likeness = (product * product) / (diagonal[i] * diagonal[j]);
      if (likeness > closest[i]) closest[i] = likeness;
      if (likeness > closest[j]) closest[j] = likeness;
    }
    yield 10 * i;
  }
  const slopes = closest.some((likeness, i) => i < setCards && likeness > INSEPARABLE)
    ? null
    : yield* iteratedSlopes(products);
  if (slopes === null) return null;
  const own = diagonal.map((square, i) => crowding / (square * (1 - closest[i])));
  return {
    slopes,
    variances(shares: Float64Array): Float64Array {
      const ofZero = sum(own.map((variance, i) => variance * shares[i] * shares[i]));
      return own.map((variance, i) => variance * (1 - 2 * shares[i]) + ofZero);
    },
    moved: (luck: Float64Array): Float64Array => luck.map((score, i) => score * Math.sqrt(own[i] / diagonal[i])),
  };
}

/** Cards that can be in the same decks, and so are measured against the same mean. */
interface Peers {
  /** Places among the slopes. */
  readonly places: number[];
  /** By place: each slope's weight in that mean. */
  readonly shares: Float64Array;
}

/** `rivals` are the cards of each source. A card that is in several is measured against the mean of their means. */
function peersOf(cards: readonly number[], base: ReadonlySet<number>, rivals: readonly (readonly number[])[]): Peers[] {
  const sources = rivals
    .map((members) => ({ members: new Set(members), size: members.filter((card) => base.has(card)).length }))
    .filter(({ size }) => size > 1);
  const found = new Map<string, Peers>();
  for (const [place, card] of cards.entries()) {
    const own = sources.filter(({ members }) => members.has(card));
    if (own.length === 0) continue;
    const key = sources.map(({ members }) => Number(members.has(card))).join("");
    const shareOf = (other: number): number =>
      base.has(other) ? sum(own.map(({ members, size }) => (members.has(other) ? 1 / size : 0))) / own.length : 0;
    const peers = found.get(key) ?? { places: [], shares: Float64Array.from(cards, shareOf) };
    peers.places.push(place);
    found.set(key, peers);
  }
  return [...found.values()];
}

export function* leastSquaresEffects(
  { plan, tally, baseOf }: Sample,
  rivals: readonly (readonly number[])[],
): Work<Effects> {
  const seats = plan.rules.players;
  const products = new EdgeProducts(tally, seats);
  const { cards } = products;
  const ofSet = cards.filter((card) => card < plan.rules.cards.length);
  const base = new Set(baseOf(ofSet));
  const degreesOfFreedom = freedomOf(tally, seats, cards.length);
  if (base.size === 0 || degreesOfFreedom <= 0) return new Map();
  const crowding = 1 + cards.length / degreesOfFreedom;
  const fit =
    cards.length <= MAX_EXACT_CARDS
      ? exactFit(products, rivals.length > 1)
      : yield* largeFit(products, ofSet.length, crowding);
  if (fit === null) return new Map();

  const noise = Math.max(0, spreadOfSeats(tally, seats) - dot(fit.slopes, products.scores)) / degreesOfFreedom;
  // One more copy raises a seat's edge by seats - 1.
  const toPoints = (100 * (seats - 1)) / (WIN * rotationsOf(plan));
  const byGroup = Array.from(tally.groupDeals, (deals, group) =>
    fit.moved(products.luckOf(group, deals / dealCount(tally))),
  );
  const estimates: [number, Estimate][] = [];
  for (const { places, shares } of peersOf(cards, base, rivals.length > 1 ? rivals : [cards])) {
    const variances = fit.variances(shares);
    const [zero, ...zeros] = [fit.slopes, ...byGroup].map((slopes) => dot(shares, slopes));
    for (const i of places) {
      const effect = toPoints * (fit.slopes[i] - zero);
      const standardError = toPoints * Math.sqrt(noise * Math.max(0, variances[i]));
      // Only the ridge gives a figure to a card that is in every deck of its faction, or always beside another.
      if (rivals.length > 1 && standardError > MAX_ERROR) continue;
      const deviations = byGroup.map((moved, group) => toPoints * (moved[i] - zeros[group]));
      estimates.push([cards[i], { effect, standardError, degreesOfFreedom, deviations }]);
    }
    yield cards.length * byGroup.length;
  }
  return new Map(estimates.sort(([a], [b]) => a - b));
}
