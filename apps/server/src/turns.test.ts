import { FakeClock } from "@deckwright/testing/fake-clock";
import { expect, test } from "vitest";
import { Turns } from "./turns.ts";

/** The order in which lanes are served, when each of a lane's turns takes so many milliseconds. */
async function orderOf(lanes) {
  const clock = new FakeClock();
  const turns = new Turns(clock);
  let order = "";
  const work = async ([lane, ms, count]) => {
    for (let i = 0; i < count; i++) {
      await turns.take(lane);
      order += lane;
      clock.spend(ms);
    }
  };
  await Promise.all(lanes.map(work));
  return order;
}

test("each lane has four milliseconds in rotation", async () => {
  expect(
    await orderOf([
      ["a", 1, 10],
      ["b", 2, 4],
    ]),
  ).toBe("aaaabbaaaabbaa");
});

test("a lane that took far longer lets the others go first for as long again", async () => {
  expect(
    await orderOf([
      ["a", 12, 3],
      ["b", 4, 5],
    ]),
  ).toBe("abbbabba");
});
