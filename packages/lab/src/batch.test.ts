import { createRules } from "@deckwright/engine";
import { toy, toyCards, toyRules } from "@deckwright/testing/games/toy";
import { summaryOf, tallyOf } from "@deckwright/testing/runs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Batch } from "./batch.ts";
import { createPlan, dealsFor } from "./plan.ts";
import { emptyTally, mergeInto } from "./tally.ts";

const WORTHS = [0, 1, 2, 3, 4, 5];

test("tallies are whole numbers, and merge to the same in any order", () => {
  const rules = toyRules(WORTHS, 3, { drawPercent: 20 });
  const plan = createPlan(toy, rules, { bots: ["random", "idle"], deck: ["c0", "c1", "c2"] });
  const whole = tallyOf(plan, 60);
  expect(Object.values(whole).every((sums) => sums.every(Number.isInteger))).toBe(true);
  const cuts = [0, 1, 5, 6, 22, 40, 60];
  const parts = cuts.slice(1).map((end, i) => tallyOf(plan, end - cuts[i], cuts[i]));
  const property = fc.property(fc.shuffledSubarray(parts, { minLength: parts.length }), (order) => {
    const total = emptyTally(toy, plan);
    for (const part of order) mergeInto(total, part);
    expect(total).toEqual(whole);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test("the digest follows the seed and the matches played", () => {
  const digest = (seed, deals) => summaryOf(createPlan(toy, toyRules(WORTHS), { seed }), deals).digest;
  expect(digest("a", 10)).toMatch(/^[0-9a-f]{16}$/);
  expect(new Set([digest("a", 10), digest("a", 10), digest("b", 10), digest("a", 11)]).size).toBe(3);
});

test("different bots play each deal once per seat, shifted along", () => {
  const batch = new Batch(toy, createPlan(toy, toyRules(WORTHS, 3), { bots: ["idle", "random", "trying"] }));
  const played = [3, 4, 5, 6].map((index) => batch.playMatch(index));
  expect(played.map(({ bots }) => bots.map((name) => name[0]).join(""))).toEqual(["irt", "tir", "rti", "irt"]);
  expect(played[2].decks).toEqual(played[0].decks);
  expect(played[3].decks).not.toEqual(played[0].decks);
  expect(new Batch(toy, createPlan(toy, toyRules(WORTHS, 3))).playMatch(1).decks).toEqual(played[0].decks);
});

test("a chosen deck takes each seat in turn, and runs round up to keep that even", () => {
  const plan = createPlan(toy, toyRules(WORTHS, 3), { deck: ["c5", "c5", "c5"] });
  const seatIn = (index) => new Batch(toy, plan).playMatch(index).decks.findIndex((deck) => deck.join() === "5,5,5");
  expect([0, 1, 2, 3].map(seatIn)).toEqual([0, 1, 2, 0]);
  expect(dealsFor(plan, 10)).toBe(12);
  expect(dealsFor({ ...plan, bots: ["idle", "random", "idle"] }, 10)).toBe(6);
});

test("a summary counts draws, endings and measures, and lists only dealt cards", () => {
  const cards = [{ id: "rat", token: true }, ...toyCards(WORTHS)];
  const plan = createPlan(toy, createRules(toy, { cards, settings: { drawPercent: 70 } }), {
    bots: ["trying", "idle"],
  });
  const batch = new Batch(toy, plan);
  const draws = [...Array(200).keys()].filter((index) => batch.playMatch(index).result.ending === "truce").length;
  const summary = summaryOf(plan, 100);
  expect(summary).toMatchObject({
    games: 200,
    draws,
    length: { unit: "moves", mean: 2 },
    endings: [{ games: 200 - draws }, { games: draws }],
    measures: [{ key: "effort", mean: 0.5 }],
    warnings: ["Most matches ended in a truce."],
  });
  expect(summary.cards.map(({ id }) => id).join()).toBe("c0,c1,c2,c3,c4,c5");
});

test.each([
  [{ winners: [] }, /winners/],
  [{ winners: [2] }, /winners/],
  [{ winners: [1, 1] }, /winners/],
  [{ length: 1.5 }, /length/],
  [{ ending: "rain" }, /"rain"/],
  [{ measures: [] }, /effort/],
])("a result with %j fails its match", (fault, message) => {
  const result = () => ({ winners: [0], length: 1, measures: [0], ...fault });
  const game = { ...toy, start: (setup) => ({ ...toy.start(setup), result }) };
  expect(new Batch(game, createPlan(game, toyRules(WORTHS))).playRange({ first: 4, count: 2 })).toEqual({
    failure: { index: 4, message: expect.stringMatching(message) },
  });
});

test("a plan refuses what cannot be tallied", () => {
  expect(() => createPlan(toy, toyRules(WORTHS, 7))).toThrow("2 to 6 players, not 7");
  expect(() => createPlan(toy, toyRules(WORTHS), { bots: [] })).toThrow("1 to 2 bots, not 0");
  expect(() => createPlan(toy, toyRules(WORTHS), { seed: "x".repeat(1001) })).toThrow("1000 characters");
});
