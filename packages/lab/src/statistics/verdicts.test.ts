import { expect, test } from "vitest";
import { pValue, t95 } from "./distributions.ts";
import { holm, judgeAll } from "./verdicts.ts";

test("Student's t agrees with printed tables", () => {
  expect(t95(100)).toBeCloseTo(1.983972, 5);
  expect(t95(1000)).toBeCloseTo(1.962339, 5);
  expect(pValue(1.983972, 100)).toBeCloseTo(0.05, 4);
  expect(pValue(-2.625891, 100)).toBeCloseTo(0.01, 5);
  expect(pValue(3.390491, 100)).toBeCloseTo(0.001, 6);
  expect(pValue(0, 100)).toBe(1);
  expect(pValue(Infinity, 100)).toBe(0);
});

test("Holm's method steps down, and stops at the first p-value that fails", () => {
  // Against 0.0125, 0.0167, 0.025 and 0.05 in turn.
  expect(holm([0.04, 0.015, 0.03, 0.01])).toEqual([false, true, false, true]);
  expect(holm([0.04, 0.015, 0.02, 0.01])).toEqual([true, true, true, true]);
});

function verdicts(...pairs) {
  const estimates = pairs.map(([effect, standardError], i) => [i, { effect, standardError, degreesOfFreedom: 1e6 }]);
  return [...judgeAll(new Map(estimates), 3).values()].map(({ verdict }) => verdict);
}

test("a verdict needs both size and certainty", () => {
  expect(verdicts([4, 1], [-4, 1], [1, 1], [2, 1], [6, 5], [2.9, 0.01], [0, 0]).join(" ")).toBe(
    "strong weak fair unsure unsure fair fair",
  );
});

test("what stands out among two cards does not among fifty", () => {
  expect(verdicts([5, 2], [0, 2])[0]).toBe("strong");
  expect(verdicts([5, 2], ...Array(49).fill([0, 2]))[0]).toBe("unsure");
});
