import { type ClashCard, clash, createRules } from "@deckwright/engine";
import { expect, test } from "vitest";
import { builtInCards } from "./index.ts";

const rules = createRules(clash, { cards: builtInCards(clash) });
const dealt = rules.cards.filter((card) => clash.cards.isDealt(card));

test("the Clash set has at least 24 cards, all of which can be laid", () => {
  expect(dealt.length).toBeGreaterThanOrEqual(24);
  expect(clash.cards.warnings(rules)).toEqual([]);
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
  expect(dealt.some(shows)).toBe(true);
});
