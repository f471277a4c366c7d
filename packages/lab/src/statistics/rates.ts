import type { Tally } from "../tally.ts";
import { round, sum } from "./arithmetic.ts";
import { Z_95 } from "./distributions.ts";

/** From 0 to 1, with a 95% interval. Null when no match was played. */
export interface Rate {
  readonly winRate: number | null;
  readonly low: number | null;
  readonly high: number | null;
}

export interface NamedRate extends Rate {
  readonly name: string;
}

export function wilson(rate: number, samples: number): Rate {
  const pull = (Z_95 * Z_95) / samples;
  const centre = (rate + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * (rate * (1 - rate) + pull / 4)) / (1 + pull);
  return { winRate: round(rate), low: round(centre - margin), high: round(centre + margin) };
}

/** A side's scores in the deals of one seating. */
export interface Stratum {
  readonly deals: number;
  readonly score: number;
  /** The squared distances of the scores from their mean, summed. */
  readonly spread: number;
}

export function stratumOf(tally: Tally, seating: number, side: number): Stratum {
  const cell = (seating * tally.scores.length) / tally.deals.length + side;
  const deals = tally.deals[seating];
  const score = tally.scores[cell];
  return { deals, score, spread: deals === 0 ? 0 : tally.squaredScores[cell] - score * (score / deals) };
}

/** A side in every seating. */
export function strataOf(tally: Tally, side: number): Stratum[] {
  return Array.from(tally.deals, (_, seating) => stratumOf(tally, seating, side));
}

/** How much the seats' scores varied from deal to deal, as a sum of squares. */
export function spreadOfSeats(tally: Tally, seats: number): number {
  return sum(Array.from({ length: seats }, (_, seat) => sum(strataOf(tally, seat).map(({ spread }) => spread))));
}

/** Wilson's interval is lopsided, and this takes its longer arm. */
export function errorOf(rate: Rate | null): number {
  if (rate === null || rate.winRate === null) return 0;
  return Math.max(rate.winRate - (rate.low ?? 0), (rate.high ?? 1) - rate.winRate) / Z_95;
}

/**
 * A deal is one observation, however many matches it holds. The interval is Wilson's, for the number of plain wins
 * and losses that would vary as much as the deals did. `perfect` is the score of a side that wins all of a deal.
 */
export function rateOf(strata: readonly Stratum[], perfect: number): Rate {
  const deals = sum(strata.map((stratum) => stratum.deals));
  if (deals === 0) return { winRate: null, low: null, high: null };
  const rate = sum(strata.map(({ score }) => score)) / (deals * perfect);
  // Each stratum's mean is fitted too, which matters in a round robin, where a stratum may hold few deals.
  const freedom = deals - strata.length + 1;
  const variance = sum(strata.map(({ spread }) => spread)) / (freedom * perfect * perfect);
  return wilson(rate, variance > 0 ? (deals * rate * (1 - rate)) / variance : deals);
}
