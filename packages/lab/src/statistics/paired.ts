// The error of a change between two runs of the same deals, from how the change varies between groups of deals.

import { round, sum } from "./arithmetic.ts";
import { pValue, tBeyond } from "./distributions.ts";
import { holm } from "./verdicts.ts";

/** A figure, with how far each group's luck moved it. */
export interface Measured {
  readonly value: number;
  readonly deviations: readonly number[];
}

export type Pair = readonly [before: Measured | null, after: Measured | null];

/** `low` and `high` bound the change. A side that is missing, and all that would need it, is null. */
export interface Change {
  readonly before: number | null;
  readonly after: number | null;
  readonly change: number | null;
  readonly low: number | null;
  readonly high: number | null;
  /** Not zero, after correcting for the number of rows of its kind. */
  readonly significant: boolean;
}

/** Fewer groups than this tell too little about the error. */
const MIN_GROUPS = 6;

const squares = (values: readonly number[]): number => sum(values.map((value) => value * value));

function pairedSquares(before: Measured, after: Measured): number {
  return squares(after.deviations.map((deviation, group) => deviation - before.deviations[group]));
}

/** `groups` counts those that hold any deal. */
export function changesOf(pairs: readonly Pair[], groups: number, risk: number): Change[] {
  const rows = pairs.map(([before, after]) => {
    const sides = { before: before && round(before.value), after: after && round(after.value) };
    const change = before && after && round(after.value - before.value);
    if (before === null || after === null || change === null || groups < MIN_GROUPS) {
      return { ...sides, change, low: null, high: null, p: 1 };
    }
    const error = Math.sqrt((pairedSquares(before, after) * groups) / (groups - 1));
    const margin = tBeyond(risk, groups - 1) * error;
    const p = change === 0 ? 1 : pValue(change / error, groups - 1);
    return { ...sides, change, low: round(change - margin), high: round(change + margin), p };
  });
  const significant = holm(
    rows.map(({ p }) => p),
    risk,
  );
  return rows.map(({ p: _, ...row }, i) => ({ ...row, significant: significant[i] }));
}

/** How many times more matches two runs on different deals would need. Null if there is nothing to divide by. */
export function pairingGain(pairs: readonly Pair[]): number | null {
  let [apart, together] = [0, 0];
  for (const [before, after] of pairs) {
    if (before === null || after === null) continue;
    apart += squares(before.deviations) + squares(after.deviations);
    together += pairedSquares(before, after);
  }
  // Runs that played alike differ only by rounding.
  return together > apart * 1e-12 ? round(apart / together) : null;
}
