import { createRules, duel } from "@deckwright/engine";
import { expect, test } from "vitest";
import { cardLabel, whyNot } from "./wording.ts";

const rules = createRules(duel, {
  settings: { boardLimit: 1 },
  cards: [
    { id: "rat", name: "Rat", cost: 2, attack: 1, health: 1, keywords: ["guard"], effects: "death: summon 2 rat" },
    { id: "zap", name: "Zap", type: "spell", cost: 2, effects: "damage 2 enemy" },
    { id: "pit", name: "Pit", type: "secret", cost: 2, text: "Secret: When an enemy creature attacks, destroy it." },
    { id: "axe", name: "Axe", type: "weapon", cost: 3, attack: 3, health: 2, text: "<b>Lifesteal</b>" },
    { id: "odd", name: "Odd", type: "spell", cost: 1, text: "Whistle twice." },
  ],
});

test.each([
  [{ card: 0 }, /^Rat, 2 mana, attack 1, health 1, guard, When this dies, summon 2 Rat/],
  [{ card: 1, cost: 0 }, /^Zap, 0 mana, spell, Deal 2 damage to .*enemy creature/],
  [{ card: 3 }, /^Axe, 3 mana, weapon, attack 3, durability 2, Lifesteal$/],
  [{ card: 4 }, /Whistle twice\., Not played in full\. Not understood: "Whistle/],
])("the card %j is read out as %s", (shown, label) => {
  expect(cardLabel(shown, { rules, names: [] })).toMatch(label);
});

test.each([
  ["Not your turn", 0, { turn: 1 }],
  ["Needs 3 mana", 3, {}],
  ["Needs 4 mana", 0, { costs: [4] }],
  ["Attack first", 0, { attacker: 0 }],
  ["Board is full", 0, {}],
  ["No target", 1, {}],
  ["Already in play", 2, {}],
])("a card that cannot be played says %j", (reason, card, changes) => {
  const players = [{ mana: 2, board: [{}], secrets: [2] }];
  expect(whyNot(0, { seat: 0, turn: 0, attacker: null, hand: [card], players, ...changes }, rules)).toBe(reason);
});
