import { round } from "./arithmetic.ts";
import { pValue, Z_95 } from "./distributions.ts";
import { holm, riskAt } from "./verdicts.ts";

/** In points of win rate. */
export interface Points {
  readonly value: number;
  readonly error: number;
}

/** How a score moves with some amount, by least squares through zero. With amounts of 1 it is the scores' mean. */
export class Slope {
  count = 0;
  private xx = 0;
  private xy = 0;
  private xxyy = 0;
  private xxxy = 0;
  private xxxx = 0;

  add(amount: number, score: number): void {
    const [xx, xy] = [amount * amount, amount * score];
    this.count++;
    this.xx += xx;
    this.xy += xy;
    this.xxyy += xy * xy;
    this.xxxy += xx * xy;
    this.xxxx += xx * xx;
  }

  /** Null without any amount. The error assumes nothing of how the scores vary. */
  get points(): Points | null {
    const { count, xx, xy, xxyy, xxxy, xxxx } = this;
    if (xx === 0) return null;
    const slope = xy / xx;
    // Paired matches mostly end alike, and a few may by chance show no upset at all. This adds one.
    const spread = Math.max(0, xxyy - 2 * slope * xxxy + slope * slope * xxxx) + xx / count;
    return { value: 100 * slope, error: (100 * Math.sqrt(spread)) / xx };
  }
}

/** For two figures that come from different deals. */
export function added(a: Points, b: Points, sign = 1): Points {
  return { value: a.value + sign * b.value, error: Math.sqrt(a.error * a.error + b.error * b.error) };
}

/** The 95% interval. */
export function boundsOf({ value, error }: Points): { readonly low: number; readonly high: number } {
  return { low: round(value - Z_95 * error), high: round(value + Z_95 * error) };
}

/** Which of the figures are surely above the bar, allowing for how many were looked at. */
export function surelyAbove(figures: readonly Points[], bar: number): boolean[] {
  const chances = figures.map(({ value, error }) => (value > bar ? pValue((value - bar) / error, 1e6) : 1));
  return holm(chances, riskAt(1));
}
