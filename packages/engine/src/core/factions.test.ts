import { expectEven } from "@deckwright/testing/evenness";
import { times } from "@deckwright/testing/times";
import { expect, test } from "vitest";
import { duel } from "../duel/game.ts";
import { createDeck, createRules, deal, dealingWarnings, factionsOf, Seed } from "./index.ts";

/** Cards with IDs such as "Ember 0", from how many each label has. */
const cardsOf = (counts, fields = {}) =>
  Object.entries(counts).flatMap(([faction, count]) =>
    times(count, (i) => ({ id: `${faction} ${i}`, faction, cost: 1, attack: 1, health: 1, ...fields })),
  );
const rulesOf = (cards, settings = {}) => createRules(duel, { cards, settings: { deckSize: 12, ...settings } });
const decksOf = (rules, deals) =>
  times(deals, (i) => deal(duel, rules, Seed.from("factions").child(i)).decks)
    .flat()
    .map((deck) => deck.map((card) => rules.cards[card]));
const mixOf = (deck) =>
  [...new Set(deck.map(({ faction }) => faction))]
    .filter((name) => name !== "Neutral")
    .sort()
    .join();

const THREE = cardsOf({ Ember: 6, Tide: 12, Moss: 8, Neutral: 2 });

test("a random deck is of one faction and neutral cards, and a large faction is no likelier than a small one", () => {
  const decks = decksOf(rulesOf(THREE), 1500);
  expect(new Set(decks.map(mixOf))).toEqual(new Set(["Ember", "Tide", "Moss"]));
  expectEven(decks.map(mixOf), 3);
  const withNeutrals = decks.filter((deck) => deck.some(({ faction }) => faction === "Neutral"));
  expect(new Set(withNeutrals.map(mixOf)).size).toBe(3);
});

test.each([
  [2, 2],
  [0, 3],
])("with factions=%i a deck mixes up to %i", (factions, most) => {
  const sizes = decksOf(rulesOf(THREE, { factions }), 100).map((deck) => mixOf(deck).split(",").length);
  expect(Math.max(...sizes)).toBe(most);
});

test("every random deck is one that a player may bring", () => {
  const rules = rulesOf(cardsOf({ Ember: 5, Tide: 5, none: 3 }, { copies: 2 }));
  for (const deck of decksOf(rules, 100)) {
    const ids = deck.map(({ id }) => id);
    expect(createDeck(duel, rules, ids)).toHaveLength(12);
  }
});

test("a chosen deck of two factions is refused, with the cards that do not belong", () => {
  const ids = [...Array(10).fill("Tide 0"), "Neutral 0", "Ember 3"];
  expect(() => createDeck(duel, rulesOf(THREE), ids)).toThrow('nearest to "Tide", but holds "Ember 3" of "Ember"');
  expect(createDeck(duel, rulesOf(THREE, { factions: 2 }), ids)).toHaveLength(12);
});

test("a new faction changes only the decks that it takes", () => {
  const [before, after] = [THREE, [...cardsOf({ Sand: 8 }), ...THREE]].map((cards) => decksOf(rulesOf(cards), 100));
  const kept = [...after.keys()].filter((i) => mixOf(after[i]) !== "Sand");
  expect(kept.length).toBeGreaterThan(120);
  expect(kept.map((i) => after[i])).toEqual(kept.map((i) => before[i]));
});

test("labels match whatever their case, and a list is split only if a part stands alone elsewhere", () => {
  const labels = ["Ember", "EMBER ", "Tide", "Ember/Tide", "Salt & Iron", "neutral", "None", ""];
  const cards = labels.map((faction, i) => ({ id: `c${i}`, faction, cost: 1, attack: 1, health: 1 }));
  const { names, ofCard } = factionsOf(duel.cards, rulesOf(cards));
  const found = ofCard.map((own) => own.map((at) => names[at]));
  expect(found).toEqual([["Ember"], ["Ember"], ["Tide"], ["Ember", "Tide"], ["Salt & Iron"], [], [], []]);
});

test("a faction that cannot fill a deck is not dealt, and a likely slip is named", () => {
  const rules = rulesOf(cardsOf({ Ember: 8, Tide: 8, Embre: 1 }, { copies: 2 }));
  expect(new Set(decksOf(rules, 50).map(mixOf))).toEqual(new Set(["Ember", "Tide"]));
  expect(dealingWarnings(duel.cards, rules)).toEqual([
    expect.stringContaining('No random deck is of "Embre"'),
    'The faction "Embre" has only 1 card. Did you mean "Ember"?',
  ]);
});

test("a set with no legal deck, or too many mixes, is refused with the setting that helps", () => {
  const small = rulesOf(cardsOf({ Ember: 4, Tide: 4 }, { copies: 2 }));
  expect(() => decksOf(small, 1)).toThrow(/No legal deck exists.*factions=0/);
  const many = cardsOf(Object.fromEntries(times(13, (i) => [`F${i}`, 1])));
  expect(() => rulesOf(many, { factions: 3 })).toThrow("more than 256 ways");
});
