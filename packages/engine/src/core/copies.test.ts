import { times } from "@deckwright/testing/times";
import { describe, expect, test } from "vitest";
import { clash } from "../clash/game.ts";
import { duel } from "../duel/game.ts";
import { createDeck, createRules, deal, Pool, Seed } from "./index.ts";

const cardsWith = (limits, more = 0) =>
  [...limits, ...times(more, () => null)].map((copies, i) => ({ id: `c${i}`, cost: 1, attack: 1, health: 1, copies }));
const decksOf = (game, rules) => times(200, (i) => deal(game, rules, Seed.from("copies").child(i)).decks).flat();
/** By card: the most copies that any deck held. */
const mostHeld = (game, rules) =>
  rules.cards.map((_, at) => Math.max(...decksOf(game, rules).map((deck) => deck.filter((c) => c === at).length)));

/** Deals four cards from four copies of each, and knows nothing of the column. */
const own = (columns = []) => ({
  ...duel,
  cards: {
    columns,
    build: (row) => ({ id: row.id, name: row.name, ...(columns.length > 0 && { copies: row.number("copies", 0) }) }),
    isDealt: () => true,
    dealer({ cards }) {
      const pool = new Pool(cards, [...cards.keys()], 4);
      return (random) => pool.draw(random, 4);
    },
    checkDeck: (deck) => (deck.length === 4 ? null : "A deck is 4 cards."),
  },
});

describe("random decks keep to each card's copies", () => {
  test("counts that just fill a Duel deck are the deck", () => {
    expect(mostHeld(duel, createRules(duel, { cards: cardsWith([18, 11, 1, 0]) }))).toEqual([18, 11, 1, 0]);
  });

  test("a high limit does not flood a Duel deck, and the setting lowers every limit", () => {
    const cards = cardsWith([99, 1, 0], 30);
    expect(mostHeld(duel, createRules(duel, { cards })).slice(0, 4)).toEqual([2, 1, 0, 2]);
    expect(mostHeld(duel, createRules(duel, { cards, settings: { copies: 1 } })).slice(0, 4)).toEqual([1, 1, 0, 1]);
  });

  test("a cut Clash card is never dealt, and the others are still single", () => {
    expect(mostHeld(clash, createRules(clash, { cards: cardsWith([0, 3], 8) })).slice(0, 3)).toEqual([0, 1, 1]);
  });

  test("in a game whose dealer does not know of them", () => {
    const game = own();
    const rules = createRules(game, { cards: cardsWith([0, 1, 2, null]) });
    expect(mostHeld(game, rules)).toEqual([0, 1, 2, 4]);
    expect(decksOf(game, rules).every((deck) => deck.length === 4)).toBe(true);
  });

  test("unless the game has its own meaning for the word", () => {
    const game = own([{ key: "copies", kind: "number", min: 0, max: 9 }]);
    expect(mostHeld(game, createRules(game, { cards: cardsWith([0, 1]) }))).toEqual([4, 4]);
  });

  test("too few copies are bad input", () => {
    const few = { cards: cardsWith([1, 2, 0]) };
    expect(() => decksOf(duel, createRules(duel, few))).toThrow("2 cards with 3 copies in all, by the sheet, cannot");
    expect(() => decksOf(own(), createRules(own(), few))).toThrow("cannot fill a deck within their copies");
  });
});

test("an undealt card is in no random deck, but may be in a chosen one", () => {
  const rules = { ...createRules(duel, { cards: cardsWith([], 3), settings: { deckSize: 4 } }), undealt: [1] };
  expect(mostHeld(duel, rules)).toEqual([4, 0, 4]);
  expect(createDeck(duel, rules, ["c1", "c1", "c0", "c2"])).toEqual([1, 1, 0, 2]);
});

test("a chosen deck keeps to the copies too", () => {
  const rules = createRules(duel, { cards: cardsWith([2, 0, null]), settings: { deckSize: 4 } });
  expect(createDeck(duel, rules, ["c0", "c0", "c2", "c2"])).toHaveLength(4);
  expect(() => createDeck(duel, rules, ["c0", "c0", "c0", "c2"])).toThrow('A deck may hold 2 of "c0", not 3.');
  expect(() => createDeck(duel, rules, ["c1", "c2", "c2", "c2"])).toThrow('"c1" is cut from the set');
});
