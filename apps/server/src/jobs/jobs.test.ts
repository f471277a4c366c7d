import { once } from "node:events";
import { games } from "@deckwright/engine";
import { runSimulation, runTuning } from "@deckwright/lab";
import { inlineRunner, studiesOnThread } from "@deckwright/runners";
import { FakeClock } from "@deckwright/testing/fake-clock";
import { DIST, scratchDatabase } from "@deckwright/testing/server/open-rooms";
import { expect, onTestFinished, test, vi } from "vitest";
import { DEFAULT_LIMITS } from "../limits.ts";
import { RuleBook } from "../rooms/rule-book.ts";
import { openDatabase } from "../store/database.ts";
import { Store } from "../store/store.ts";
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

async function openJobs({
  db = scratchDatabase(),
  limits = {},
  createRunner = stallingRunner,
  studies = { runSimulation },
} = {}) {
  const clock = new FakeClock();
  const logged = [];
  const log = { error: ({ err }) => logged.push(err.message) };
  const book = new RuleBook(games);
  const store = new Store(await openDatabase(db));
  const all = { ...DEFAULT_LIMITS, ...limits };
  const jobs = await Jobs.open({
    book,
    store: store.jobs,
    clock,
    limits: all,
    log,
    createRunner,
    studies,
  });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= jobs.close().then(() => store.close()));
  /** As a killed process would: nothing more is written. */
  function crash() {
    store.jobs.countStart = store.jobs.end = async () => {};
    return close();
  }
  onTestFinished(close);
  return { jobs, clock, logged, db, store, close, crash };
}

async function until(job, isReached) {
  for await (const state of job.follow()) if (isReached(state)) return state;
  throw new Error(`It ended as ${job.state.status}.`);
}

const ended = (job) => until(job, ({ status }) => status !== "QUEUED" && status !== "RUNNING");
const refusal = (code) => ({ extensions: { code } });

test("jobs take turns in a bounded queue, and move up as others leave it", async () => {
  const { jobs } = await openJobs({ limits: { simulationQueue: 3 } });
  const all = [
    await jobs.start("simulation", ENDLESS),
    await jobs.start("simulation", ENDLESS),
    await jobs.start("simulation", SHORT),
  ];
  const places = () => all.map(({ state }) => `${state.status} ${state.ahead}`);
  expect(places()).toEqual(["RUNNING 0", "QUEUED 1", "QUEUED 2"]);
  await expect(jobs.start("simulation", SHORT)).rejects.toMatchObject(refusal("LIMIT_EXCEEDED"));

  await jobs.cancel(all[1].state.id);
  expect(places()).toEqual(["RUNNING 0", "CANCELLED 0", "QUEUED 1"]);
  expect(all[1].state.result).toBeNull();

  await Promise.all([jobs.cancel(all[0].state.id), jobs.cancel(all[0].state.id)]);
  expect(await ended(all[2])).toMatchObject({ status: "DONE", played: 3, result: { games: 3, format: 1 } });
  expect((await jobs.cancel(all[2].state.id)).state.status).toBe("DONE");
});

test("one client cannot fill the queue", async () => {
  const { jobs } = await openJobs({ limits: { simulationsPerClient: 1 } });
  const { state } = await jobs.start("simulation", ENDLESS, "one");
  await expect(jobs.start("simulation", SHORT, "one")).rejects.toThrow("from one client");
  expect((await jobs.start("simulation", ENDLESS, "other")).state.ahead).toBe(1);
  await jobs.cancel(state.id);
  expect((await jobs.start("simulation", SHORT, "one")).state.ahead).toBe(1);
});

test("a job past its time ends with the result of a shorter run, and waiting does not count", async () => {
  const { jobs, clock } = await openJobs({ limits: { simulationSeconds: 10 } });
  const [first, second] = [await jobs.start("simulation", ENDLESS), await jobs.start("simulation", ENDLESS)];
  await until(first, ({ played }) => played >= 3);
  await clock.advance(9999);
  expect(first.state.status).toBe("RUNNING");
  await clock.advance(10_000);
  expect([first.state.status, second.state.status]).toEqual(["TIMED_OUT", "RUNNING"]);
  await jobs.close();
  expect(clock.timerCount).toBe(0);

  const whole = await openJobs({ createRunner: (game) => ({ ...stallingRunner(game), ...inlineRunner(game) }) });
  const { result } = await ended(await whole.jobs.start("simulation", { game: "fish", games: first.state.played }));
  expect(first.state.result).toEqual({ ...result, partial: true });
});

test("cancelling stops threads that are in the middle of a match", async () => {
  const { jobs } = await openJobs({ createRunner: threadRunners(DIST), studies: studiesOnThread(DIST) });
  const threads = [];
  const note = (thread) => threads.push(thread);
  process.on("worker", note);
  onTestFinished(() => void process.off("worker", note));
  const started = once(process, "worker");
  const job = await jobs.start("simulation", { game: "duel", games: 1_000_000 });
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
  const { jobs, logged } = await openJobs({ createRunner: (game) => (faults.shift() ?? stallingRunner)(game) });
  const all = [
    await jobs.start("simulation", SHORT),
    await jobs.start("simulation", SHORT),
    await jobs.start("simulation", SHORT),
  ];
  expect(await Promise.all(all.map(ended))).toMatchObject([
    { status: "FAILED", result: null, error: "The simulation failed. The server's log has the cause." },
    { status: "FAILED", result: null, error: "Match 2 failed. The server's log has the cause." },
    { status: "DONE", error: null },
  ]);
  expect(logged).toEqual(["no runner", expect.stringContaining("a secret")]);
});

