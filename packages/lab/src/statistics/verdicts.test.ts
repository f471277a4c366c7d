import { toy, toyRules } from "@deckwright/testing/games/toy";
import { range, summaryOf } from "@deckwright/testing/runs";
import { expect, test } from "vitest";
import { createPlan } from "../plan.ts";
import { pValue, tBeyond } from "./distributions.ts";
import { holm, judgeAll } from "./verdicts.ts";

test("Student's t agrees with printed tables", () => {
  expect(tBeyond(0.05, 100)).toBeCloseTo(1.983972, 3);
  expect(tBeyond(0.001, 1000)).toBeCloseTo(3.300283, 3);
  expect(pValue(1.983972, 100)).toBeCloseTo(0.05, 4);
  expect(pValue(-2.625891, 100)).toBeCloseTo(0.01, 5);
  expect(pValue(3.390491, 100)).toBeCloseTo(0.001, 6);
  expect(pValue(0, 100)).toBe(1);
  expect(pValue(Infinity, 100)).toBe(0);
});

test("Holm's method steps down, and stops at the first p-value that fails", () => {
  // Against 0.0125, 0.0167, 0.025 and 0.05 in turn.
  expect(holm([0.04, 0.015, 0.03, 0.01], 0.05)).toEqual([false, true, false, true]);
  expect(holm([0.04, 0.015, 0.02, 0.01], 0.05)).toEqual([true, true, true, true]);
});

function verdicts(...pairs) {
  const estimates = pairs.map(([effect, standardError], i) => [i, { effect, standardError, degreesOfFreedom: 1e6 }]);
  return [...judgeAll(new Map(estimates), 3, 0.05).values()].map(({ verdict }) => verdict);
}

test("a verdict needs both size and certainty", () => {
  expect(verdicts([6, 1], [-6, 1], [1, 1], [2, 1], [4, 1], [2.9, 0.01], [0, 0]).join(" ")).toBe(
    "strong weak fair unsure unsure fair fair",
  );
});

test("what stands out among two cards does not among fifty", () => {
  expect(verdicts([8, 2], [0, 2])[0]).toBe("strong");
  expect(verdicts([8, 2], ...Array(49).fill([0, 2]))[0]).toBe("unsure");
});

test("of cards planted just inside the band, any is called strong or weak in at most one run in twenty", () => {
  // Each is 10 points from even, which 1,000 matches tell from zero most of the time.
  const rules = toyRules(
    range(10).map((i) => 20 * (i % 2)),
    2,
    { deckSize: 2 },
  );
  const runs = range(200).map((seed) => summaryOf(createPlan(toy, rules, { seed: `${seed}` }), 1000, 10.01).cards);
  const alarms = runs.filter((cards) => cards.some(({ verdict }) => verdict === "strong" || verdict === "weak"));
  expect(alarms.length).toBeLessThanOrEqual(10);
  const narrower = summaryOf(createPlan(toy, rules), 4000, 1).cards;
  expect(narrower.map(({ verdict }) => verdict)).toEqual(range(10).map((i) => (i % 2 === 0 ? "weak" : "strong")));
});
