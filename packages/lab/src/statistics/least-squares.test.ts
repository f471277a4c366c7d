import { toy, toyRules } from "@deckwright/testing/games/toy";
import { coverageOf, runOf, summaryOf } from "@deckwright/testing/runs";
import { describe, expect, test } from "vitest";
import { Batch } from "../batch.ts";
import { createPlan, rotationsOf } from "../plan.ts";

const WORTHS = [0, 1, 2, 3, 3, 4, 5, 6];
const sum = (values) => values.reduce((a, b) => a + b, 0);
const dot = (a, b) => sum(a.map((value, i) => value * b[i]));
const range = (length) => [...Array(length).keys()];

function invert(matrix) {
  const rows = matrix.map((row, i) => [...row, ...row.map((_, j) => Number(i === j))]);
  for (const i of rows.keys()) {
    rows[i] = rows[i].map((cell) => cell / rows[i][i]);
    for (const r of rows.keys()) if (r !== i) rows[r] = rows[r].map((cell, j) => cell - rows[r][i] * rows[i][j]);
  }
  return rows.map((row) => row.slice(matrix.length));
}

/** The textbook way: a row for each seat of each deal, dummy columns, and the last card as minus the others' sum. */
function textbookFit(plan, deals) {
  const batch = new Batch(toy, plan);
  const seats = plan.rules.players;
  const rotations = rotationsOf(plan);
  const seatings = plan.decks.length > 0 ? seats : 1;
  const last = plan.rules.cards.length - 1;
  const x = [];
  const y = [];
  for (const deal of range(deals)) {
    const played = range(rotations).map((shift) => batch.playMatch(deal * rotations + shift));
    const copies = (seat, card) => played[0].decks[seat].filter((held) => held === card).length;
    for (const seat of range(seats)) {
      const others = range(seats).filter((other) => other !== seat);
      const edge = (card) => copies(seat, card) - sum(others.map((other) => copies(other, card))) / others.length;
      const dummies = range(seatings * seats).map((group) => Number(group === (deal % seatings) * seats + seat));
      x.push([...range(last).map((card) => edge(card) - edge(last)), ...dummies]);
      const shares = played.map(({ result: { winners } }) => (winners.includes(seat) ? 100 / winners.length : 0));
      y.push(sum(shares) / rotations);
    }
  }
  const columns = x[0].map((_, j) => x.map((row) => row[j]));
  const inverse = invert(columns.map((a) => columns.map((b) => dot(a, b))));
  const moments = columns.map((column) => dot(column, y));
  const slopes = inverse.map((row) => dot(row, moments));
  const freedom = deals * (seats - 1) - last - seatings * (seats - 1);
  const noise = sum(x.map((row, i) => (y[i] - dot(row, slopes)) ** 2)) / freedom;
  const base = range(last + 1).filter((card) => !plan.coverage?.unmodelled.includes(`c${card}`));
  const weightsOf = (card) => slopes.map((_, j) => (j >= last ? 0 : card === last ? -1 : Number(j === card)));
  const contrasts = range(last + 1).map((card) =>
    weightsOf(card).map((weight, j) => weight - sum(base.map((other) => weightsOf(other)[j])) / base.length),
  );
  return {
    freedom,
    effects: contrasts.map((weights) => dot(weights, slopes)),
    errors: contrasts.map((weights) =>
      Math.sqrt(
        noise *
          dot(
            weights,
            inverse.map((row) => dot(row, weights)),
          ),
      ),
    ),
  };
}

describe("equals least squares on the whole table of matches", () => {
  test.each([
    ["two seats", WORTHS, 2, {}],
    ["two bots", WORTHS, 2, { bots: ["trying", "random"] }],
    ["four seats and three bots", WORTHS, 4, { bots: ["trying", "random", "idle"] }],
    ["a chosen deck", WORTHS, 2, { deck: ["c7", "c6", "c6"] }],
    ["a chosen deck, three seats and two bots", WORTHS, 3, { deck: ["c0", "c1", "c5"], bots: ["idle", "trying"] }],
    ["unmodelled cards", WORTHS, 2, { coverage: { inSheet: 8, played: 8, unmodelled: ["c0", "c1", "c7"] } }],
    ["more cards than a word has bits", range(40).map((i) => i % 5), 2, {}],
  ])("%s", (_, worths, players, input) => {
    const plan = createPlan(toy, toyRules(worths, players, { copies: 2, drawPercent: 10 }), input);
    const expected = textbookFit(plan, 240);
    const estimates = runOf(plan, 240).effects;
    expect(estimates.size).toBe(worths.length);
    for (const [card, { effect, standardError, degreesOfFreedom }] of estimates) {
      expect(effect).toBeCloseTo(expected.effects[card], 8);
      expect(standardError).toBeCloseTo(expected.errors[card], 8);
      expect(degreesOfFreedom).toBe(expected.freedom);
    }
  });
});