test("only so many results are kept, and a stopped server takes no jobs", async () => {
  const { jobs } = await openJobs({ limits: { simulationsKept: 2 } });
  const ids = [];
  for (let i = 0; i < 3; i++) ids.push((await ended(await jobs.start("simulation", SHORT))).id);
  expect(await Promise.all(ids.map(async (id) => (await jobs.find(id))?.state.status))).toEqual([
    undefined,
    "DONE",
    "DONE",
  ]);
  await expect(jobs.cancel(ids[0])).rejects.toMatchObject(refusal("NOT_FOUND"));

  await jobs.close();
  await expect(jobs.start("simulation", SHORT)).rejects.toMatchObject(refusal("SERVER_STOPPING"));
});

const wholeRunner = (game) => ({ ...inlineRunner(game), close: async () => {} });

test.each(["close", "crash"])(
  "after a %s, jobs go on in order, and results and cancellations are kept",
  async (stop) => {
    const before = await openJobs();
    const asked = { game: "fish", games: 40, seed: "kept" };
    const done = await ended(await before.jobs.start("simulation", SHORT));
    const [running, cancelled, queued] = [
      await before.jobs.start("simulation", asked),
      await before.jobs.start("simulation", asked),
      await before.jobs.start("simulation", SHORT),
    ];
    await before.jobs.cancel(cancelled.state.id);
    await until(running, ({ played }) => played > 0);
    await before[stop]();

    const { jobs } = await openJobs({ db: before.db, createRunner: wholeRunner });
    const [first, second] = [await jobs.require(running.state.id), await jobs.require(queued.state.id)];
    expect([first.state.ahead, second.state.ahead]).toEqual([0, 1]);
    const { result } = await ended(await jobs.start("simulation", asked));
    expect([first.state, second.state]).toMatchObject([{ status: "DONE", result }, { status: "DONE" }]);
    expect(JSON.stringify((await jobs.require(done.id)).state.result)).toBe(JSON.stringify(done.result));
    expect((await jobs.require(cancelled.state.id)).state.status).toBe("CANCELLED");
  },
);

test("a tuning goes on after a crash with its constraints, and one that would pass the limit on matches is stopped", async () => {
  const cards = ["ID,M,A,H", "ogre,1,9,9", ...Array.from({ length: 15 }, (_, i) => `c${i},2,2,2`)].join("\n");
  const asked = { game: "duel", cards, bots: ["random"], games: 200, rounds: 2, lock: ["ogre"] };
  const before = await openJobs({ studies: { runTuning } });
  const running = await before.jobs.start("tuning", asked);
  await until(running, ({ played }) => played > 0);
  await before.crash();
  const limits = { matchesPerSimulation: 5000 };
  const { jobs } = await openJobs({ db: before.db, limits, createRunner: wholeRunner, studies: { runTuning } });
  const { status, result, played, total } = await ended(await jobs.require(running.state.id));
  expect([status, result.locked, played, total]).toEqual(["DONE", ["ogre"], result.games, result.games]);
  const { id } = await ended(await jobs.start("tuning", { ...asked, games: 5000 }));
  expect((await jobs.require(id)).state).toMatchObject({ status: "TIMED_OUT", result: { partial: true } });
});

test("a job fails after three crashes, however many orderly stops it has seen, or if the limits now refuse it", async () => {
  let server = await openJobs();
  const { id } = (await server.jobs.start("simulation", ENDLESS)).state;
  const { id: tooLong } = (await server.jobs.start("simulation", { game: "fish", games: 2000 })).state;
  for (const stop of ["close", "crash", "close", "close", "crash", "crash"]) {
    await until(await server.jobs.require(id), ({ played }) => played > 0);
    await server[stop]();
    server = await openJobs({ db: server.db, limits: { matchesPerSimulation: 1000 } });
  }
  expect(await ended(await server.jobs.require(id))).toMatchObject({ error: expect.stringContaining("3 times") });
  expect((await ended(await server.jobs.require(tooLong))).error).toMatch(/restart.*1000 matches/);
});

test("a result is removed after its days", async () => {
  const { jobs, clock } = await openJobs({ limits: { simulationDays: 1 } });
  const { id } = await ended(await jobs.start("simulation", SHORT));
  await clock.jump(23 * 3_600_000);
  expect(await jobs.find(id)).not.toBeNull();
  await clock.jump(2 * 3_600_000);
  await expect.poll(() => jobs.find(id)).toBeNull();
});

test("a job that cannot be stored is refused, and a result that cannot be waits for the disk", async () => {
  const { jobs, store, db, close } = await openJobs();
  const full = () => Promise.reject(new Error("disk full"));
  vi.spyOn(store.jobs, "add").mockImplementationOnce(full);
  vi.spyOn(store.jobs, "end").mockImplementationOnce(full);
  await expect(jobs.start("simulation", SHORT)).rejects.toMatchObject(refusal("STORAGE_UNAVAILABLE"));
  const { id } = await ended(await jobs.start("simulation", SHORT));
  expect([await store.jobs.ended(id), (await jobs.require(id)).state.status]).toEqual([null, "DONE"]);
  await close();
  expect(await (await openJobs({ db })).store.jobs.ended(id)).toMatchObject({ status: "DONE" });
});
