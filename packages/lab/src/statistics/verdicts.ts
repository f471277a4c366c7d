// From an estimate to a verdict, and how many more matches an unsure card needs for one.

import { MAX_GAMES } from "../plan.ts";
import { round } from "./arithmetic.ts";
import { pValue, tBeyond } from "./distributions.ts";
import type { Estimate } from "./effects.ts";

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

/** About `games` more matches would give a verdict on `cards` of the unsure cards. */
export interface Settling {
  readonly games: number;
  readonly cards: number;
}

/** A card at the very edge of the band needs endless matches, so the advice leaves out the hardest few. */
const SHARE_TO_SETTLE = 0.75;

/** Up to two significant digits, as more would claim too much. */
function roundUp(count: number): number {
  let unit = 1;
  while (count > 100 * unit) unit *= 10;
  return Math.ceil(round(count / unit)) * unit;
}

/** How many more matches would give a verdict to one of so many cards, or null if no run could. */
export function gamesToSettle(
  { effect, standardError, degreesOfFreedom }: Estimate,
  run: { readonly games: number; readonly cards: number; readonly band: number; readonly risk: number },
): number | null {
  const beyond = Math.abs(effect) - run.band;
  const shrink = (standardError * tBeyond(beyond > 0 ? run.risk / run.cards : run.risk, degreesOfFreedom)) / beyond;
  const more = run.games * (shrink * shrink - 1);
  return more <= MAX_GAMES ? roundUp(Math.max(1, more)) : null;
}

export function settlingOf(needs: readonly number[]): Settling | null {
  if (needs.length === 0) return null;
  const games = needs.toSorted((a, b) => a - b)[Math.ceil(needs.length * SHARE_TO_SETTLE) - 1];
  return { games, cards: needs.filter((need) => need <= games).length };
}
