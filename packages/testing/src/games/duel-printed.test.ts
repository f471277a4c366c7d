import { checkGame, createRules, duel, readSet } from "@deckwright/engine";
import { expect, test } from "vitest";
import { PRINTED_SET } from "./duel-printed.ts";

test("the printed set is played in full", () => {
  expect(readSet(createRules(duel, { cards: PRINTED_SET }).cards).flatMap(({ unread }) => unread)).toEqual([]);
});

test.each([
  ["fixed", 2],
  ["free", 3],
])("secrets, costs in hand, weapons and auras keep the contract: %s phases, %i players", (phases, players) => {
  const settings = { phases, health: 6, deckSize: 10, startMana: 3, boardLimit: 3, laterSeatCoins: 1 };
  const { checks } = checkGame(duel, { cards: PRINTED_SET, settings, players, games: 3 });
  expect(checks.filter(({ status }) => status !== "passed")).toEqual([]);
});
