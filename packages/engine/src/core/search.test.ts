import { describe, expect, it } from "vitest";
import { deal } from "./deal.ts";
import { findBot } from "./find-bot.ts";
import { decisionsFor } from "./play-out.ts";
import { Seed } from "./random.ts";
import { createRules } from "./rules.ts";

/** Take 1 to `most` stones; whoever takes the last wins. The winning move leaves a multiple of `most + 1`. */
function stones(start, most = 3, changes = {}) {
  const played = { toTheEnd: 0 };
  const at = (left, turn) => ({
    turn: () => turn,
    actions: () => Array.from({ length: Math.min(most, left) }, (_, i) => i + 1),
    apply(_, taken) {
      left -= taken;
      turn = 1 - turn;
      if (left === 0) played.toTheEnd++;
    },
    view: () => ({ left, turn }),
    copy: () => at(left, turn),
    result: () => (left === 0 ? { winners: [1 - turn], length: 0 } : null),
  });
  const game = {
    name: "stones",
    players: { min: 2, max: 2 },
    maxSteps: () => start,
    start: () => at(start, 0),
    guess: ({ left, turn }) => at(left, turn),
    ...changes,
  };
  return { game, played };
}

function firstChoice({ game }, bot, seed = "1") {
  const setup = deal(game, createRules(game), Seed.from(seed));
  return findBot(game, bot).choose(decisionsFor(game, setup, game.start(setup))[0]);
}

describe("the generic search", () => {
  it.each([2, 3, 5, 6, 7])("finds the forced win from %i stones", (start) => {
    for (const seed of "abcde") expect(firstChoice(stones(start), "search:600", seed)).toBe(start % 4);
  });

  it("sees a long way with a good rollout policy, even where the policy's own choice is wrong", () => {
    const rollout = { name: "nearly", choose: ({ view }) => (view.left === 42 ? 3 : view.left % 4 || 1) };
    expect(firstChoice(stones(42, 3, { rollout }), "search:24")).toBe(2);
  });

  it.each([
    ["search:10", 10],
    ["search:77", 77],
    ["search", 200],
    ["search:1000", 1000],
  ])("keeps %s to its budget, and spends nearly all of it", (bot, budget) => {
    for (const most of [2, 5, 40]) {
      const toy = stones(60, most);
      firstChoice(toy, bot);
      expect(toy.played.toTheEnd).toBeLessThanOrEqual(budget);
      expect(toy.played.toTheEnd).toBeGreaterThanOrEqual(budget - 1);
    }
  });

  it("spends nothing on a forced move, and still moves on a budget of 1", () => {
    const toy = stones(1);
    expect(firstChoice(toy, "search")).toBe(1);
    expect(toy.played.toTheEnd).toBe(0);
    expect([1, 2, 3]).toContain(firstChoice(stones(9), "search:1"));
  });

  it.each(["search:0", "search:1.5", "search:", "search:1000001"])("refuses %s", (bot) => {
    expect(() => firstChoice(stones(9), bot)).toThrow("the budget must be a whole number from 1 to 1000000");
  });

  it("says that it needs a guess", () => {
    expect(() => firstChoice(stones(9, 3, { guess: undefined }), "search")).toThrow("needs stones to have a guess");
  });
});
