// Not from @stdlib, whose t and normal add 197 kB to each bundle that judges cards, and move the sixth decimal of results.

import type { Random } from "@deckwright/engine";

/** 95% of a normal distribution lies within this many standard deviations. */
export const Z_95 = 1.959963984540054;

/** Below this, the approximations to Student's t here, and a regression on wins and losses, are not to be trusted. */
export const MIN_DEGREES_OF_FREEDOM = 100;

/** Near enough to normal, and the same in every JS engine. */
export function nearNormal(random: Random): number {
  let total = 0;
  for (let i = 0; i < 12; i++) total += random.word() / 0x100000000;
  return total;
}

/** The chance that a standard normal value is further from zero than z ≥ 0. */
function normalTails(z: number): number {
  if (z > 8) return 0;
  let sum = 0;
  for (let term = z, n = 3; sum + term !== sum; n += 2) {
    sum += term;
    term *= (z * z) / n;
  }
  return Math.max(0, 1 - sum * Math.exp((-z * z) / 2) * Math.sqrt(2 / Math.PI));
}

/** The z beyond which, on either side, lies this share of a normal distribution. */
export function zBeyond(share: number): number {
  let [low, high] = [0, 8];
  for (let i = 0; i < 40; i++) {
    const middle = (low + high) / 2;
    if (normalTails(middle) > share) low = middle;
    else high = middle;
  }
  return high;
}

/** The two-sided p-value of Student's t, through the normal value that has nearly the same tails. */
export function pValue(t: number, degreesOfFreedom: number): number {
  return normalTails(Math.sqrt((degreesOfFreedom - 0.5) * Math.log1p((t * t) / degreesOfFreedom)));
}

/** The t beyond which, on either side, lies this share of Student's distribution: the inverse of `pValue`. */
export function tBeyond(share: number, degreesOfFreedom: number): number {
  const z = zBeyond(share);
  return Math.sqrt(degreesOfFreedom * Math.expm1((z * z) / (degreesOfFreedom - 0.5)));
}
