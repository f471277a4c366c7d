import { createRules, deal, duel, findBot, playOut, Seed } from "@deckwright/engine";
import { expect, it } from "vitest";
import { builtInCards, builtInSheet } from "./index.ts";

const rules = createRules(duel, { cards: builtInCards(duel) });

function play(count: number, names: (index: number) => string[]) {
  const played = new Set<number>();
  const results = Array.from({ length: count }, (_, index) => {
    const setup = deal(duel, rules, Seed.from("ladder").child(index));
    const match = duel.start(setup);
    match.events.watchCards({ drew() {}, played: (_seat, card) => played.add(card) });
    const bots = names(index).map((name) => findBot(duel, name));
    return playOut(duel, setup, match, bots);
  });
  return { results, played };
}

it("has 80 cards to deal, all played in full, and draws no warning", () => {
  expect(rules.cards.filter((card) => duel.cards?.isDealt(card))).toHaveLength(80);
  expect(builtInSheet(duel)?.coverage.unmodelled).toEqual([]);
  expect(duel.cards?.warnings?.(rules)).toEqual([]);
});

it("greedy beats random in at least 85% of matches, from either seat", () => {
  const { results } = play(400, (index) => (index % 2 === 0 ? ["greedy", "random"] : ["random", "greedy"]));
  const wins = results.filter(({ winners }, index) => winners.length === 1 && winners[0] === index % 2);
  expect(wins.length).toBeGreaterThanOrEqual(340);
});

it("greedy against itself plays every card, and no effects are cut off", () => {
  const { results, played } = play(400, () => ["greedy", "greedy"]);
  expect(
    rules.cards.filter((card, index) => duel.cards?.isDealt(card) && !played.has(index)).map(({ id }) => id),
  ).toEqual([]);
  expect(results.filter(({ measures }) => measures?.[0] !== 0)).toEqual([]);
});
