import { expect, test } from "vitest";
import { effectsText, whyNot } from "./wording.ts";

test.each([
  ["", ""],
  ["damage 2 any; draw 1", "Deal 2 to any enemy. Draw 1."],
  ["death: summon 2 rat", "On death: Summon 2 × Sewer Rat."],
  ["Turn:  HEAL 1 me;", "Each turn: Heal its owner by 1."],
  ["remove all enemy; buff -1/-1 enemy", "Take all keywords from an enemy creature. Give an enemy creature -1/-1."],
  ["remove ward all enemies", "Take ward from all enemy creatures."],
  ["destroy random enemy", "Destroy a random enemy creature."],
])("the effects %j read %j", (effects, text) => {
  expect(effectsText({ effects }, [{ id: "rat", name: "Sewer Rat" }])).toBe(text);
});

test.each([
  ["Not your turn", "creature", 1, { turn: 1 }],
  ["Needs 3 mana", "creature", 3, {}],
  ["Attack first", "creature", 2, { attacker: 0 }],
  ["Board is full", "creature", 2, {}],
  ["No target", "spell", 2, {}],
])("a card that cannot be played says %j", (reason, type, cost, changes) => {
  const view = { seat: 0, turn: 0, attacker: null, players: [{ mana: 2, board: [{}] }], ...changes };
  expect(whyNot({ type, cost }, view, { settings: { boardLimit: 1 } })).toBe(reason);
});
