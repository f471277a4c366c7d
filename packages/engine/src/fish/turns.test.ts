import { expect, it } from "vitest";
import { act } from "../core/act.ts";
import { deal } from "../core/deal.ts";
import { Seed } from "../core/random.ts";
import { createRules } from "../core/rules.ts";
import { fish } from "./game.ts";
import { askFor, scene } from "./testing/scene.ts";

it.each([
  [2, 7, 38],
  [3, 5, 37],
  [6, 5, 22],
])("%i players get %i cards each, which leaves %i", (players, size, stock) => {
  const table = fish.start(deal(fish, createRules(fish, { players }), Seed.from("deal"))).view(null);
  expect(table.players.map(({ handSize }) => handSize)).toEqual(Array(players).fill(size));
  expect(table).toMatchObject({ stockSize: stock, turn: 0, chancesLeft: 2, hand: null });
});

it("a hit takes every card of the rank, and spends no chance", () => {
  const { ask, hand, table } = scene(["A 2", "A A 3"]);
  ask("A", 1);
  expect([hand(0), hand(1)]).toEqual(["A A A 2", "3"]);
  expect(table).toMatchObject({ turn: 0, chancesLeft: 2, stockSize: 47 });
});

it("each miss draws a card, and the second passes the turn to the next seat", () => {
  const { ask, hand, table } = scene(["A", "2", "3"], { top: "5 6" });
  ask("A", 2);
  expect([hand(0), table.turn, table.chancesLeft]).toEqual(["A 5", 0, 1]);
  ask("5", 2);
  expect([hand(0), table.turn, table.chancesLeft]).toEqual(["A 5 6", 1, 2]);
});

it("with one chance, the first miss ends the turn", () => {
  const { ask, table } = scene(["A", "2"], { chances: 1 });
  ask("A", 1);
  expect(table.turn).toBe(1);
});

it("fishing the asked rank keeps the chance, and fishing another rank in hand does not", () => {
  const { ask, table } = scene(["A 5", "2"], { top: "A 5" });
  ask("A", 1);
  expect(table.chancesLeft).toBe(2);
  ask("A", 1);
  expect(table.chancesLeft).toBe(1);
  expect(table.asks.map(({ lucky }) => lucky)).toEqual([true, false]);
});

it("a miss with no stock draws nothing and spends a chance", () => {
  const { ask, hand, table } = scene(["A", "2", "3"], { restTo: 2 });
  ask("A", 1);
  expect([hand(0), table.chancesLeft]).toEqual(["A", 1]);
});

it.each([
  ["dealt", ["A A A A 5", "2"], "", null],
  ["handed over", ["A A 5", "A A 2"], "", "A"],
  ["fished as asked", ["A A A 5", "2"], "A", "A"],
  ["fished by chance", ["A A A 5", "2"], "A", "5"],
])("a book that is %s is laid down at once", (_, hands, top, rank) => {
  const { ask, hand, table } = scene(hands, { top });
  if (rank !== null) ask(rank, 1);
  expect([hand(0), table.players[0].books]).toEqual(["5", [0]]);
});

it("a hand emptied in mid-turn draws one, and asks on", () => {
  const { ask, hand, table } = scene(["A A A", "A 2"], { top: "9" });
  ask("A", 1);
  expect([hand(0), table.turn, table.chancesLeft]).toEqual(["9", 0, 2]);
});

it("with no cards and no stock, a player passes", () => {
  const { ask, table } = scene(["A A A", "A 2", "2"], { restTo: 2 });
  ask("A", 1);
  expect(table.turn).toBe(1);
});

it("with nobody to ask, a player draws one and passes; the empty hand then draws on its own turn", () => {
  const { ask, hand, table } = scene(["A", "A"], { top: "8 9" });
  ask("A", 1);
  expect([hand(0), hand(1), table.turn]).toEqual(["A A 8", "9", 1]);
});

it("an empty hand with nobody to ask draws for each reason", () => {
  const { ask, hand, table } = scene(["A A A", "A"], { top: "7 8 9" });
  ask("A", 1);
  expect([hand(0), hand(1), table.turn]).toEqual(["7 8", "9", 1]);
});

it("the thirteenth book ends the match, and most books wins, whoever laid it", () => {
  const { ask, match } = scene(["A A", "A A"], { restTo: 1 });
  expect(match.result()).toBeNull();
  ask("A", 1);
  expect(match.result()).toEqual({ winners: [1], length: 1, ending: "books" });
  expect(match.check(0, askFor("A", 1)).code).toBe("MATCH_OVER");
});

it("maxAsks ends the match, and a tie is shared", () => {
  const { ask, match } = scene(["A A A A 4", "2", "3 3 3 3 5"], { maxAsks: 1 });
  ask("4", 1);
  expect(match.result()).toEqual({ winners: [0, 2], length: 1, ending: "maxAsks" });
});

it("a resigner's hand joins the stock, and their books cannot win", () => {
  const { match, table } = scene(["A A A A 4 5", "2", "3"]);
  match.resign(0);
  expect([table.turn, table.stockSize, match.result()]).toEqual([1, 46, null]);
  match.resign(1);
  expect(match.result()).toMatchObject({ winners: [2], ending: "resigned" });
});

it("the actions are each pair of a distinct rank in hand and another player with cards", () => {
  const { match } = scene(["A A 7", "2", "", "3"]);
  expect(match.actions(0)).toEqual([askFor("A", 1), askFor("A", 3), askFor("7", 1), askFor("7", 3)]);
  expect(match.actions(1)).toEqual([]);
});

it.each([
  ["out of turn", 1, askFor("2", 0), "NOT_YOUR_TURN", /turn/],
  ["of oneself", 0, askFor("A", 0), "ILLEGAL_ACTION", /yourself/],
  ["of an empty hand", 0, askFor("A", 2), "ILLEGAL_ACTION", /no cards/],
  ["of an empty seat", 0, askFor("A", 3), "ILLEGAL_ACTION", /no such/],
  ["for a rank not held", 0, askFor("2", 1), "ILLEGAL_ACTION", /rank that you hold/],
])("an ask %s is refused, and changes nothing", (_, seat, action, code, message) => {
  const { match } = scene(["A", "2", ""]);
  const before = match.hash();
  expect(act(match, seat, action)).toMatchObject({ code, message: expect.stringMatching(message) });
  expect(match.hash()).toBe(before);
});

it("all hear an ask and its answer, but only the asker sees the card drawn", () => {
  const { ask, match } = scene(["A", "2"]);
  const heard = [[], []];
  for (const viewer of [0, 1]) match.events.watch(({ type }) => heard[viewer].push(type), { viewer });
  ask("A", 1);
  expect(heard[0]).toEqual(["asked", "goFish", "drew", "got", "missed"]);
  expect(heard[1]).toEqual(["asked", "goFish", "drew", "missed"]);
});
