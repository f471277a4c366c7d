import { createRules, FACTION_COLUMN, Pool, Stream } from "@deckwright/engine";
import { toy } from "@deckwright/testing/games/toy";
import { coverageOf, range, summaryOf } from "@deckwright/testing/runs";
import { describe, expect, test } from "vitest";
import { createPlan } from "./plan.ts";

const DECK = 3;
/** In points of win rate. Ember's cards are all better than Tide's, which must not make them strong. */
const WORTHS = { Ember: [5, 6, 7, 10], Moss: [2, 2, 2, 6], Tide: [0, 0, 1, 3], neutral: [0, 1, 2, 5] };
const FACTIONS = ["Ember", "Moss", "Tide"];
const CARDS = Object.entries(WORTHS).flatMap(([faction, worths]) =>
  worths.map((attack, i) => ({ id: `${faction}${i}`, attack, faction, rarity: i === 3 ? "rare" : "common" })),
);

const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const poolMean = (faction) => mean([...WORTHS[faction], ...WORTHS.neutral]);
const effectOf = ({ attack, faction }) => attack - mean((faction === "neutral" ? FACTIONS : [faction]).map(poolMean));
const rateOf = (faction) =>
  0.5 + (DECK * (poolMean(faction) - mean(FACTIONS.filter((other) => other !== faction).map(poolMean)))) / 100;

const byWholeDecks = {
  ...toy,
  cards: {
    ...toy.cards,
    columns: [...toy.cards.columns, FACTION_COLUMN, { key: "rarity", kind: "text" }],
    build: (draft) => ({ ...toy.cards.build(draft), faction: draft.text("faction"), rarity: draft.text("rarity") }),
    maxFactions: () => 1,
  },
};

/** It promises an even draw, and has a fourth card in each deck that is never drawn. */
const byDrawnCards = {
  ...byWholeDecks,
  cards: {
    ...byWholeDecks.cards,
    dealer({ cards, undealt = [] }) {
      const copies = cards.map((_, card) => Number(!undealt.includes(card)));
      const pool = new Pool(
        cards,
        [...cards.keys()].filter((card) => copies[card] > 0),
        1,
      );
      return Object.assign((random) => pool.draw(random, DECK + 1), { pool: { copies, deckSize: DECK + 1 } });
    },
    checkDeck: () => null,
  },
  start(setup) {
    const orders = setup.decks.map((deck, seat) => setup.seed.stream(Stream.draw, seat).shuffle([...deck]));
    const match = toy.start({ ...setup, decks: orders.map((order) => order.slice(0, DECK)) });
    return { ...match, undrawn: (seat) => orders[seat].slice(DECK) };
  },
};

describe.each([
  ["whole decks", byWholeDecks, 1],
  ["drawn cards", byDrawnCards, DECK / (DECK + 1)],
])("by %s", (_, game, shareDrawn) => {
  const rules = createRules(game, { cards: CARDS, settings: { deckSize: DECK } });
  const run = (deals, seed = "1") => summaryOf(createPlan(game, rules, { seed }), deals, 1, game);
  const truths = CARDS.map((card) => shareDrawn * effectOf(card));
  const expectNear = (found, { low, high }, truth, widest) => {
    expect(high - low).toBeLessThan(widest);
    expect(Math.abs(found - truth)).toBeLessThan(0.9 * (high - low));
  };

  test("it finds each card's effect among those that could take its place, and each faction's and rarity's figure", () => {
    const { cards, factions, rarities } = run(100_000);
    for (const [i, card] of cards.entries()) expectNear(card.effect, card, truths[i], 1.7);
    expect(factions.map(({ name }) => name)).toEqual(FACTIONS);
    for (const row of factions) expectNear(row.winRate, row, rateOf(row.name), 0.011);
    const rare = rarities.find(({ name }) => name === "rare");
    expectNear(rare.effect, rare, mean(truths.filter((_, i) => CARDS[i].rarity === "rare")), 1);
  });

  test("intervals cover the truth in 19 runs of 20", () => {
    const runs = range(100).map((seed) => run(600, `${seed}`));
    const ofCards = coverageOf(runs.flatMap(({ cards }) => cards.map((card, i) => [card, truths[i]])));
    const ofFactions = coverageOf(runs.flatMap(({ factions }) => factions.map((row) => [row, rateOf(row.name)])));
    expect(Math.abs(ofCards - 0.95)).toBeLessThan(0.02);
    expect(Math.abs(ofFactions - 0.95)).toBeLessThan(0.035);
  });
});
