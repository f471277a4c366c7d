import { pValue, t95 } from "./distributions.ts";
import type { Estimate } from "./effects.ts";
import { round } from "./round.ts";

export type Verdict = "strong" | "weak" | "fair" | "unsure" | "unmodelled";

/** In points of win rate, with a 95% interval. Null where the run cannot tell. */
export interface Judgement {
  readonly effect: number | null;
  readonly low: number | null;
  readonly high: number | null;
  readonly verdict: Verdict;
}

/** The most that the chance may be of calling any even card uneven. */
export const FALSE_ALARM_RATE = 0.05;

/** Holm's method: which p-values stand out when so many were looked at. */
export function holm(pValues: readonly number[]): boolean[] {
  const sorted = pValues.toSorted((a, b) => a - b);
  const firstKept = sorted.find((p, rank) => p > FALSE_ALARM_RATE / (sorted.length - rank)) ?? Infinity;
  return pValues.map((p) => p < firstKept);
}

function judge(estimate: Estimate, isNotZero: boolean, band: number): Judgement {
  const margin = t95(estimate.degreesOfFreedom) * estimate.standardError;
  // The verdict follows from the numbers as they are reported.
  const [effect, low, high] = [estimate.effect, estimate.effect - margin, estimate.effect + margin].map(round);
  if (isNotZero && Math.abs(effect) > band) return { effect, low, high, verdict: effect > 0 ? "strong" : "weak" };
  return { effect, low, high, verdict: low >= -band && high <= band ? "fair" : "unsure" };
}

export const CANNOT_TELL: Judgement = { effect: null, low: null, high: null, verdict: "unsure" };

export function judgeAll<K>(estimates: ReadonlyMap<K, Estimate>, band: number): Map<K, Judgement> {
  const notZero = holm(
    [...estimates.values()].map(({ effect, standardError, degreesOfFreedom }) =>
      effect === 0 ? 1 : pValue(effect / standardError, degreesOfFreedom),
    ),
  );
  return new Map([...estimates].map(([key, estimate], i) => [key, judge(estimate, notZero[i], band)]));
}
