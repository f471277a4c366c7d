import { createRules, duel, findGame } from "@deckwright/engine";
import { builtInCards } from "@deckwright/sheets";
import { expect, test } from "vitest";
import { codeOf, deckOfCode, misfitOf } from "./deck.ts";
import { READY_MADE } from "./ready-made.ts";
import { Workbench } from "./workbench.ts";

const rulesFor = (game, preset?) => createRules(game, { preset, cards: builtInCards(game) });

test.each(READY_MADE)("$name is legal under every preset, and can be built a card at a time", (deck) => {
  const game = findGame(deck.game);
  for (const preset of [undefined, ...Object.keys(game.presets)]) {
    expect(misfitOf(game, rulesFor(game, preset), deck)).toBeNull();
  }
  const bench = new Workbench(game, rulesFor(game));
  expect(deck.cards).toHaveLength(bench.size);
  const obstacles = bench.positionsOf(deck.cards).map((card, at) => bench.obstacle(deck.cards.slice(0, at), card));
  expect(obstacles).toEqual(deck.cards.map(() => null));
});

test("the builder refuses a copy too many, a second faction and a card past the size", () => {
  const card = (id, faction, copies?) => ({ id, name: id, cost: 1, attack: 1, health: 1, faction, copies });
  const cards = [card("ash", "Red"), card("eel", "Blue"), card("ox", ""), card("elk", "", 1), card("yak", "")];
  const bench = new Workbench(duel, createRules(duel, { cards, settings: { deckSize: 4, copies: 2 } }));
  const obstacle = (ids, id) => bench.obstacle(ids, bench.positionsOf([id])[0]);
  expect(obstacle(["ash"], "ash")).toBeNull();
  expect(obstacle(["ash", "ash"], "ash")).toBe("A deck may hold 2 copies of ash.");
  expect(obstacle(["elk"], "elk")).toBe("A deck may hold 1 copy of elk.");
  expect(obstacle(["ash"], "eel")).toBe("eel is not of this deck's faction.");
  expect(obstacle(["ash", "ox", "ox", "elk"], "yak")).toMatch("The deck is full");
});

test("a link carries any name and ID, and a damaged one gives no deck", () => {
  const deck = { id: "", game: "duel", name: "Été / 100% 🦊?", set: "spring", cards: ["a,b", "a,b", "#ü"] };
  const code = codeOf(deck);
  expect(code).toMatch(/^[\w-]+$/);
  expect(deckOfCode("duel", code)).toEqual(deck);
  const coded = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
  const damaged = [
    code.slice(0, -4),
    "%",
    coded({}),
    coded([1]),
    ...[1e9, -1, 0.5, "2"].map((n) => coded(["A", "s", "ox", n])),
  ];
  expect(damaged.map((each) => deckOfCode("duel", each))).toEqual(damaged.map(() => null));
});
