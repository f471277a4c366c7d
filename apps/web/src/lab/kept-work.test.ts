import { expect, test, vi } from "vitest";
import { KeptWork, keyOf } from "./kept-work.ts";
import { freshWork } from "./work.ts";

const disk = vi.hoisted(() => ({ values: new Map(), isFull: false, queue: Promise.resolve() }));

// Transactions run one after another, and later than they were asked for.
vi.mock("idb-keyval", () => {
  const store = {
    get: (key) => structuredClone(disk.values.get(key)),
    put(value, key) {
      if (disk.isFull) throw new Error("The disk is full");
      disk.values.set(key, structuredClone(value));
    },
  };
  function transact(_mode, use) {
    const done = disk.queue.then(() => use(store));
    disk.queue = done.catch(() => {});
    return done;
  }
  return { promisifyRequest: async (result) => result, createStore: () => transact };
});

const lock = (row) => (work) => ({ locks: new Set([...work.locks, row]) });
const storedLocks = ({ id }) => [...disk.values.get(keyOf(id)).locks].sort();

function stored() {
  const work = freshWork({ name: "my.csv", options: {} });
  disk.values.set(keyOf(work.id), work);
  return work;
}

test("two tabs that write before hearing of each other both keep their changes", async () => {
  const work = stored();
  const [first, second] = [new KeptWork(work), new KeptWork(work)];
  for (const [row, tab] of [first, second, first, second].entries()) tab.change(lock(row));
  await expect.poll(() => storedLocks(work)).toEqual([0, 1, 2, 3]);
  first.change(lock(4));
  await expect.poll(() => [...first.work.locks].sort()).toEqual([0, 1, 2, 3, 4]);
});

test("a change that the browser refused is stored with the next, on top of another tab's", async () => {
  const work = stored();
  const tab = new KeptWork(work);
  disk.isFull = true;
  tab.change(lock(1));
  await expect.poll(() => tab.isKept).toBe(false);
  disk.isFull = false;
  new KeptWork(work).change(lock(2));
  tab.change(lock(3));
  await expect.poll(() => tab.isKept).toBe(true);
  expect(storedLocks(work)).toEqual([1, 2, 3]);
});
