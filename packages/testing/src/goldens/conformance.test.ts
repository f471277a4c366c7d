import { checkGame, createRules, deal, games, Seed, snapshot } from "@deckwright/engine";
import { builtInCards } from "@deckwright/sheets";
import { describe, expect, it } from "vitest";
import { frozenCards } from "./goldens.ts";

const unpassed = ({ checks }) => checks.filter(({ status }) => status !== "passed");

describe.each(games)("$name", (game) => {
  it("passes every check with its built-in cards", () => {
    expect(unpassed(checkGame(game, { cards: builtInCards(game), games: 1 }))).toEqual([]);
  });

  // This needs no guess, so it would show a leak that the view and the guess share.
  it("opens the same for a seat whatever the others hold", () => {
    const rules = createRules(game, { cards: builtInCards(game) });
    const start = (seed, decks) => game.start(deal(game, rules, Seed.from(seed), decks));
    const [one, other] = [start("a"), start("b")];
    expect(one.hash()).not.toBe(other.hash());
    expect(snapshot(one.view(null))).toEqual(snapshot(other.view(null)));
    if (game.cards === undefined) return;
    const swapped = start("a", [null, deal(game, rules, Seed.from("b")).decks[1]]);
    expect(snapshot(swapped.view(1))).not.toEqual(snapshot(one.view(1)));
    expect(snapshot(swapped.view(0))).toEqual(snapshot(one.view(0)));
  });
});

it("Clash passes every check with random draws and a mirror in each deck", () => {
  const settings = { draw: "random", matchSeconds: 30, overtimeSeconds: 5 };
  expect(unpassed(checkGame(games[0], { cards: frozenCards("clash"), settings, games: 1 }))).toEqual([]);
});
