import { createRules, deal, duel, Seed } from "@deckwright/engine";
import { toy, toyCards, toyRules } from "@deckwright/testing/games/toy";
import { coverageOf, range, summaryOf } from "@deckwright/testing/runs";
import { describe, expect, test } from "vitest";
import { Batch } from "./batch.ts";
import { createPlan } from "./plan.ts";
import { showingCards } from "./testing/toy-variants.ts";

const showing = showingCards(10);

test.each([2, 3])("usage equals a recount of each seat's matches, with %i seats, copies and draws", (seats) => {
  const rules = toyRules([1, 2, 4, 6, 8], seats, { copies: 3, deckSize: 4, drawPercent: 20 });
  const plan = createPlan(showing, rules, { bots: ["trying", "random"] });
  const batch = new Batch(showing, plan);
  const rows = range(150 * seats).flatMap((index) => {
    const { decks, result } = batch.playMatch(index);
    const seen = decks.map((deck, seat) => {
      const score = result.winners.includes(seat) ? 1 / result.winners.length : 0;
      return { deck, drawn: [], played: [], score };
    });
    showing.start(deal(showing, rules, Seed.from("1").child(Math.floor(index / seats)))).events.watchCards({
      drew: (seat, card) => seen[seat].drawn.push(card),
      played: (seat, card) => seen[seat].played.push(card),
    });
    return seen;
  });
  for (const [card, row] of summaryOf(plan, 150, 1, showing).cards.entries()) {
    const [held, drawn, played] = ["deck", "drawn", "played"].map((key) => rows.filter((r) => r[key].includes(card)));
    const rate = (some) => some.reduce((sum, { score }) => sum + score, 0) / some.length;
    expect(row.winRateInDeck).toBeCloseTo(rate(held), 4);
    expect(row.winRateWhenDrawn).toBeCloseTo(rate(drawn), 4);
    expect(row.winRateWhenPlayed).toBeCloseTo(rate(played), 4);
    expect(row.playRate).toBeCloseTo(played.length / drawn.length, 4);
  }
});

describe("warnings", () => {
  test("name the cards that are never played, and those that seldom are", () => {
    const rules = toyRules([0, 1, 3, 3, 3]);
    const rare = { ...rules, cards: rules.cards.map((card, i) => (i === 1 ? { ...card, attack: 0.4 } : card)) };
    const { warnings } = summaryOf(createPlan(showing, rare), 1000, 1, showing);
    expect(warnings).toEqual([
      expect.stringMatching(/never played: "c0"\./),
      expect.stringMatching(/seldom.*: "c1"\./),
    ]);
  });

  test("wait until a card has been drawn often enough", () => {
    const { cards, warnings } = summaryOf(createPlan(showing, toyRules([0, 9, 9, 9, 9])), 20, 1, showing);
    expect([cards[0].playRate, warnings]).toEqual([0, []]);
  });

  test("are not given when a game does not show its cards", () => {
    const { cards, warnings } = summaryOf(createPlan(toy, toyRules([0, 1, 2, 3])), 500);
    expect(warnings).toEqual([]);
    expect(cards[0]).toMatchObject({ winRateInDeck: expect.any(Number), winRateWhenDrawn: null, playRate: null });
  });
});

