import { expectEven } from "@deckwright/testing/evenness";
import { times } from "@deckwright/testing/times";
import { expect, test } from "vitest";
import { clash } from "../clash/game.ts";
import { troop } from "../clash/testing/scene.ts";
import { createRules, deal, Pool, Seed, Stream } from "./index.ts";

const ids = (count: number) => times(count, (i) => `c${i}`);
const seed = (i: number) => Seed.from("deal").child(i);

function draws(names: string[], count: number, deals: number, copies = 1): string[][] {
  const set = names.map((id) => ({ id, name: id, type: "troop", cost: 1, attack: 1, health: 1 }));
  const pool = new Pool(set, [...set.keys()], copies);
  return times(deals, (i) => pool.draw(seed(i).stream(Stream.deal), count).map((card) => names[card]));
}

test("every ordered choice from a pool is as likely", () => {
  expectEven(draws(ids(6), 3, 24_000).map(String), 120);
});

test("a pool holds each card as often as asked", () => {
  expect(draws(ids(2), 9, 1, 2)[0].sort()).toEqual(["c0", "c0", "c1", "c1"]);
});

test("a few cards of a large pool are the first of its whole order", () => {
  const whole = draws(ids(300), 300, 500);
  for (const count of [1, 4, 30]) expect(draws(ids(300), count, 500)).toEqual(whole.map((all) => all.slice(0, count)));
});

test("reordering rows changes no deck, and a new row only pushes one card out", () => {
  const before = draws(ids(20), 8, 300);
  expect(draws(ids(20).reverse(), 8, 300)).toEqual(before);
  const kept = draws(["new", ...ids(20)], 8, 300).map((deck) => deck.filter((id) => id !== "new"));
  expect(kept).toEqual(before.map((deck, i) => deck.slice(0, kept[i].length)));
  expect(new Set(kept.map((deck) => deck.length))).toEqual(new Set([7, 8]));
});

const mirrors = ["m0", "m1", "m2"].map((id) => ({ id, type: "mirror" }));
const rulesOf = (troops: number) => createRules(clash, { cards: [...mirrors, ...ids(troops).map((id) => troop(id))] });

test("a random Clash deck is 8 different cards, with one mirror at most and no tower", () => {
  const rules = rulesOf(9);
  for (const deck of times(100, (i) => deal(clash, rules, seed(i)).decks).flat()) {
    expect(new Set(deck.filter((card) => card < 12)).size).toBe(8);
    expect(deck.filter((card) => card < 3).length).toBeLessThan(2);
  }
  expect(() => deal(clash, rulesOf(6), seed(0))).toThrow("only 7, counting its mirrors as one. Add 1 more.");
});

test("giving one seat a deck leaves the other's as it was", () => {
  const given = [2, 3, 4, 5, 6, 7, 8, 9];
  const [, second] = deal(clash, rulesOf(20), seed(0)).decks;
  expect(deal(clash, rulesOf(20), seed(0), [given, null]).decks).toEqual([given, second]);
});
