import { expect, test } from "vitest";
import { selectBenchmarks } from "./benchmarks.ts";
import { crowdChecksum, crowdedMatch } from "./crowd.ts";
import { measure } from "./measure.ts";
import { row } from "./table.ts";

const trials = (iterations) => ({ time: 0, iterations, warmup: false });

test.each(selectBenchmarks([]))("the checksum of $name follows its work, and not the number of trials", (benchmark) => {
  const { checksum } = measure(benchmark, trials(2));
  const trial = benchmark.prepare();
  const before = trial.checksum();
  trial.run();
  expect(trial.checksum()).toBe(checksum);
  // A faithful copy has the hash of its original.
  expect(before === checksum).toBe(benchmark.unit === "copy");
});

test("trials that differ are an error", () => {
  let count = 0;
  const drifting = {
    name: "drift",
    unit: "step",
    operations: 1,
    prepare: () => ({ run() {}, checksum: () => count++ }),
  };
  expect(() => measure(drifting, trials(3))).toThrow("3 different checksums");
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

test("a row gives the time and the rate of one operation", () => {
  const text = row({ name: "arena", unit: "tick", nanoseconds: 2500, spread: 0.012, trials: 9, checksum: 255 });
  expect(text.split(/ {2,}/)).toEqual(["arena", "2.5 µs/tick", "400,000", "±1.2%", "9", "000000ff"]);
});
