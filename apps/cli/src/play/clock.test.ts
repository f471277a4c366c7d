import { expect, test } from "vitest";
import { keepTime } from "./clock.ts";

/** The times of the steps and frames, on a clock whose every sleep overruns. */
async function timesOf(count, overrun) {
  let now = 0;
  let sleeps = 0;
  const steps = [];
  const frames = [];
  const clock = {
    now: () => now,
    sleep: async (ms) => {
      now += ms + overrun(sleeps++);
    },
  };
  await keepTime(clock, 50, {
    get done() {
      return steps.length === count;
    },
    step: () => steps.push(now),
    show: () => frames.push(now),
  });
  return { steps, frames };
}

test("late timers add no drift", async () => {
  expect((await timesOf(1000, () => 7)).steps.at(-1)).toBe(50_007);
});

test("a short stall is caught up in one frame", async () => {
  expect(await timesOf(4, (sleep) => (sleep === 0 ? 120 : 0))).toEqual({
    steps: [170, 170, 170, 200],
    frames: [170, 200],
  });
});

test("of a long stall only half a second is caught up", async () => {
  const { steps } = await timesOf(12, (sleep) => (sleep === 0 ? 59_950 : 0));
  expect(steps).toEqual([...Array(11).fill(60_000), 60_050]);
});
