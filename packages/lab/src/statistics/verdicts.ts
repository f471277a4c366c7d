import { pValue, tBeyond } from "./distributions.ts";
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

/** The most that the chance may be of a run calling any fair card strong or weak, or of one interval missing. */
const ERROR_RATE = 0.05;

/** A run that may stop at any of several looks at its results gives each an equal share of the chance to be wrong. */
export function riskAt(looks: number): number {
  return ERROR_RATE / looks;
}

/** Holm's method: which p-values stand out when so many were looked at. */
export function holm(pValues: readonly number[], risk: number): boolean[] {
  const sorted = pValues.toSorted((a, b) => a - b);
  const firstKept = sorted.find((p, rank) => p > risk / (sorted.length - rank)) ?? Infinity;
  return pValues.map((p) => p < firstKept);
}

export function isWithin({ low, high }: Pick<Judgement, "low" | "high">, points: number): boolean {
  return low !== null && high !== null && low >= -points && high <= points;
}

export function isOff(verdict: Verdict | null): boolean {
  return verdict === "strong" || verdict === "weak";
}

export const CANNOT_TELL: Judgement = { effect: null, low: null, high: null, verdict: "unsure" };

export function intervalOf(estimate: Estimate, risk: number): Omit<Judgement, "verdict"> {
  const margin = tBeyond(risk, estimate.degreesOfFreedom) * estimate.standardError;
  const [effect, low, high] = [estimate.effect, estimate.effect - margin, estimate.effect + margin].map(round);
  return { effect, low, high };
}

/** The test is against the band's nearer edge, which is where a fair card would most often look off. */
export function judgeAll<K>(estimates: ReadonlyMap<K, Estimate>, band: number, risk: number): Map<K, Judgement> {
  const isOutside = holm(
    [...estimates.values()].map(({ effect, standardError, degreesOfFreedom }) =>
      round(Math.abs(effect)) <= band ? 1 : pValue((Math.abs(effect) - band) / standardError, degreesOfFreedom),
    ),
    risk,
  );
  return new Map(
    [...estimates].map(([key, estimate], i): [K, Judgement] => {
      const interval = intervalOf(estimate, risk);
      if (isOutside[i]) return [key, { ...interval, verdict: estimate.effect > 0 ? "strong" : "weak" }];
      return [key, { ...interval, verdict: isWithin(interval, band) ? "fair" : "unsure" }];
    }),
  );
}