describe("unmodelled cards do not set the zero", () => {
  /** Blanks, and then cards that were read and are all worth 6. */
  function withBlanks(blanks, read, game = toy, settings = {}) {
    const coverage = { inSheet: 99, played: blanks + read, unmodelled: range(blanks).map((i) => `c${i}`) };
    const rules = toyRules([...Array(blanks).fill(0), ...Array(read).fill(6)], 2, settings);
    return summaryOf(createPlan(game, rules, { coverage }), 20_000, 3, game);
  }
  const verdictsOf = (cards) => [...new Set(cards.map(({ verdict }) => verdict))];

  test("beside twenty others they are never dealt", () => {
    const { cards, coverage } = withBlanks(30, 20);
    expect(coverage).toEqual({ inSheet: 99, played: 50, inFull: 20, undealt: 30 });
    expect(cards[0]).toMatchObject({ verdict: "unmodelled", effect: null, winRateInDeck: null });
    expect(verdictsOf(cards.slice(30))).toEqual(["fair"]);
  });

  test("beside fewer they are dealt, and measured from the others' mean", () => {
    const { cards, coverage } = withBlanks(10, 5);
    expect(coverage).toEqual({ inSheet: 99, played: 15, inFull: 5 });
    expect(cards[0]).toMatchObject({ verdict: "unmodelled", gamesToSettle: null });
    expect(Math.abs(cards[0].effect + 6)).toBeLessThan(2);
    expect(verdictsOf(cards.slice(10))).toEqual(["fair"]);
  });

  test("they are dealt if the others cannot fill a deck", () => {
    const cards = range(40).map((i) => ({ id: `c${i}`, cost: 1, attack: 1, health: 1, copies: 1 }));
    const coverage = { inSheet: 40, played: 40, unmodelled: range(15).map((i) => `c${i}`) };
    expect(createPlan(duel, createRules(duel, { cards }), { coverage }).rules.undealt).toBeUndefined();
  });

  test("a lone card played in full has nothing to be fair beside", () => {
    expect(withBlanks(7, 1).cards[7]).toMatchObject({ verdict: "unsure", effect: null });
  });
});

test("a cut card is neither dealt nor rated", () => {
  const cards = toyCards([40, 1, 1, 1, 1, 1]).with(0, { id: "c0", attack: 40, copies: 0 });
  const summary = summaryOf(createPlan(toy, createRules(toy, { cards })), 500);
  expect(summary.cards.map(({ id }) => id)).toEqual(["c1", "c2", "c3", "c4", "c5"]);
  expect(summary.cards).toEqual(summaryOf(createPlan(toy, createRules(toy, { cards: cards.slice(1) })), 500).cards);
  expect(summary.coverage.cut).toBe(1);
});

test("the matches said to settle a card are about those that do", () => {
  const plan = createPlan(toy, toyRules(Array(12).fill(1)));
  const first = summaryOf(plan, 1000, 3);
  const asked = first.cards.filter(({ gamesToSettle }) => gamesToSettle !== null && gamesToSettle < 8000);
  expect(asked.length).toBeGreaterThan(5);
  for (const { id, effect, gamesToSettle } of asked.filter((card) => Math.abs(card.effect) < 3).slice(0, 4)) {
    const later = summaryOf(plan, 1000 + gamesToSettle, 3).cards.find((card) => card.id === id);
    // Had the estimate stayed, its interval would now just reach the band's edge.
    expect(Math.abs(effect) + later.high - later.effect).toBeCloseTo(3, 0.7);
  }
  const needs = first.cards.flatMap(({ gamesToSettle }) => gamesToSettle ?? []);
  expect(first.settle.cards).toBe(needs.filter((need) => need <= first.settle.games).length);
  expect(first.settle.cards).toBeGreaterThanOrEqual(0.75 * needs.length);
  expect(summaryOf(plan, 8000, 5).settle).toBeNull();
});

describe("in Duel", () => {
  const twins = range(40).map((i) => ({ id: `c${i}`, cost: 2, attack: 2, health: 3 }));
  const cardsOf = (cards, seed, deals) =>
    summaryOf(createPlan(duel, createRules(duel, { cards }), { seed, bots: ["random"] }), deals, 1.5, duel).cards;

  test("identical cards' intervals cover zero about 95% of the time, and few are accused", () => {
    const runs = range(25).map((seed) => cardsOf(twins, `${seed}`, 400));
    const coverage = coverageOf(runs.flat().map((card) => [card, 0]));
    expect(coverage).toBeGreaterThan(0.93);
    expect(coverage).toBeLessThan(0.97);
    expect(runs.filter((cards) => cards.some(({ verdict }) => verdict !== "unsure")).length).toBeLessThanOrEqual(3);
  });

  test("a planted broken card is found, and no other", () => {
    const cards = cardsOf([...twins, { id: "broken", cost: 1, attack: 7, health: 7 }], "1", 3000);
    expect(cards.filter(({ verdict }) => verdict === "strong").map(({ id }) => id)).toEqual(["broken"]);
  });
});
