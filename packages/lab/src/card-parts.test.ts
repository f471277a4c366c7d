import { clash, createRules, duel } from "@deckwright/engine";
import { editSheet, readSheetText } from "@deckwright/sheets";
import { expect, test } from "vitest";
import { abilitiesOf, knobsOf } from "./card-parts.ts";

const WOLF = { id: "w2", name: "Wolf", type: "token", attack: 2, health: 2 };
const rulesOf = (cells) => createRules(duel, { cards: [{ id: "a", type: "spell", cost: 1, ...cells }, WOLF] });
const figuresOf = (cells) => knobsOf(duel.cards, rulesOf(cells), 0, ["effects"]);

test.each([
  ["Deal 3 damage to a creature.", 0, 1, "Deal 1 damage to a creature."],
  ["Draw two cards.", 0, 3, "Draw three cards."],
  ["Draw 2 cards.", 0, 1, "Draw 1 card."],
  ["Give a creature +2/+3.", 1, 4, "Give a creature +2/+4."],
  [
    "Deal 1 damage to your opponent. Restore 1 health to yourself.",
    1,
    2,
    "Deal 1 damage to your opponent. Restore 2 health to yourself.",
  ],
  ["Summon two 1/1 Imps.", 0, 1, undefined],
])("in %j, number %i becomes %i", (text, which, value, wanted) => {
  expect(figuresOf({ text })[which].changesFor(value)?.text).toBe(wanted);
});

test("text that is only shown changes with the effect, or else the number is left alone", () => {
  const [figure] = figuresOf({ effects: "damage 3 any", text: "Scorch anything for 3." });
  expect(figure.changesFor(4)).toEqual({ effects: "damage 4 any", text: "Scorch anything for 4." });
  expect(figuresOf({ effects: "draw 1", text: "Draw a card." })).toEqual([]);
});

test("a number in a reminder is not one to edit", () => {
  const [damage, reminder] = figuresOf({ text: "Deal <b>9</b> damage. <i>(Nine is a lot.)</i>" });
  expect([damage.label, reminder.changesFor(8)]).toEqual(["Deal [9] damage", null]);
});

test("an ID and a fraction are no numbers to edit, and a figure out of range is not offered", () => {
  expect(figuresOf({ effects: "summon 3 w2" }).map(({ value }) => value)).toEqual([3]);
  const rules = createRules(clash, {
    cards: [{ id: "a", cost: 1, attack: 9, health: 9, effects: "hit: slow 35% 1.5s" }],
  });
  const figures = knobsOf(clash.cards, rules, 0, ["effects"]);
  expect(figures.map((knob) => [knob.changesFor(40), knob.changesFor(400)])).toEqual([
    [{ effects: "hit: slow 40% 1.5s" }, null],
  ]);
});

test("an ability is offered only if the card still reads without it", () => {
  const without = (cells) => abilitiesOf(duel.cards, rulesOf(cells), 0).map((ability) => ability.without);
  expect(without({ text: "Give a creature +1/+1. It gains Guard." })).toEqual([{ text: "Give a creature +1/+1." }]);
  expect(without({ effects: "draw 1; heal 2 me" })).toMatchObject([{ effects: "heal 2 me" }, { effects: "draw 1" }]);
});

test.each([
  ["name,type,M,text\nZap,spell,1,<b>Deal 2</b> damage.  Draw 2 cards.\n", "Deal 2</b> damage.  Draw 1 card."],
  ["name,type,M,effect 1,effect 2\nZap,spell,1,damage 2 any,draw 2\n", "damage 2 any,draw 1\n"],
])("the sheet %j keeps all but the edited words", async (csv, wanted) => {
  const sheet = readSheetText(duel, csv, "a.csv");
  const changes = knobsOf(duel.cards, createRules(duel, sheet), 0, ["effects"])[1].changesFor(1);
  const edits = Object.entries(changes).map(([column, after]) => ({ id: "zap", column, after }));
  expect(new TextDecoder().decode(await editSheet(sheet, edits, "b.csv"))).toContain(wanted);
});
