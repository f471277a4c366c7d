import { clash, createRules, duel, parseReplay } from "@deckwright/engine";
import { builtInCards } from "@deckwright/sheets";
import { expect, test } from "vitest";
import { plainWords } from "./plain-words.ts";

function refusalOf(work, game?) {
  try {
    work();
  } catch (error) {
    return plainWords(error.message, game);
  }
}

test.each([
  [clash, { startElixir: 11 }, "“Starting elixir” (11) cannot be above “Maximum elixir” (10). Set it to 10 or less."],
  [duel, { openingHand: 12 }, "An opening hand of 12 cards needs a larger “Hand limit” than 10."],
  [duel, { health: "handLimit" }, 'The setting “Health” must be a whole number from 1 to 1000, not "handLimit".'],
  [
    duel,
    { laterSeatCoins: 7 },
    "An opening hand of 4 cards and “Later seat coins” at 7 need a larger “Hand limit” than 10.",
  ],
])("a refusal of settings names no key (%#)", (game, settings, words) => {
  expect(refusalOf(() => createRules(game, { settings, cards: builtInCards(game) }), game)).toBe(words);
});

test("advice about flags is left out", () => {
  expect(refusalOf(() => parseReplay("ID,M"))).toBe("This is not a Deckwright replay.");
});
