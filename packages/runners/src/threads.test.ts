import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createPlan, runPlan } from "@deckwright/lab";
import { toy, toyRules } from "@deckwright/testing/games/toy";
import { tallyOf } from "@deckwright/testing/runs";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { inlineRunner, ThreadRunner } from "./threads.ts";

const WORTHS = [0, 1, 2, 3, 4, 5];
const plan = createPlan(toy, toyRules(WORTHS));
const folder = mkdtempSync(join(tmpdir(), "deckwright-"));
const outfile = join(folder, "worker.mjs");
let threads: ThreadRunner;

beforeAll(async () => {
  const entry = fileURLToPath(new URL("testing/toy-worker.ts", import.meta.url));
  await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    loader: { ".csv": "text" },
  });
  threads = new ThreadRunner(2, [], pathToFileURL(outfile));
});

afterAll(async () => {
  await threads.close();
  rmSync(folder, { recursive: true });
});

async function expectToPlay(runner, given) {
  expect((await runPlan(toy, given, runner, { games: 300 })).tally).toEqual(tallyOf(given, 300));
}

test("one pool plays more plans at once than a worker keeps ready", async () => {
  const plans = Array.from({ length: 12 }, (_, i) => createPlan(toy, toyRules([i, ...WORTHS]), { seed: `${i}` }));
  await Promise.all(plans.map((each) => expectToPlay(threads, each)));
});

test("the calling thread gives the same tally", async () => {
  await expectToPlay(inlineRunner(toy), plan);
});

test("a match that throws in a thread is named as it is on the calling one", async () => {
  const faulty = createPlan(toy, toyRules(WORTHS, 2, { throwPercent: 2 }));
  const failure = (runner) => runPlan(toy, faulty, runner, { games: 5000 }).catch((error) => error);
  const { index, message } = await failure(inlineRunner(toy));
  expect(await failure(threads)).toMatchObject({ name: "MatchError", index, message });
  await expectToPlay(threads, plan);
});

test("a match that never ends can be interrupted, and its thread stopped", async () => {
  const runner = new ThreadRunner(1, [], pathToFileURL(outfile));
  await expectToPlay(runner, plan);
  const stop = new AbortController();
  const running = runPlan(toy, { ...plan, game: "endless" }, runner, { games: 10, signal: stop.signal });
  stop.abort();
  expect((await running).partial).toBe(true);
  await runner.close();
});

test("a thread that cannot play fails the run", async () => {
  const running = runPlan(toy, { ...plan, bots: ["stranger", "stranger"] }, threads, { games: 1 });
  await expect(running).rejects.toThrow(/A thread stopped in matches 0 to 0: .*"stranger"/);
});
