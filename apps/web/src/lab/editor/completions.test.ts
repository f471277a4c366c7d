import { duel, readCards } from "@deckwright/engine";
import { expect, test } from "vitest";
import { completions } from "./completions.ts";

const { cards } = readCards(duel.cards, [
  { name: "Fox", cost: 1, attack: 1, health: 1 },
  { name: "Zap", type: "spell", cost: 1 },
  { name: "Thorns X", type: "keyword", text: "Whenever this takes damage, deal X damage to the enemy hero." },
  { name: "Banker", cost: 1, attack: 1, health: 1, text: "Draw a cheque." },
]);
const offered = (before, card = cards[0]) => completions(cards, card, before).map(({ text }) => text);

test("finishes a word, keeps the typed number and leaves earlier sentences alone", () => {
  expect(offered("Owe the bank. When this dies, deal 17 d")).toContain(
    "Owe the bank. When this dies, deal 17 damage to all enemies.",
  );
  expect(offered("Gain 12", cards[1])).toContain("Gain 12 armour.");
});

test("follows a trigger with an action, and knows the set's own keywords", () => {
  expect(offered("Whenever you cast a spell, fre")).toContain("Whenever you cast a spell, freeze all enemy creatures.");
  expect(offered("Guard. Tho")).toEqual(["Guard. Thorns 1."]);
});

test("offers nothing that the card could not play", () => {
  expect(offered("Draw a c", cards[1])).not.toContain("Draw a cheque.");
  expect(offered("Deathr")).toEqual(["Deathrattle: Summon a 2/2 Ghost."]);
  expect(offered("Deathr", cards[1])).toEqual([]);
  expect(offered("Guard.")).toEqual([]);
});
