import { createRules, duel, findBot, Pool, Stream } from "@deckwright/engine";
import { toy, toyRules } from "@deckwright/testing/games/toy";
import { coverageOf, range, runOf, summaryOf } from "@deckwright/testing/runs";
import { describe, expect, test } from "vitest";
import { createPlan } from "../plan.ts";

const DECK = 8;
const WORTHS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 14];
/** The pool holds one of the first card, two of the second, three of the third, and so on round. */
const COPIES = WORTHS.map((_, card) => 1 + (card % 3));
const mean = (values) => values.reduce((a, b) => a + b) / values.length;
/** What counts is the first two cards of a deck, so a copy does a quarter of the time. */
const TRUTHS = WORTHS.map((worth) => ((worth - mean(WORTHS)) * 2) / DECK);

/**
 * The toy game, played on the first two cards that each seat draws. A winner then draws three more, which would make
 * every card that is drawn look better, and a seat that drew the best card looks through its deck.
 */
const drawing = {
  ...toy,
  cards: {
    ...toy.cards,
    dealer({ cards }) {
      const pool = new Pool(cards, [...cards.keys()], COPIES);
      const promise = { copies: COPIES, deckSize: DECK };
      return Object.assign((random) => pool.draw(random, DECK), { pool: promise });
    },
  },
  start(setup) {
    const orders = setup.decks.map((deck, seat) => setup.seed.stream(Stream.draw, seat).shuffle([...deck]));
    const match = toy.start({ ...setup, decks: orders.map((order) => order.slice(0, 2)) });
    const undrawn = (seat) =>
      orders[seat].slice(0, 2).includes(9) ? [] : orders[seat].slice(match.result().winners.includes(seat) ? 5 : 2);
    return { ...match, undrawn };
  },
};

const planOf = (players, input) => createPlan(drawing, toyRules(WORTHS, players, { deckSize: DECK }), input);
const SETUPS = [
  ["two seats", 2, {}],
  ["two bots", 2, { bots: ["trying", "random"] }],
  ["three seats and a chosen deck", 3, { deck: Array(DECK).fill("c4") }],
];

test.each(SETUPS)("it finds the planted effects with %s, though winners draw more", (_, players, input) => {
  const { effects } = runOf(planOf(players, input), 120_000, drawing);
  for (const [card, { effect, standardError }] of effects) {
    expect(standardError).toBeLessThan(0.25);
    expect(Math.abs(effect - TRUTHS[card])).toBeLessThan(3.5 * standardError);
  }
  expect(effects.size).toBe(WORTHS.length);
});

test.each(SETUPS)("intervals cover the truth in 19 runs of 20 with %s", (_, players, input) => {
  const runs = range(150).map((seed) => summaryOf(planOf(players, { ...input, seed: `${seed}` }), 420, 1, drawing));
  const coverage = coverageOf(runs.flatMap(({ cards }) => cards.map((card, i) => [card, TRUTHS[i]])));
  expect(coverage).toBeGreaterThan(0.935);
  expect(coverage).toBeLessThan(0.97);
});

describe("in Duel", () => {
  const cards = range(44).map((i) => ({ id: `c${i}`, cost: 1 + (i % 5), attack: 2 + (i % 5), health: 1 + (i % 4) }));
  const rules = createRules(duel, { cards: cards.with(0, { id: "c0", cost: 1, attack: 7, health: 4 }) });
  const promiseless = { ...duel, cards: { ...duel.cards, dealer: (given) => duel.cards.dealer(given).bind(null) } };
  const variance = ({ effects }) => mean([...effects.values()].map(({ standardError }) => standardError ** 2));
  const run = (game, deals, bots = ["greedy"]) => runOf(createPlan(game, { ...rules }, { bots }), deals, game);

  test("it agrees with least squares on whole decks, with at most 40% of the variance", () => {
    const [drawn, whole] = [duel, promiseless].map((game) => run(game, 8000));
    expect(variance(drawn) / variance(whole)).toBeLessThan(0.4);
    const [ours, theirs] = [drawn, whole].map(({ effects }) => effects.get(0));
    expect(ours.effect).toBeGreaterThan(10 * ours.standardError);
    expect(Math.abs(ours.effect - theirs.effect)).toBeLessThan(3 * theirs.standardError);
  });

  test("a deck that a bot looks at counts as seen whole", () => {
    // It resigns itself to losing if the first card is still in its deck, and so makes an undrawn card matter.
    const greedy = findBot(duel, "greedy");
    const choose = (decision) => (decision.view.deck.includes(1) ? decision.actions[0] : greedy.choose(decision));
    const [drawn, whole] = [duel, promiseless].map((game) =>
      run({ ...game, bots: [{ name: "moody", choose }] }, 2000, ["moody"]).effects.get(1),
    );
    expect(whole.effect).toBeLessThan(-15);
    expect(Math.abs(drawn.effect - whole.effect)).toBeLessThan(2 * drawn.standardError);
  });

  test("a sheet whose copies just fill a deck leaves nothing to compare", () => {
    const fixed = createRules(duel, { cards: cards.slice(0, 3).map((card) => ({ ...card, copies: 10 })) });
    expect(runOf(createPlan(duel, fixed), 300, duel).effects.size).toBe(0);
  });
});
