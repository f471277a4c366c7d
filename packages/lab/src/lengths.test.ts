import { toyRules } from "@deckwright/testing/games/toy";
import { range, summaryOf } from "@deckwright/testing/runs";
import { expect, test } from "vitest";
import { Batch } from "./batch.ts";
import { createPlan } from "./plan.ts";
import { showingCards } from "./testing/toy-variants.ts";

test.each([1, 12, 70, 99, 101, 450, 6000, 2_000_000])(
  "the histogram of lengths up to %i equals a recount",
  (longest) => {
    const game = showingCards(longest);
    const plan = createPlan(game, toyRules([1, 1, 1, 1]));
    const batch = new Batch(game, plan);
    const lengths = range(200).map((index) => batch.playMatch(index).result.length);
    const { from, width, games } = summaryOf(plan, 200, 1, game).length.histogram;
    const inBar = (bar) => lengths.filter((length) => Math.floor((length - from) / width) === bar).length;
    expect(games).toEqual(range(games.length).map(inBar));
    expect(games.reduce((a, b) => a + b)).toBe(200);
    expect(Math.min(games[0], games.at(-1))).toBeGreaterThan(0);
    expect(games.length).toBeLessThanOrEqual(41);
  },
);
