import { clash, createRules, duel } from "@deckwright/engine";
import { expect, test } from "vitest";
import { bytesOfRules } from "./accounts.ts";

const besideText = (...cards) => {
  const rules = createRules(clash, { cards });
  return bytesOfRules(rules) - 4 * JSON.stringify(rules).length;
};

test("a set is charged for its effects, and again for each boost that is kept compiled", () => {
  const troop = { id: "ox", cost: 1, attack: 1, health: 1, effects: "heal 1; death: push 1" };
  const mirrors = Array.from({ length: 7 }, (_, i) => ({ id: `m${i}`, type: "mirror", keywords: `boost ${i + 1}%` }));
  // The two towers are cards too.
  expect(besideText(troop)).toBe(3 * 1500 + 2 * 600);
  expect(besideText(troop, ...mirrors)).toBe(5 * (10 * 1500 + 2 * 600));
});

test("a set is charged for its printed text", () => {
  const rules = createRules(duel, { cards: [{ id: "ox", cost: 1, attack: 1, health: 1, text: "Charge." }] });
  expect(bytesOfRules(rules) - 4 * JSON.stringify(rules).length).toBe(1500 + 7 * 80);
});
