import { clash, createRules, duel } from "@deckwright/engine";
import { toy, toyCards } from "@deckwright/testing/games/toy";
import { coverageOf, range, runOf } from "@deckwright/testing/runs";
import { expect, test } from "vitest";
import { compareRuns } from "./compare.ts";
import { createPlan } from "./plan.ts";
import { runPlans } from "./run.ts";
import { runnerOf } from "./testing/toy-variants.ts";

const CARDS = toyCards([0, 1, 2, 3, 3, 4, 5, 6]);
const EDITED = CARDS.with(0, { id: "c0", attack: 8 });

function compared(game, sets, deals, input = {}) {
  const [from, to] = sets.map((cards) => {
    const plan = createPlan(game, createRules(game, { cards }), input);
    return { plan, run: runOf(plan, deals, game) };
  });
  return compareRuns(game, from, to);
}

function trueEffect(cards, id) {
  const mean = cards.reduce((sum, { attack }) => sum + attack, 0) / cards.length;
  return cards.find((card) => card.id === id).attack - mean;
}

test.each([
  ["an edit", EDITED],
  ["a row added", [{ id: "new", attack: 9 }, ...CARDS]],
  ["a row removed, an edit and a new order", EDITED.toSpliced(3, 1).toReversed()],
])("after %s, intervals hold the true change about 95% of the time", (_, after) => {
  const rows = range(70).flatMap((seed) => compared(toy, [CARDS, after], 512, { seed: `${seed}` }).cards);
  const shared = rows.filter(({ change }) => change !== null);
  const coverage = coverageOf(shared.map((row) => [row, trueEffect(after, row.id) - trueEffect(CARDS, row.id)]));
  expect(coverage).toBeGreaterThan(0.925);
  expect(coverage).toBeLessThan(0.98);
});

test("the intervals of seats and decks hold the true change about 95% of the time", () => {
  const decks = [
    { name: "edited", cards: ["c0", "c1", "c2"] },
    { name: "same", cards: ["c3", "c4", "c5"] },
    { name: "also same", cards: ["c5", "c6", "c7"] },
  ];
  const runs = range(150).map((seed) => compared(toy, [CARDS, EDITED], 768, { seed: `${seed}`, decks }));
  const cases = runs.flatMap((run) => [[run.seats[0], 0], ...run.decks.map((row, i) => [row, i === 0 ? 0.08 : -0.04])]);
  expect(coverageOf(cases)).toBeGreaterThan(0.91);
  expect(coverageOf(cases)).toBeLessThan(0.985);
});

test("an edit stands out, pairing helps, and the differences are listed", () => {
  const after = [...EDITED.slice(0, -1), { id: "new", attack: 6 }];
  const { cards, differences } = compared(toy, [CARDS, after], 20_000);
  expect(cards[0]).toMatchObject({ id: "c0", significant: true, verdictBefore: "weak", verdictAfter: "strong" });
  expect(cards.slice(-2)).toMatchObject([
    { id: "new", before: null, change: null, low: null, significant: false, verdictBefore: null },
    { id: "c7", after: null, change: null, low: null, significant: false, verdictAfter: null },
  ]);
  const edits = [{ id: "c0", name: "c0", column: "attack", before: 0, after: 8 }];
  expect(differences).toEqual({ settings: [], edits, added: ["new"], removed: ["c7"] });
  // The edit turns 8% of the 47% of matches in which one seat holds it: 2 × 0.25 ÷ 0.0375 is about 13.
  expect(compared(toy, [CARDS, EDITED], 4000).pairing.seats).toSatisfy((gain) => gain > 9 && gain < 18);
});

test.each([
  [duel, 300, "greedy", (i) => ({ cost: 1 + (i % 5), attack: 1 + (i % 4), health: 1 + (i % 6) })],
  // Two troops that meet dead in line step aside by the order of their rows, and `greedy` often lines them up.
  [clash, 8, "random", (i) => ({ cost: 2 + (i % 4), attack: 100 + 20 * i, health: 1500 - 50 * i })],
])("a reordered sheet of $name changes nothing", (game, deals, bot, statsOf) => {
  const cards = range(20).map((i) => ({ id: `c${i}`, ...statsOf(i) }));
  const comparison = compared(game, [cards, cards.toReversed()], deals, { bots: [bot] });
  const { before, after } = comparison;
  expect([after.seats, after.length]).toEqual([before.seats, before.length]);
  expect(after.cards.toReversed()).toEqual(before.cards);
  expect([...comparison.seats, ...comparison.cards].filter((row) => row.change || row.significant)).toEqual([]);
  expect(comparison.pairing).toEqual({ seats: null, cards: null });
});

test("interrupted runs stay in step, and too few deals give no interval", async () => {
  const plans = [CARDS, EDITED].map((cards) => createPlan(toy, createRules(toy, { cards })));
  const stop = new AbortController();
  const runs = await runPlans(toy, plans, runnerOf(toy), {
    games: 9999,
    signal: stop.signal,
    onProgress: () => stop.abort(),
  });
  const [from, to] = plans.map((plan, i) => ({ plan, run: runs[i] }));
  const comparison = compareRuns(toy, from, to);
  expect(comparison).toMatchObject({ partial: true, games: 1, before: { games: 1 } });
  expect(comparison.seats[0]).toMatchObject({ low: null, high: null, significant: false });
});