test.each([2, 4])("finds the planted effects with %i seats", (players) => {
  const { cards } = summaryOf(createPlan(toy, toyRules(WORTHS, players)), 100_000, 1.5);
  // Four standard errors.
  for (const [i, card] of cards.entries()) expect(Math.abs(card.effect - (WORTHS[i] - 3))).toBeLessThan(0.8);
  expect([0, 3, 7].map((card) => cards[card].verdict)).toEqual(["weak", "fair", "strong"]);
  expect(sum(cards.map((card) => card.effect))).toBeCloseTo(0, 4);
});

test.each([
  [2, ["random"]],
  [2, ["random", "trying"]],
  [4, ["random"]],
])("intervals cover the truth in 19 runs of 20 with %i seats and %j", (players, bots) => {
  const rules = toyRules(WORTHS, players);
  const covered = range(150).flatMap((seed) => {
    const { cards } = summaryOf(createPlan(toy, rules, { seed: String(seed), bots }), 250);
    return cards.map(({ low, high }, i) => Number(low <= WORTHS[i] - 3 && WORTHS[i] - 3 <= high));
  });
  expect(sum(covered) / covered.length).toBeGreaterThan(0.93);
  expect(sum(covered) / covered.length).toBeLessThan(0.97);
});

describe("a set too large to fit exactly", () => {
  const worths = range(1200).map((i) => 2 * (i % 5));
  const rules = toyRules(worths, 2, { deckSize: 5 });

  test.each([1800, 12_000])("has intervals that cover the truth in 19 cases of 20, after %i deals", (deals) => {
    const cards = ["a", "b"].flatMap((seed) => summaryOf(createPlan(toy, rules, { seed }), deals).cards);
    const coverage = coverageOf(cards.map((card, i) => [card, worths[i % worths.length] - 4]));
    expect(coverage).toBeGreaterThan(0.935);
    expect(coverage).toBeLessThan(0.965);
  });

  test("is not misled by a dealer that keeps good cards together", () => {
    // A deck is all of one worth, but for one card. Each card's own win rate would overstate it about fourfold.
    const dealer = () => (random) => {
      const worth = random.below(5);
      return [random.below(1200), ...range(4).map(() => 5 * random.below(240) + worth)];
    };
    const game = { ...toy, cards: { ...toy.cards, dealer } };
    const { cards } = summaryOf(createPlan(game, rules), 20_000, 1, game);
    expect(sum(cards.filter((_, i) => i % 5 === 4).map(({ effect }) => effect)) / 240).toBeCloseTo(4, 0);
    expect(coverageOf(cards.map((card, i) => [card, worths[i] - 4]))).toBeGreaterThan(0.93);
  });
});

describe("gives no numbers where the run cannot tell", () => {
  test.each([
    ["every deck holds every card", toyRules([0, 1, 2]), 500],
    ["there are 99 degrees of freedom", toyRules(WORTHS), 107],
    ["every match is drawn", toyRules(WORTHS, 2, { drawPercent: 100 }), 500],
    ["nothing was played", toyRules(WORTHS), 0],
  ])("%s", (_, rules, deals) => {
    const { cards } = summaryOf(createPlan(toy, rules), deals);
    expect(cards).toHaveLength(rules.cards.length);
    for (const card of cards) expect(card).toMatchObject({ effect: null, low: null, high: null, verdict: "unsure" });
  });

  test("but does with 100 degrees of freedom", () => {
    expect(summaryOf(createPlan(toy, toyRules(WORTHS)), 108).cards[0].effect).toBeTypeOf("number");
  });

  function estimatedCards(dealer) {
    const game = { ...toy, cards: { ...toy.cards, dealer: () => dealer } };
    const plan = createPlan(game, toyRules(WORTHS));
    return [...runOf(plan, 500, game).effects.keys()];
  }

  test("a card in every deck or none is left out, and the others are judged", () => {
    expect(estimatedCards((random) => [0, 1 + random.below(3)])).toEqual([1, 2, 3]);
  });

  test("two cards that always come together cannot be told apart", () => {
    expect(
      estimatedCards((random) =>
        random.pick([
          [0, 1],
          [2, 3],
          [2, 4],
          [3, 4],
        ]),
      ),
    ).toEqual([]);
  });
});
