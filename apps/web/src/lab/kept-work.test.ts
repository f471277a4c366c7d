import { beforeAll, expect, test, vi } from "vitest";
import { KeptWork, keyOf, labShelf } from "./kept-work.ts";
import { freshWork } from "./work.ts";

const disk = { values: new Map(), isFull: false, queue: Promise.resolve(true) };

// Transactions run one after another, and later than they were asked for.
beforeAll(() => {
  const fake = vi.spyOn(labShelf, "change").mockImplementation((key, changed) => {
    disk.queue = disk.queue.then(() => {
      const value = changed(structuredClone(disk.values.get(key)));
      if (!disk.isFull) disk.values.set(key, structuredClone(value));
      return !disk.isFull;
    });
    return disk.queue;
  });
  return () => fake.mockRestore();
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
