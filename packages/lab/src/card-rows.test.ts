import { createRules, deal, duel, Seed } from "@deckwright/engine";
import { describe, expect, test } from "vitest";
import { Batch } from "./batch.ts";
import { createPlan } from "./plan.ts";
import { summarise } from "./summary.ts";
import { coverageOf, range, runOf, summaryOf } from "./testing/play.ts";
import { toy, toyRules } from "./testing/toy-game.ts";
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

test("an unmodelled card keeps its numbers but gets no verdict", () => {
  const plan = createPlan(toy, toyRules([20, 0, 0, 0, 0, 0]));
  const { cards, coverage } = summarise(toy, plan, runOf(plan, 500), 1, { inSheet: 9, played: 6, unmodelled: ["c0"] });
  expect(cards[0]).toMatchObject({ verdict: "unmodelled", gamesToSettle: null });
  expect(cards[0].low).toBeGreaterThan(5);
  expect(coverage).toEqual({ inSheet: 9, played: 6, inFull: 5 });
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
