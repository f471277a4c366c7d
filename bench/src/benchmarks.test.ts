import { expect, test } from "vitest";
import { findBenchmark, readOptions, selectBenchmarks } from "./benchmarks.ts";
import { bytesPerOperation, measure } from "./measure.ts";
import { crowdChecksum, crowdedMatch } from "./suites/arena.ts";
import { hotPathRow, targetRow } from "./table.ts";
import { atLeast, atMost } from "./targets.ts";

const cells = (row) =>
  row
    .slice(2, -2)
    .split(/ +\| /)
    .map((cell) => cell.trim());
const stub = (prepare) => ({ name: "stub", unit: "step", operations: 1_000_000, prepare });

test.each(selectBenchmarks([]))("the checksum of $name follows its work", (benchmark) => {
  const trial = benchmark.prepare();
  const before = trial.checksum();
  trial.run();
  // A faithful copy has the hash of its original.
  expect(before === trial.checksum()).toBe(benchmark.unit === "copy");
});

test("trials that differ are an error", () => {
  let count = 0;
  const drifting = stub(() => ({ run() {}, checksum: () => count++ }));
  const effort = { warmUpRounds: 1, rounds: 1, roundMs: 0 };
  expect(() => measure(drifting, findBenchmark("gauge tick"), effort)).toThrow(/stub gave \d+ different checksums/);
});

test("allocation is counted even when it has been collected", () => {
  const kept = [];
  const run = () => {
    // 80 MB at 8 bytes an element, far more than the young heap holds.
    for (let i = 0; i < 10_000; i++) kept[0] = new Array(1000);
  };
  expect(bytesPerOperation(stub(() => ({ run })))).toBeCloseTo(80, -1);
  expect(bytesPerOperation(stub(() => ({ run() {} })))).toBeLessThan(0.01);
});

test("a crowd of the wrong size, or one that is over, is an error", () => {
  const match = crowdedMatch(30);
  expect(() => crowdChecksum(match, 31)).toThrow("found 30");
  match.resign(0);
  expect(() => crowdChecksum(match, 30)).toThrow("running fight");
});

test("filters choose by name, and one that matches nothing lists the names", () => {
  expect(selectBenchmarks(["Gauge", "100"]).map(({ name }) => name)).toEqual(["gauge tick", "arena tick, 100 units"]);
  expect(() => selectBenchmarks(["gauge", "nope"])).toThrow(/"nope".*clash, greedy/s);
});

test("options that are unknown or at odds are refused", () => {
  expect(readOptions(["--check", "arena"])).toEqual({ mode: "check", slowTargets: false, filters: ["arena"] });
  expect(() => readOptions(["--chek"])).toThrow('"--chek"');
  expect(() => readOptions(["--update", "--check"])).toThrow("--check cannot go with --update");
});

test("a row gives the time and the rate of one operation, and says when it fails", () => {
  const verdict = { passed: false, words: "slow", slowdown: 2.5, tries: 4 };
  const row = hotPathRow({
    name: "a",
    unit: "tick",
    nanoseconds: 2500,
    cost: 3,
    spread: 0.012,
    checksum: 255,
    verdict,
  });
  expect(cells(row).join("; ")).toBe("a; 2.5 µs/tick; 400,000; 3; ±1.2%; 000000ff; 2.50; FAILS: slow (4 tries)");
});

test("a target's row says whether it is met", () => {
  expect(cells(targetRow(atLeast("a", 0.59, 0.6)))).toEqual(["a", "0.59", "at least 0.6", "MISSES"]);
  expect(cells(targetRow(atMost("a", 19, 20)))).toEqual(["a", "19", "at most 20", "meets"]);
});
