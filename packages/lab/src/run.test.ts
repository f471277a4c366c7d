import { toy, toyRules } from "@deckwright/testing/games/toy";
import { runOf, summaryOf } from "@deckwright/testing/runs";
import { expect, test } from "vitest";
import { Batch } from "./batch.ts";
import { createPlan } from "./plan.ts";
import { runPlan } from "./run.ts";
import { summarise } from "./summary.ts";

const WORTHS = [0, 1, 2, 3, 4, 5];
const plan = createPlan(toy, toyRules(WORTHS), { bots: ["random", "trying"], deck: ["c0", "c1", "c2"] });

/** Answers the latest range first, and claims that a deal takes a millisecond. */
function backwardsRunner() {
  const waiting = [];
  const runner = {
    lanes: 3,
    counts: [],
    mostWaiting: 0,
    play: (given, range) =>
      new Promise((resolve) => {
        runner.counts.push(range.count);
        waiting.push(() => resolve({ ...new Batch(toy, given).playRange(range), busyMs: range.count }));
        runner.mostWaiting = Math.max(runner.mostWaiting, waiting.length);
        setImmediate(() => waiting.pop()());
      }),
  };
  return runner;
}

test("ranges grow to 150 ms, with a bounded number under way, and add up to the whole", async () => {
  const runner = backwardsRunner();
  expect(await runPlan(toy, plan, runner, { games: 9999 })).toEqual(runOf(plan, 5000));
  expect(runner.counts[0]).toBe(2);
  expect(Math.max(...runner.counts)).toBeGreaterThanOrEqual(150);
  expect(Math.max(...runner.counts)).toBeLessThan(160);
  expect(runner.mostWaiting).toBe(6);
});

test("an interrupted run equals a whole run of its first matches", async () => {
  const stop = new AbortController();
  const onProgress = (done) => done > 500 && stop.abort();
  const run = await runPlan(toy, plan, backwardsRunner(), { games: 1e6, signal: stop.signal, onProgress });
  const summary = summarise(toy, plan, run);
  expect(summary.games).toBeGreaterThan(500);
  const whole = await runPlan(toy, plan, backwardsRunner(), { games: summary.games });
  expect(summary).toEqual({ ...summarise(toy, plan, whole), partial: true });
});

test("an interruption does not wait for a range", async () => {
  const stop = new AbortController();
  const stuck = { lanes: 1, play: () => new Promise(() => {}) };
  const running = runPlan(toy, plan, stuck, { games: 100, signal: stop.signal });
  stop.abort();
  const summary = summarise(toy, plan, await running);
  expect(summary).toEqual({ ...summaryOf(plan, 0), partial: true });
  expect(summary).toMatchObject({ games: 0, length: { mean: null }, decks: [{ winRate: null }] });
});

test("the lowest match that throws fails the run, whichever range reports first", async () => {
  const faulty = createPlan(toy, toyRules(WORTHS, 2, { throwPercent: 10 }), { seed: "s", bots: ["idle", "random"] });
  const error = await runPlan(toy, faulty, backwardsRunner(), { games: 1000 }).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: "MatchError", seed: "s" });
  expect(error.message).toBe(`Match ${error.index} of the seed "s" failed: The table fell over.`);
  const batch = new Batch(toy, faulty);
  expect(() => batch.playMatch(error.index)).toThrow(error.message);
  expect(error.index).toBeGreaterThan(0);
  for (let index = 0; index < error.index; index++) expect(() => batch.playMatch(index)).not.toThrow();
});

test("an interruption does not wait for the fit of a large set", async () => {
  const large = createPlan(toy, toyRules(Array(3000).fill(1)));
  const stop = new AbortController();
  const atOnce = { lanes: 1, play: async (_, range) => ({ ...new Batch(toy, large).playRange(range), busyMs: 0 }) };
  const onProgress = (done, total) => done === total && stop.abort();
  const run = await runPlan(toy, large, atOnce, { games: 3600, signal: stop.signal, onProgress });
  expect(summarise(toy, large, run)).toMatchObject({ games: 3600, partial: true });
  expect(run.effects.size).toBe(0);
});
