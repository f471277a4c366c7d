// What one card's trials say of any edit to it: a Gaussian process around a straight line that all cards share.
import { Cholesky, rowStart } from "../statistics/triangle.ts";
import type { Variant } from "./variants.ts";

/** A variant's measured strength, in points on a scale that stays put while the set's mean moves. */
export interface Trial {
  readonly variant: Variant;
  readonly strength: number;
  /** Grows as other cards change, which makes an old trial a poorer guide. */
  variance: number;
}

export interface Forecast {
  readonly strength: number;
  readonly error: number;
}

/** Nothing is assumed of a card's strength before its first trial. */
const UNKNOWN_POINTS = 100;
// How far a card may stray from the shared slopes, as shares of them: in all stats alike, in each, and in curvature.
const CARD_SPREAD = 0.4;
const STAT_SPREAD = 0.4;
const BEND_SPREAD = 0.2;

function expected(slopes: readonly number[], { shifts }: Variant): number {
  let total = 0;
  for (let stat = 0; stat < slopes.length; stat++) total += slopes[stat] * shifts[stat];
  return total;
}

function covariance(slopes: readonly number[], a: Variant, b: Variant): number {
  let total = UNKNOWN_POINTS * UNKNOWN_POINTS + CARD_SPREAD * CARD_SPREAD * expected(slopes, a) * expected(slopes, b);
  for (let stat = 0; stat < slopes.length; stat++) {
    const product = a.shifts[stat] * b.shifts[stat];
    const shared = product > 0 ? Math.min(Math.abs(a.shifts[stat]), Math.abs(b.shifts[stat])) : 0;
    total += slopes[stat] * slopes[stat] * (STAT_SPREAD * STAT_SPREAD * product + BEND_SPREAD * BEND_SPREAD * shared);
  }
  return total;
}

/** `slopes` are points for each unit of shift, by stat. There must be a trial, with a variance above zero. */
export function forecaster(slopes: readonly number[], trials: readonly Trial[]): (variant: Variant) => Forecast {
  const cells = new Float64Array(rowStart(trials.length));
  trials.forEach(({ variant, variance }, i) => {
    for (let j = 0; j <= i; j++) cells[rowStart(i) + j] = covariance(slopes, variant, trials[j].variant);
    cells[rowStart(i) + i] += variance;
  });
  const factor = Cholesky.factor(cells, trials.length);
  if (factor === null) throw new Error("A card's trials have no error, so they cannot be weighed.");
  const surprises = trials.map(({ variant, strength }) => strength - expected(slopes, variant));
  return (variant: Variant): Forecast => {
    const links = Float64Array.from(trials, (trial) => covariance(slopes, variant, trial.variant));
    const weights = factor.solve(links);
    let strength = expected(slopes, variant);
    let variance = covariance(slopes, variant, variant);
    for (let i = 0; i < trials.length; i++) {
      strength += weights[i] * surprises[i];
      variance -= weights[i] * links[i];
    }
    return { strength, error: Math.sqrt(Math.max(0, variance)) };
  };
}

/** The shared slopes that fit how each card's strength moved from trial to trial, starting from a rough guess. */
export function fitSlopes(guess: readonly number[], histories: readonly (readonly Trial[])[]): number[] {
  const cells = new Float64Array(rowStart(guess.length));
  const targets = Float64Array.from(guess, (slope) => 1 / slope);
  for (const [i, slope] of guess.entries()) cells[rowStart(i) + i] = 1 / (slope * slope);
  for (const trials of histories) {
    for (let t = 1; t < trials.length; t++) {
      const [from, to] = [trials[t - 1], trials[t]];
      const steps = to.variant.shifts.map((shift, i) => shift - from.variant.shifts[i]);
      const stray = STAT_SPREAD * steps.reduce((total, step, i) => total + Math.abs(step) * guess[i], 0);
      const weight = 1 / (from.variance + to.variance + 2 * stray * stray);
      for (let i = 0; i < steps.length; i++) {
        targets[i] += weight * steps[i] * (to.strength - from.strength);
        for (let j = 0; j <= i; j++) cells[rowStart(i) + j] += weight * steps[i] * steps[j];
      }
    }
  }
  const fitted = Cholesky.factor(cells, guess.length)?.solve(targets);
  // A slope at zero or below would rule a stat out for good.
  return guess.map((slope, i) => Math.max(slope / 10, fitted?.[i] ?? slope));
}
