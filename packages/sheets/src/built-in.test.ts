import { type ClashCard, clash, createRules, deal, duel, findBot, playOut, Seed } from "@deckwright/engine";
import { expect, test } from "vitest";
import { builtInCards, builtInSheet } from "./index.ts";

const rulesOf = (game) => createRules(game, { cards: builtInCards(game) });
const dealtIn = (game) => rulesOf(game).cards.filter((card) => game.cards.isDealt(card));

/** `unplayed` are the IDs of the cards that could be dealt and were never played. */
function play(game, count: number, names: (index: number) => string[]) {
  const rules = rulesOf(game);
  const unplayed = new Set(dealtIn(game).map(({ id }) => id));
  const results = Array.from({ length: count }, (_, index) => {
    const setup = deal(game, rules, Seed.from("ladder").child(index));
    const match = game.start(setup);
    match.events.watchCards({ drew() {}, played: (_seat, card) => unplayed.delete(rules.cards[card].id) });
    const bots = names(index).map((name) => findBot(game, name));
    return playOut(game, setup, match, bots);
  });
  return { results, unplayed: [...unplayed] };
}

test.each([
  { game: clash, count: 100 },
  { game: duel, count: 400 },
])("in $game.name greedy beats random in at least 85% of matches, from either seat", ({ game, count }) => {
  const { results } = play(game, count, (index) => (index % 2 === 0 ? ["greedy", "random"] : ["random", "greedy"]));
  const wins = results.filter(({ winners }, index) => winners.length === 1 && winners[0] === index % 2);
  expect(wins.length / count).toBeGreaterThanOrEqual(0.85);
});

test("in Clash greedy against itself lays every card, seldom draws, and mostly wins by crowns", () => {
  const { results, unplayed } = play(clash, 200, () => ["greedy", "greedy"]);
  expect(unplayed).toEqual([]);
  expect(results.filter(({ winners }) => winners.length > 1).length).toBeLessThan(10);
  const byCrowns = results.filter(({ ending }) => ["king", "crowns", "overtime"].includes(ending ?? ""));
  expect(byCrowns.length).toBeGreaterThan(100);
});

test("in Duel greedy against itself plays every card, and no effects are cut off", () => {
  const { results, unplayed } = play(duel, 400, () => ["greedy", "greedy"]);
  expect(unplayed).toEqual([]);
  expect(results.filter(({ measures }) => measures?.[0] !== 0)).toEqual([]);
});

test("the Duel set has 80 cards to deal, all played in full, and draws no warning", () => {
  expect(dealtIn(duel)).toHaveLength(80);
  expect(builtInSheet(duel)?.coverage.unmodelled).toEqual([]);
  expect(duel.cards?.warnings?.(rulesOf(duel))).toEqual([]);
});

test("the Clash set has at least 24 cards, all of which can be laid", () => {
  expect(dealtIn(clash).length).toBeGreaterThanOrEqual(24);
  expect(clash.cards.warnings(rulesOf(clash))).toEqual([]);
});

test.each<[string, (card: ClashCard) => unknown]>([
  ["melee", (card) => card.type === "troop" && card.projectileSpeed === 0],
  ["projectiles", (card) => card.type === "troop" && card.projectileSpeed],
  ["splash", (card) => card.type === "troop" && card.splash],
  ["a swarm", (card) => card.count > 2],
  ["a flier", (card) => card.flying],
  ["an attacker of buildings", (card) => card.targets === "buildings"],
  ["a building with a lifetime", (card) => card.type === "building" && card.lifetimeSeconds],
  ["a spell that spares towers", (card) => card.type === "spell" && card.towerPercent < 100],
  ["a spell that stuns", (card) => card.type === "spell" && card.stunSeconds],
  ["a mirror", (card) => card.type === "mirror"],
])("the Clash set has %s", (_, shows) => {
  expect(dealtIn(clash).some(shows)).toBe(true);
});
