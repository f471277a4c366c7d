// Match lengths are counted to two significant digits, so that any length fits a table of one small size.
import { sum } from "./statistics/arithmetic.ts";

const EXACT = 100;
const BINS_PER_DECADE = 90;
const DECADES = 8;
export const LENGTH_BINS = EXACT + BINS_PER_DECADE * DECADES;
const MAX_BARS = 40;

/** `games[i]` matches had a length from `from + i × width` up to, but not including, the next bar's. */
export interface Histogram {
  readonly from: number;
  readonly width: number;
  readonly games: readonly number[];
}

export function lengthBin(length: number): number {
  let bin = 0;
  let digits = length;
  for (; digits >= EXACT; digits = Math.floor(digits / 10)) bin += BINS_PER_DECADE;
  return Math.min(bin + digits, LENGTH_BINS - 1);
}

function rangeOf(bin: number): { start: number; width: number } {
  let width = 1;
  let digits = bin;
  for (; digits >= EXACT; digits -= BINS_PER_DECADE) width *= 10;
  return { start: digits * width, width };
}

/** Bars of one round width. */
export function histogramOf(bins: Float64Array): Histogram {
  const filled = [...bins].flatMap((games, bin) => (games > 0 ? [{ games, ...rangeOf(bin) }] : []));
  const longest = filled.at(-1);
  if (longest === undefined) return { from: 0, width: 1, games: [] };
  const span = longest.start - filled[0].start;
  const width = longest.width * ([1, 2].find((factor) => span < MAX_BARS * factor * longest.width) ?? 5);
  const first = Math.floor(filled[0].start / width);
  const games = new Array<number>(Math.floor(longest.start / width) - first + 1).fill(0);
  for (const bin of filled) games[Math.floor(bin.start / width) - first] += bin.games;
  return { from: first * width, width, games };
}

/** The share of matches that lasted at least this long, to two significant digits of length. 0 for no matches. */
export function shareLasting(bins: Float64Array, length: number): number {
  if (length === Infinity) return 0;
  return sum(bins.subarray(lengthBin(Math.max(0, Math.ceil(length))))) / (sum(bins) || 1);
}
