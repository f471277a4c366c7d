import { once } from "node:events";
import { games } from "@deckwright/engine";
import { inlineRunner } from "@deckwright/runners";
import { FakeClock } from "@deckwright/testing/fake-clock";
import { DIST } from "@deckwright/testing/server/open-rooms";
import { expect, onTestFinished, test } from "vitest";
import { DEFAULT_LIMITS } from "../limits.ts";
import { RuleBook } from "../rooms/rule-book.ts";
import { threadRunners } from "./job.ts";
import { Jobs } from "./jobs.ts";

const SHORT = { game: "fish", games: 3 };
const ENDLESS = { game: "fish", games: 1000 };

/** Plays the first three deals of a plan, and never answers for the rest. */
function stallingRunner(game) {
  const inline = inlineRunner(game);
  const play = (plan, range) => (range.first < 3 ? inline.play(plan, range) : new Promise(() => {}));
  return { lanes: 1, play, close: async () => {} };
}

function openJobs({ limits = {}, createRunner = stallingRunner } = {}) {
  const clock = new FakeClock();
  const logged = [];
  const log = { error: ({ err }) => logged.push(err.message) };
  const book = new RuleBook(games);
  const jobs = new Jobs({ book, clock, limits: { ...DEFAULT_LIMITS, ...limits }, log, createRunner });
  onTestFinished(() => jobs.close());
  return { jobs, clock, logged };
}

async function until(job, isReached) {
  for await (const state of job.follow()) if (isReached(state)) return state;
  throw new Error(`It ended as ${job.state.status}.`);
}

const ended = (job) => until(job, ({ status }) => status !== "QUEUED" && status !== "RUNNING");
const refusal = (code) => ({ extensions: { code } });

test("jobs take turns in a bounded queue, and move up as others leave it", async () => {
  const { jobs } = openJobs({ limits: { simulationQueue: 3 } });
  const all = [await jobs.start(ENDLESS), await jobs.start(ENDLESS), await jobs.start(SHORT)];
  const places = () => all.map(({ state }) => `${state.status} ${state.ahead}`);
  expect(places()).toEqual(["RUNNING 0", "QUEUED 1", "QUEUED 2"]);
  await expect(jobs.start(SHORT)).rejects.toMatchObject(refusal("LIMIT_EXCEEDED"));

  await jobs.cancel(all[1].state.id);
  expect(places()).toEqual(["RUNNING 0", "CANCELLED 0", "QUEUED 1"]);
  expect(all[1].state.result).toBeNull();

  await Promise.all([jobs.cancel(all[0].state.id), jobs.cancel(all[0].state.id)]);
  expect(await ended(all[2])).toMatchObject({ status: "DONE", played: 3, result: { games: 3, format: 1 } });
  expect((await jobs.cancel(all[2].state.id)).state.status).toBe("DONE");
});

test("one client cannot fill the queue", async () => {
  const { jobs } = openJobs({ limits: { simulationsPerClient: 1 } });
  const { state } = await jobs.start(ENDLESS, "one");
  await expect(jobs.start(SHORT, "one")).rejects.toThrow("from one client");
  expect((await jobs.start(ENDLESS, "other")).state.ahead).toBe(1);
  await jobs.cancel(state.id);
  expect((await jobs.start(SHORT, "one")).state.ahead).toBe(1);
});

test("a job past its time ends with the result of a shorter run, and waiting does not count", async () => {
  const { jobs, clock } = openJobs({ limits: { simulationSeconds: 10 } });
  const [first, second] = [await jobs.start(ENDLESS), await jobs.start(ENDLESS)];
  await until(first, ({ played }) => played >= 3);
  await clock.advance(9999);
  expect(first.state.status).toBe("RUNNING");
  await clock.advance(10_000);
  expect([first.state.status, second.state.status]).toEqual(["TIMED_OUT", "RUNNING"]);
  await jobs.close();
  expect(clock.timerCount).toBe(0);

  const whole = openJobs({ createRunner: (game) => ({ ...stallingRunner(game), ...inlineRunner(game) }) });
  const { result } = await ended(await whole.jobs.start({ game: "fish", games: first.state.played }));
  expect(first.state.result).toEqual({ ...result, partial: true });
});

test("cancelling stops threads that are in the middle of a match", async () => {
  const { jobs } = openJobs({ createRunner: threadRunners(DIST) });
  const threads = [];
  const note = (thread) => threads.push(thread);
  process.on("worker", note);
  onTestFinished(() => void process.off("worker", note));
  const started = once(process, "worker");
  const job = await jobs.start({ game: "duel", games: 1_000_000 });
  await Promise.all([started, until(job, ({ played }) => played > 0)]);
  expect(threads.every(({ threadId }) => threadId > 0)).toBe(true);

  const { state } = await jobs.cancel(job.state.id);
  expect(state).toMatchObject({ status: "CANCELLED", result: { partial: true, games: state.played } });
  expect(new Set(threads.map(({ threadId }) => threadId))).toEqual(new Set([-1]));
});

test("a fault ends one job, with its words in the log alone", async () => {
  const faults = [
    () => Promise.reject(new Error("no runner")),
    (game) => ({ ...stallingRunner(game), play: async () => ({ failure: { index: 2, message: "a secret" } }) }),
  ];
  const { jobs, logged } = openJobs({ createRunner: (game) => (faults.shift() ?? stallingRunner)(game) });
  const all = [await jobs.start(SHORT), await jobs.start(SHORT), await jobs.start(SHORT)];
  expect(await Promise.all(all.map(ended))).toMatchObject([
    { status: "FAILED", result: null, error: "The simulation failed. The server's log has the cause." },
    { status: "FAILED", result: null, error: "Match 2 failed. The server's log has the cause." },
    { status: "DONE", error: null },
  ]);
  expect(logged).toEqual(["no runner", expect.stringContaining("a secret")]);
});

test("only so many results are kept, and a stopped server takes no jobs", async () => {
  const { jobs } = openJobs({ limits: { simulationsKept: 2 } });
  const ids = [];
  for (let i = 0; i < 3; i++) ids.push((await ended(await jobs.start(SHORT))).id);
  expect(ids.map((id) => jobs.find(id)?.state.status)).toEqual([undefined, "DONE", "DONE"]);
  await expect(jobs.cancel(ids[0])).rejects.toMatchObject(refusal("NOT_FOUND"));

  const all = [await jobs.start(ENDLESS), await jobs.start(ENDLESS)];
  await jobs.close();
  expect(all.map(({ state }) => state.status)).toEqual(["CANCELLED", "CANCELLED"]);
  await expect(jobs.start(SHORT)).rejects.toMatchObject(refusal("SERVER_STOPPING"));
});
