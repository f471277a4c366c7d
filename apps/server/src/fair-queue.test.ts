import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { FairQueue } from "./fair-queue.ts";

/** Each task is named by its client's letter and a number. */
async function queued(queue, names) {
  const started = [];
  const ends = new Map();
  for (const name of names) {
    const task = () => new Promise((resolve, reject) => started.push(name) && ends.set(name, { resolve, reject }));
    queue.run(name[0], task).catch(() => {});
  }
  await setImmediate();
  return { started, end: (name, how = "resolve") => setImmediate(ends.get(name)[how]()) };
}

test("clients are served in rotation, however much one has queued, and a failure frees its slot", async () => {
  const { started, end } = await queued(new FairQueue(1), ["a1", "a2", "a3", "b1", "b2", "c1"]);
  for (let i = 0; i < 5; i++) await end(started[i], i === 1 ? "reject" : "resolve");
  expect(started).toEqual(["a1", "b1", "c1", "a2", "b2", "a3"]);
});

test("one client cannot fill every slot, so a newcomer starts at once", async () => {
  const { started, end } = await queued(new FairQueue(3, 2), ["a1", "a2", "a3", "b1", "c1"]);
  expect(started).toEqual(["a1", "a2", "b1"]);
  await end("a1");
  expect(started.slice(3)).toEqual(["c1"]);
});

test("a task that is no longer wanted leaves the queue at once, and one that has begun is left alone", async () => {
  const queue = new FairQueue(1);
  const unwanted = new AbortController();
  const started = [];
  const run = (name, signal?) => queue.run("a", () => setImmediate(started.push(name)), signal);
  const all = Promise.allSettled([run("begun", unwanted.signal), run("waiting", unwanted.signal), run("other")]);
  unwanted.abort("over");
  expect(await all).toMatchObject([{ value: 1 }, { reason: "over" }, { value: 2 }]);
  expect(started).toEqual(["begun", "other"]);
});
