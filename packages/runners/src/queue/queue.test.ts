import { setImmediate } from "node:timers/promises";
import { createRules, findGame } from "@deckwright/engine";
import { Batch, createPlan, runPlan, type Tally } from "@deckwright/lab";
import { ScratchRedis } from "@deckwright/testing/redis";
import { Queue } from "bullmq";
import { describe, type TestContext, test } from "vitest";
import { RedisAddress } from "./connection.ts";
import { KEEP_SECONDS, PREFIX, packTally } from "./protocol.ts";
import { QueueRunner } from "./queue-runner.ts";
import { joinPool } from "./queue-worker.ts";
import { queueOf } from "./roster.ts";

const fish = findGame("fish");
const plan = createPlan(fish, createRules(fish), { bots: ["random"] });
const batch = new Batch(fish, plan);
const direct = (first, count) => batch.playRange({ first, count }) as { tally: Tally };
const HANG_MS = 60_000;
/** For runs that are meant to give up. */
const IMPATIENT = 250;
const never = () => new Promise(() => {});

/** A Redis, with ways to add workers and runs that end with the test. */
async function pool(context: TestContext) {
  const redis = await ScratchRedis.during(context);
  const played: number[] = [];
  const notices: string[] = [];
  const notify = (notice) => notices.push(notice);
  async function worker({ fingerprint = "aa", lanes = 1, before = (_range): unknown => setImmediate() } = {}) {
    const play = async (given, range) => {
      await before(range);
      played.push(range.first);
      return { ...new Batch(fish, given).playRange(range), busyMs: 1 };
    };
    const joined = await joinPool(redis.url, { runner: { lanes, play }, modules: [], notify, fingerprint });
    context.onTestFinished(() => void joined.stop());
    return joined;
  }
  async function runner(beatMs?: number) {
    const opened = await QueueRunner.open(redis.url, fish, { fingerprint: "aa", notify, beatMs });
    context.onTestFinished(() => opened.close());
    return opened;
  }
  const name = queueOf({ id: "0", fingerprint: "aa", modules: [], lanes: 1 });
  const queue = () => new Queue(name, { connection: redis.client, prefix: PREFIX }).on("error", () => {});
  return { redis, played, notices, worker, runner, queue };
}

