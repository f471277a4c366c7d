import { FIRST_SEAT_POINTS, TRYING_POINTS, toy, toyRules } from "@deckwright/testing/games/toy";
import { summaryOf } from "@deckwright/testing/runs";
import { expect, test } from "vitest";
import { createPlan } from "../plan.ts";
import { wilson } from "./rates.ts";

const EVEN = [0, 0, 0, 0, 0, 0];

test("Wilson's interval agrees with worked values", () => {
  expect(wilson(81 / 263, 263)).toMatchObject({ low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
  expect(wilson(0, 20)).toEqual({ winRate: 0, low: 0, high: expect.closeTo(0.1611, 4) });
});

test("plain wins and losses, and a rate that cannot vary, count each deal once", () => {
  const { seats, bots } = summaryOf(createPlan(toy, toyRules(EVEN)), 400);
  expect(seats[0]).toEqual(wilson(seats[0].winRate, 400));
  expect(bots).toEqual([{ name: "random", ...wilson(0.5, 400) }]);
});

test("a bot's rate is for one seat, however many it holds", () => {
  const { bots, games } = summaryOf(createPlan(toy, toyRules(EVEN, 3), { bots: ["idle", "trying"] }), 10_000);
  expect(games).toBe(30_000);
  expect(bots).toMatchObject([
    { name: "idle", winRate: expect.closeTo(1 / 3 - TRYING_POINTS / 200, 2) },
    { name: "trying", winRate: expect.closeTo(1 / 3 + TRYING_POINTS / 100, 2) },
  ]);
});

test("intervals cover the true rates about 95% of the time when matches share a deal", () => {
  // The chosen deck is worth 6 and a random one 3.
  const rules = toyRules([6, 0, 0, 0, 0, 0]);
  const covered = { seat: 0, bot: 0, deck: 0 };
  const covers = ({ low, high }, points) => Number(low <= 0.5 + points / 100 && 0.5 + points / 100 <= high);
  for (let seed = 0; seed < 1500; seed++) {
    const plan = createPlan(toy, rules, { seed: String(seed), bots: ["trying", "idle"], deck: ["c0", "c1", "c2"] });
    const { seats, bots, decks } = summaryOf(plan, 200);
    covered.seat += covers(seats[0], FIRST_SEAT_POINTS);
    covered.bot += covers(bots[0], TRYING_POINTS);
    covered.deck += covers(decks[0], 3);
  }
  for (const count of Object.values(covered)) expect(Math.abs(count / 1500 - 0.95)).toBeLessThan(0.02);
});
