import { createRules, deal, findBot, findGame, playOut, Seed } from "@deckwright/engine";
import { describe, expect, it } from "vitest";
import { frozenCards } from "./goldens.ts";

// playOut throws on an illegal action, so every match here is a legal one.
describe.each([
  { name: "duel", search: "search:8", matches: 8, wins: 7, settings: {} },
  { name: "clash", search: "search:4", matches: 8, wins: 7, settings: { matchSeconds: 40, overtimeSeconds: 0 } },
])("$search in $name", ({ name, search, matches, wins, settings }) => {
  const game = findGame(name);
  const rules = createRules(game, { cards: frozenCards(name), settings });

  function play(index, bot = search) {
    const seat = index % 2;
    const setup = deal(game, rules, Seed.from("search").child(index));
    const match = game.start(setup);
    const bots = [0, 1].map((other) => findBot(game, other === seat ? bot : "random"));
    return { won: playOut(game, setup, match, bots).winners.join() === `${seat}`, hash: match.hash() };
  }

  it("beats random from either seat", () => {
    const won = Array.from({ length: matches }, (_, index) => play(index)).filter(({ won }) => won);
    expect(won.length).toBeGreaterThanOrEqual(wins);
  });

  it("repeats its play, which is not merely greedy's", () => {
    const hashes = (bot) => [0, 1].map((index) => play(index, bot).hash);
    const first = hashes(search);
    expect(hashes(search)).toEqual(first);
    expect(hashes("greedy")).not.toEqual(first);
  });
});
