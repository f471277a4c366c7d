import { createRules, duel } from "@deckwright/engine";
import { toy, toyRules } from "@deckwright/testing/games/toy";
import { coverageOf, range, summaryOf } from "@deckwright/testing/runs";
import { expect, test } from "vitest";
import { createPlan } from "../plan.ts";
import { runnerOf, statRules, statToy, withCombo } from "../testing/toy-variants.ts";
import { explain } from "./explain.ts";

// A card is worth 2 × (attack + health) - 4 × cost. All are even but c0, which is worth 10, and so is even at cost 4.5.
const STATS = [[2, 5, 4], ...[2, 3, 4, 5, 6].flatMap((cost) => [0, 1].map((lean) => [cost, cost + lean, cost - lean]))];
const explained = (game, rules, options, input = {}, lanes = 1) =>
  explain(game, createPlan(game, rules, input), runnerOf(game, lanes), 3, options);

test("intervals hold a card's true effect, fair cost and parts about 95% of the time", async () => {
  const cases = [];
  for (const seed of range(25)) {
    const card = await explained(statToy, statRules(STATS), { card: "c0", games: 4000 }, { seed: `${seed}` });
    expect(card.parts.map(({ part }) => part)).toEqual(["cost", "attack", "health"]);
    cases.push([card, (10 * 10) / 11], [card.fairCost, 4.5], ...card.parts.map((part, i) => [part, [-4, 2, 2][i]]));
  }
  expect(coverageOf(cases)).toBeGreaterThan(0.9);
  expect(Math.max(...cases.map(([{ low, high }]) => high - low))).toBeLessThan(9);
});

test("at its fair cost a card is even when measured again", async () => {
  const stats = STATS.with(0, [2, 6, 4]);
  const { fairCost } = await explained(statToy, statRules(stats), { card: "c0", games: 30_000 });
  expect(fairCost.value).toBeCloseTo(5, 0);
  const [again] = summaryOf(createPlan(statToy, statRules(stats.with(0, [5, 6, 4]))), 20_000, 3, statToy).cards;
  expect(again.verdict).toBe("fair");
});

test("no cost is fair for a card that is strong at the dearest, or has no cost", async () => {
  const strong = await explained(statToy, statRules(STATS.with(0, [2, 9, 9])), { card: "c0", games: 4000 });
  expect([strong.fairCost, strong.costs.at(-1).cost]).toEqual([null, 6]);
  expect(await explained(toy, toyRules([9, 1, 2, 3, 4]), { card: "c0", games: 1000 })).toMatchObject({
    fairCost: null,
    costs: [],
  });
});

test("in a small set the fair cost is not drawn towards the present one", async () => {
  // Beside three cards that are worth 0, one that is worth 24 - 4 × cost is even at 6.
  const rules = statRules([[1, 6, 6], ...Array(3).fill([8, 8, 8])], 1);
  const { fairCost } = await explained(statToy, rules, { card: "c0", games: 40_000 });
  expect(Math.abs(fairCost.value - 6)).toBeLessThan(0.6);
});

test("a card that no cost makes even keeps to the matches that it is given", async () => {
  const card = await explained(statToy, statRules([[1, 9, 9], ...Array(5).fill([9, 4, 4])]), {
    card: "c0",
    games: 3000,
  });
  expect(card.costs.length).toBeGreaterThan(6);
  expect(card.games).toBeLessThanOrEqual(3000);
});

test("parts that the matches do not reach are counted", async () => {
  const text = range(5)
    .map((i) => `Deal ${i + 2} damage to your opponent.`)
    .join(" ");
  const cards = [
    { id: "a", type: "spell", cost: 1, text },
    ...range(12).map((i) => ({ id: `c${i}`, cost: 1, attack: 1, health: 1 })),
  ];
  const card = await explained(duel, createRules(duel, { cards }), { card: "a", games: 1000 }, { bots: ["random"] });
  // Its cost, five numbers and five sentences.
  expect(card.parts.length + card.unweighed).toBe(11);
  expect(card.games).toBeLessThanOrEqual(1000);
});

test("a partner is found, and no other card is sure", async () => {
  const { partners, enemies } = await explained(withCombo(toy, 25), toyRules(Array(10).fill(3)), {
    card: "c0",
    games: 20_000,
  });
  expect(partners.filter(({ significant }) => significant)).toMatchObject([{ id: "c1" }]);
  expect(enemies.filter(({ significant }) => significant)).toEqual([]);
});

test("a set's prices are the true ones, on any number of lanes", async () => {
  const set = await explained(statToy, statRules(STATS), { games: 40_000 });
  expect(set.prices.map(({ change, price }) => [Math.round(change), price && Math.round(4 * price.value) / 4])).toEqual(
    [
      [-4, null],
      [2, 0.5],
      [2, 0.5],
    ],
  );
  expect(await explained(statToy, statRules(STATS), { games: 40_000 }, {}, 5)).toEqual(set);
});

test("a printed card's abilities are weighed, and its plays are timed", async () => {
  const bolt = { id: "bolt", type: "spell", cost: 3, text: "Deal 9 damage to your opponent. Draw a card." };
  const cards = [
    bolt,
    ...range(12).map((i) => ({
      id: `c${i}`,
      cost: 1 + (i % 4),
      attack: 1 + (i % 3),
      health: 3,
      keywords: i === 0 ? "guard" : "",
    })),
  ];
  const rules = createRules(duel, { cards });
  const { parts, timing, reading, example } = await explained(
    duel,
    rules,
    { card: "bolt", games: 1500 },
    { bots: ["random"] },
  );
  expect(parts.map(({ part }) => part)).toEqual([
    "cost",
    "Deal [9] damage",
    "Deal 9 damage to your opponent.",
    "Draw a card.",
  ]);
  expect(parts[2].low).toBeGreaterThan(0);
  // The first seat has 3 mana in its third turn, which is the match's fifth.
  expect(timing.early).toBeGreaterThanOrEqual(5);
  expect([reading, example.deck]).toEqual([expect.stringContaining("9 damage"), expect.arrayContaining(["bolt"])]);
  const { prices } = await explained(duel, rules, { games: 1000 }, { bots: ["random"] });
  expect(prices.map(({ part }) => part)).toEqual(["cost", "attack", "health", "guard"]);
});

test("an interruption keeps what was measured, and a card that cannot be explained is refused", async () => {
  const stop = new AbortController();
  const onProgress = ({ stage }) => stage === "Trying other costs" && stop.abort();
  const cut = await explained(statToy, statRules(STATS), { card: "c0", signal: stop.signal, onProgress });
  expect(cut).toMatchObject({ partial: true, effect: expect.any(Number), fairCost: null, parts: [] });
  await expect(explained(statToy, statRules(STATS), { card: "c00" })).rejects.toThrow('Did you mean "c0"');
  const coverage = { inSheet: 11, played: 11, unmodelled: ["c1"] };
  await expect(explained(statToy, statRules(STATS), { card: "c1" }, { coverage })).rejects.toThrow("unmodelled");
});
