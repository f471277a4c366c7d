import { createRules, duel } from "@deckwright/engine";
import { createExperiment, MatchError } from "@deckwright/lab";
import { range } from "@deckwright/testing/runs";
import { expect, test } from "vitest";
import { STUDIES, studiesOnThread } from "./study-thread.ts";
import { inlineRunner } from "./threads.ts";

const studies = studiesOnThread(new URL("../../../dist/", import.meta.url));
const cards = range(12).map((i) => ({ id: `c${i}`, cost: 1 + (i % 3), attack: 1 + (i % 5), health: 2 }));
const experiment = createExperiment(duel, createRules(duel, { cards, settings: { deckSize: 10 } }), {
  bots: ["random"],
});
const runner = inlineRunner(duel);

test("a study on its own thread gives the same result and progress, and asks for few ranges at a time", async () => {
  let [underWay, most, done] = [0, 0, 0];
  const play = (plan, deals) => {
    most = Math.max(most, ++underWay);
    return runner.play(plan, deals).finally(() => underWay--);
  };
  const onProgress = (progress) => (done = progress.done);
  const meta = await studies.runMeta(experiment, { lanes: 1, play }, { games: 1000, onProgress });
  expect(JSON.stringify(meta)).toBe(JSON.stringify(await STUDIES.runMeta(experiment, runner, { games: 1000 })));
  expect(done).toBe(meta.games);
  expect(most).toBeLessThanOrEqual(3);
});

test("it stops at the signal, though the runner never answers", async () => {
  const stop = new AbortController();
  const stuck = { lanes: 1, play: () => new Promise(() => stop.abort()) };
  expect(await studies.runTuning(experiment, stuck, { signal: stop.signal })).toMatchObject({ partial: true });
});

test("bad input, a failed match and a failed runner each keep their kind", async () => {
  const errorOf = (play, options = {}) =>
    studies.runExplanation(experiment, { lanes: 1, play }, options).catch((error) => error);
  const [bad, failed, lost] = await Promise.all([
    errorOf(runner.play, { card: "c99" }),
    errorOf(async () => ({ failure: { index: 7, message: "It fell over." }, busyMs: 0 })),
    errorOf(() => Promise.reject(new Error("No workers."))),
  ]);
  expect(bad).toMatchObject({ name: "InputError", message: expect.stringContaining('"c99"') });
  expect(failed).toBeInstanceOf(MatchError);
  expect(failed).toMatchObject({ index: 7, message: 'Match 7 of the seed "1/explain/price0" failed: It fell over.' });
  expect(lost.message).toBe("No workers.");
});
