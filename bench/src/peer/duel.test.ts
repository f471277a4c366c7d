import { createRules, deal, duel, findBot, playOut, Seed } from "@deckwright/engine";
import { expect, test } from "vitest";
import { PLAIN_CREATURES } from "../plain-creatures.ts";
import { playPeerDuel } from "./duel.ts";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test("the peer plays the same game: its matches are as long as ours", () => {
  const rules = createRules(duel, { cards: PLAIN_CREATURES });
  const bot = findBot(duel, "random");
  const ours = Array.from({ length: 5000 }, (_, index) => {
    const setup = deal(duel, rules, Seed.from("1").child(index));
    return playOut(duel, setup, duel.start(setup), [bot, bot]).length;
  });
  const theirs = Array.from({ length: 100 }, (_, index) => playPeerDuel(index).turns);
  const deviation = Math.sqrt(mean(ours.map((turns) => turns * turns)) - mean(ours) ** 2);
  expect(Math.abs(mean(theirs) - mean(ours))).toBeLessThan((3 * deviation) / Math.sqrt(theirs.length));
});
