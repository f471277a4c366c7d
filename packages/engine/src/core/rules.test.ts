import { times } from "@deckwright/testing/times";
import { expect, test } from "vitest";
import { clash } from "../clash/game.ts";
import { spell, troop } from "../clash/testing/scene.ts";
import { cardKeys, createDeck, createRules, InputError, readCards } from "./index.ts";

const cards = [...[..."abcdefg"].map((id) => troop(id)), { ...troop("wolf"), name: "Moor Wolf" }];

test("settings go on top of a preset, and may be text", () => {
  const { settings } = createRules(clash, {
    cards,
    preset: "classic",
    settings: { matchSeconds: "60", shuffle: "no" },
  });
  expect(settings).toMatchObject({ elixirMs: 2800, matchSeconds: 60, shuffle: false, maxElixir: 10 });
});

test.each([
  [{ players: 3 }, "for 2 players, not 3"],
  [{ preset: "clasic" }, 'Did you mean "classic"?'],
  [{ settings: { elixerMs: 1 } }, 'Did you mean "elixirMs"?'],
  [{ settings: { toString: 1 } }, 'no setting "toString"'],
  [{ settings: { elixirMs: "1.5" } }, 'a whole number from 1 to 60000, not "1.5"'],
  [{ settings: { speedUps: "60:2,30:3" } }, "in order of time"],
  [{ settings: { maxElixir: 3 } }, "startElixir (5) cannot be above maxElixir (3)"],
  [{ cards: undefined }, "needs a set of cards"],
  [{ cards: [troop("a"), troop("a")] }, 'An earlier card has the ID "a"'],
  [{ cards: [troop("a", { health: 0 })] }, 'Card "a", health: A unit needs at least 1 health.'],
  [{ cards: [troop("a", { speed: 0 })] }, "Should it be a building?"],
  [{ cards: times(5001, (i) => troop(`c${i}`)) }, "at most 5000 cards"],
])("createRules refuses bad input %#", (input, message) => {
  const create = () => createRules(clash, { cards, ...input });
  expect(create).toThrow(InputError);
  expect(create).toThrow(message);
});

test("checked rules pass the check again unchanged", () => {
  const rules = createRules(clash, { cards: [...cards, spell("s"), { id: "m", type: "mirror" }] });
  expect(createRules(clash, JSON.parse(JSON.stringify(rules)))).toEqual(rules);
});

test.each([
  ["wolff", 'Did you mean "wolf"?'],
  ["moor wolf", 'The ID of "Moor Wolf" is "wolf".'],
  [7, 'no card with the ID "7"'],
  ["a", '"a" is there twice'],
  ["king", "cannot be in a deck"],
])("createDeck refuses %s as the eighth card", (id, message) => {
  expect(() => createDeck(clash, createRules(clash, { cards }), [..."abcdefg", id])).toThrow(message);
});

test("createDeck keeps the order, and needs eight cards", () => {
  const rules = createRules(clash, { cards });
  expect(createDeck(clash, rules, ["wolf", ..."abcdefg"])).toEqual([7, 0, 1, 2, 3, 4, 5, 6]);
  expect(() => createDeck(clash, rules, ["a"])).toThrow("8 cards, not 1");
});

test("readCards finds all problems at once, and none that only follow from another", () => {
  const rows = [troop("a", { cost: "x", flying: "maybe" }), { id: "b", type: "spel" }, troop("c", { health: "" })];
  const { problems } = readCards(clash.cards, rows);
  expect(problems.map(({ index, column }) => `${index} ${column}`)).toEqual([
    "0 cost",
    "0 flying",
    "1 type",
    "2 health",
  ]);
});

test("a card is shown with the keys that it has", () => {
  const { cards } = readCards(clash.cards, [{ name: "Grey Wolf", cost: 2, attack: 3, health: 2 }, spell("s")]);
  expect(cards.map(cardKeys)).toEqual(["ID:grey-wolf M:2 A:3 H:2", "ID:s M:0 A:10"]);
});
