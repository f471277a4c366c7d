import { clash, createRules, duel } from "@deckwright/engine";
import { builtInCards, readSheetText } from "@deckwright/sheets";
import { expect, test } from "vitest";
import { applyChanges, rowsOf } from "./new-version.ts";

const cards = [
  { id: "wolf.v1.2", cost: 2, attack: 3, health: 2, keywords: "charge" },
  { id: "zap", type: "spell", cost: 1, effects: "draw 1" },
];
const changed = (game, rows, ...texts) =>
  createRules(game, {
    cards: applyChanges(
      game,
      rows,
      texts.map((text) => /(?<id>.*)\.(?<column>.*)=(?<value>.*)/.exec(text).groups),
    ),
  }).cards;

test("changes add up, under any spelling of a column, and a blank clears a cell", () => {
  const texts = ["Mana Cost=4", "a=5", "HP=6", "keywords="].map((text) => `wolf.v1.2.${text}`);
  expect(changed(duel, cards, ...texts)[0]).toMatchObject({ cost: 4, attack: 5, health: 6, keywords: [] });
  expect(cards[0].cost).toBe(2);
});

test("a card that the game supplies can be changed", () => {
  const troops = builtInCards(clash);
  const { id } = createRules(clash, { cards: troops }).cards.find(({ type }) => type === "tower");
  const towers = changed(clash, troops, `${id}.health=77`).filter(({ type }) => type === "tower");
  expect(towers).toMatchObject([{ id, health: 77 }]);
});

test("a change gives the cards that the edited sheet would, with the defaults that follow from it", () => {
  const sheet = (range) => readSheetText(clash, `name,M,A,H,range\nImp,2,50,90,${range}\n`, "cards.csv");
  expect(sheet(6).cards[0].projectileSpeed).not.toBe(sheet(0.5).cards[0].projectileSpeed);
  expect(changed(clash, rowsOf(sheet(0.5)).cards, "imp.range=6")[0]).toEqual(sheet(6).cards[0]);
});

test("all that is wrong with the changes comes at once", () => {
  expect(() => changed(duel, cards, "zapp.cost=1", "zap.helth=1", "zap.attack=3")).toThrow(
    /Did you mean "zap"\?\n.*Did you mean "health"\?\n"zap" is a spell, which has no attack/,
  );
  expect(() => changed(duel, cards, "zap.cost=-1")).toThrow(/"zap", cost: "-1" must be a whole number/);
});

test("a Clash card can be given abilities that its sheet has no columns for", () => {
  const rows = rowsOf(readSheetText(clash, "name,M,A,H,range\nImp,2,50,90,5\n", "cards.csv")).cards;
  const cells = { shield: 40, minRange: 2, deploySeconds: 3, keywords: "jump, heavy", effects: "death: summon 2 imp" };
  const texts = Object.entries(cells).map(([key, value]) => `imp.${key}=${value}`);
  expect(changed(clash, rows, ...texts)[0]).toMatchObject(cells);
  expect(() => changed(clash, rows, "imp.keywords=jmup")).toThrow(/"Imp" has "jmup"/);
});