// They mostly wait for real timeouts, so they do that side by side.
describe.concurrent("the queue", () => {
  test("a longer run plays only what a shorter one left, and replaces a damaged chunk", async (context) => {
    const { redis, played, worker, runner } = await pool(context);
    await worker();
    const short = await runPlan(fish, plan, await runner(), { games: 1030 });
    context.expect(played).toEqual([0, 512, 1024]);
    const [key] = await redis.client.keys("*:tally:*:512+512");
    context.expect(await redis.client.ttl(key)).toBeGreaterThan(KEEP_SECONDS - 600);
    // A sound tally, but of too few deals.
    await redis.client.set(key, packTally(direct(512, 3).tally));
    const long = await runPlan(fish, plan, await runner(), { games: 1040 });
    context.expect(played.slice(3)).toEqual([512, 1024]);
    context.expect([short.tally, long.tally]).toEqual([direct(0, 1030).tally, direct(0, 1040).tally]);
  });

  test("lanes follow the workers, and one with other rules is named and given nothing", async (context) => {
    const { notices, worker, runner } = await pool(context);
    await worker({ fingerprint: "bb", lanes: 7, before: never });
    await worker();
    const run = await runner();
    context.expect(run.lanes).toBe(1);
    context.expect(notices).toEqual([context.expect.stringContaining("1 worker has other rules or bots")]);
    await worker({ lanes: 3 });
    await context.expect.poll(() => run.lanes, { timeout: HANG_MS }).toBe(4);
    context.expect((await runPlan(fish, plan, run, { games: 9 })).tally).toEqual(direct(0, 9).tally);
  });

  test.for([
    ["no workers", [], "has no workers"],
    ["only other workers", ["bb", "bb"], "2 workers have other rules or bots (fingerprint bb, not aa)"],
  ] as const)("a pool with %s is refused", async ([, fingerprints, message], context) => {
    const { worker, runner } = await pool(context);
    for (const fingerprint of fingerprints) await worker({ fingerprint });
    await context.expect(runner(IMPATIENT)).rejects.toThrow(message);
  });

  test("a run fails when its last worker leaves", async (context) => {
    const { worker, runner } = await pool(context);
    const only = await worker();
    const run = await runner(IMPATIENT);
    await only.stop();
    await context.expect(runPlan(fish, plan, run, { games: 9 })).rejects.toThrow("now has no workers");
  });

  test("a run fails when Redis goes", async (context) => {
    const { redis, worker, runner } = await pool(context);
    await worker();
    const run = await runner(IMPATIENT);
    await redis.kill();
    await context.expect(runPlan(fish, plan, run, { games: 9 })).rejects.toThrow("stopped answering");
  });

  test("a run and its worker outlast a restart that empties Redis", async (context) => {
    const { redis, notices, worker, runner } = await pool(context);
    let restarted: Promise<void> | undefined;
    await worker({ before: () => (restarted ??= redis.kill().then(() => redis.start())) });
    const { tally } = await runPlan(fish, plan, await runner(), { games: 520 });
    context.expect(tally).toEqual(direct(0, 520).tally);
    context.expect(notices).toContain(`Redis at 127.0.0.1:${redis.port} is back.`);
  });

  test("a stopped run withdraws the chunks that are waiting", async (context) => {
    const { worker, runner, queue } = await pool(context);
    await worker({ before: never });
    const [run, jobs, stop] = [await runner(), queue(), new AbortController()];
    const running = runPlan(fish, plan, run, { games: 5000, signal: stop.signal });
    const counts = () => jobs.getJobCounts("wait", "active");
    await context.expect.poll(counts, { timeout: HANG_MS }).toEqual({ wait: 1, active: 1 });
    stop.abort();
    context.expect((await running).partial).toBe(true);
    await run.close();
    context.expect(await counts()).toEqual({ wait: 0, active: 1 });
  });

  test("a worker checks what it is sent, and goes on", async (context) => {
    const { played, notices, worker, runner, queue } = await pool(context);
    await worker();
    await queue().add("chunk", { plan: 7 });
    const run = await runner();
    const range = { first: 0, count: 1 };
    await context.expect(run.play({ ...plan, rules: { ...plan.rules, players: 99 } }, range)).rejects.toThrow("not 99");
    await context.expect(run.play({ ...plan, modules: ["cc"] }, range)).rejects.toThrow("needs the module cc");
    await context.expect(run.play({ ...plan, seed: 5 } as never, range)).rejects.toThrow("cannot be read");
    context.expect([played, notices[0]]).toEqual([[], "Dropped a job that is not a chunk."]);
    context.expect(await run.play(plan, range)).toMatchObject(direct(0, 1));
  });

  test("a Redis that cannot be used is explained without the password", async (context) => {
    const redis = await ScratchRedis.during(context);
    const at = `127.0.0.1:${redis.port}`;
    const refusal = async (url) => new RedisAddress(url).connect();
    async function expectRefusal(url, message) {
      const error = await refusal(url).catch((thrown) => thrown);
      context.expect([error.name, error.cause]).toEqual(["InputError", undefined]);
      context.expect(error.message).toContain(message);
      context.expect(error.stack).not.toContain("sesame");
    }
    await expectRefusal(`redis://:sesame@${at}`, "refused the user name or password");
    await expectRefusal(`redis://${at}`, "needs a password");
    await expectRefusal(`${redis.url}/99`, "out of range");
    for (const url of [
      `:sesame@${at}`,
      `http://:sesame@${at}`,
      `redis://${at}?password=sesame`,
      `redis://:%sesame@${at}`,
    ])
      await expectRefusal(url, "A Redis URL is");
    await redis.kill();
    await expectRefusal(redis.url, `Cannot use Redis at ${at}: connect ECONNREFUSED`);
  });
});
