import { expect } from "vitest";

/** A chi-squared test that every one of `kinds` outcomes is as likely, which an even source fails once in 10,000. */
export function expectEven(samples: readonly unknown[], kinds: number): void {
  const counts = new Map<unknown, number>();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const mean = samples.length / kinds;
  const statistic = [...counts.values()].reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
  // The Wilson-Hilferty approximation of the quantile.
  const spread = 2 / (9 * (kinds - 1));
  expect(statistic).toBeLessThan((kinds - 1) * (1 - spread + 3.72 * Math.sqrt(spread)) ** 3);
}
