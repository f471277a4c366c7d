import { expect, test } from "vitest";
import { check } from "./check.ts";

const BASELINE = { cost: 10, checksum: "000000ff" };

/** The verdict when the tries measure these costs in turn. */
async function verdictOf(costs, changes = {}, baseline = BASELINE) {
  const left = [...costs];
  const attempt = async () => ({ name: "path", unit: "tick", checksum: 255, cost: left.shift(), ...changes });
  const { verdict } = await check(attempt, baseline ?? undefined);
  expect(left).toEqual([]);
  return verdict;
}

test.each([
  ["as fast as its baseline", [10], true],
  ["on a processor that suits it badly", [17], true],
  ["after one noisy try", [40, 11, 10], true],
  ["after three noisy tries", [40, 28, 11, 30, 12], true],
  ["3 times as slow", [30, 28, 31, 30], false],
  ["3 times as slow, with one lucky try", [30, 15, 28, 31, 30], false],
  ["timed at nothing", [0, null, 0, Number.NaN], false],
])("a hot path %s", async (_, costs, passed) => {
  expect(await verdictOf(costs)).toMatchObject({ passed, tries: costs.length });
});

test("a slow path shows a middling try, and a much faster one is pointed out", async () => {
  expect(await verdictOf([90, 30, 29, 30])).toMatchObject({ slowdown: 3, words: "over 2.5 times as slow" });
  expect(await verdictOf([5])).toMatchObject({ passed: true, words: "ok, faster" });
});

test("a changed checksum fails at once, however fast", async () => {
  expect(await verdictOf([5], { checksum: 254 })).toMatchObject({ passed: false, words: "the checksum was 000000ff" });
});

test("a small object in every hundredth operation fails", async () => {
  expect(await verdictOf([10, 10, 10, 10], { bytes: 0.24 })).toMatchObject({ words: "allocates 0.2 bytes a tick" });
  expect(await verdictOf([10], { bytes: 0.002 })).toMatchObject({ passed: true });
});

test("a hot path without a baseline fails", async () => {
  expect(await verdictOf([10], {}, null)).toMatchObject({ passed: false, words: "no baseline" });
});
