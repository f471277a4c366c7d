import { clash, createRules, deal, findBot, playOut, Seed } from "@deckwright/engine";
import { expect, it } from "vitest";
import { builtInCards } from "./index.ts";

const rules = createRules(clash, { cards: builtInCards(clash) });

function play(count: number, names: (index: number) => string[]) {
  const laid = new Set<number>();
  const results = Array.from({ length: count }, (_, index) => {
    const setup = deal(clash, rules, Seed.from("ladder").child(index));
    const match = clash.start(setup);
    match.events.watchCards({ drew() {}, played: (_seat, card) => laid.add(card) });
    const bots = names(index).map((name) => findBot(clash, name));
    return playOut(clash, setup, match, bots);
  });
  return { results, laid };
}

it("greedy beats random in at least 85% of matches, from either seat", () => {
  const { results } = play(100, (index) => (index % 2 === 0 ? ["greedy", "random"] : ["random", "greedy"]));
  const wins = results.filter(({ winners }, index) => winners.length === 1 && winners[0] === index % 2);
  expect(wins.length).toBeGreaterThanOrEqual(85);
});

it("greedy against itself lays every card, seldom draws, and mostly wins by crowns", () => {
  const { results, laid } = play(200, () => ["greedy", "greedy"]);
  expect(laid.size).toBe(builtInCards(clash)?.filter(clash.cards.isDealt).length);
  expect(results.filter(({ winners }) => winners.length > 1).length).toBeLessThan(10);
  expect(results.filter(({ ending }) => ["king", "crowns", "overtime"].includes(ending ?? "")).length).toBeGreaterThan(
    100,
  );
});
