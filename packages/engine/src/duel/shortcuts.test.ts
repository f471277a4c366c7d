import { randomRules } from "@deckwright/testing/games/duel";
import { expect, test } from "vitest";
import { type Bot, createRules, deal, findBot, playOut, Seed, Stream } from "../core/index.ts";
import { END_TURN, HOLD, NO_TARGET, playAction } from "./actions.ts";
import { duel } from "./game.ts";

const SEEDS = Array.from({ length: 60 }, (_, index) => Seed.from("shortcuts").child(index));
const random = findBot(duel, "random");

function hashAfter(rules, seed: Seed, bot: Bot) {
  const setup = deal(duel, rules, seed);
  const match = duel.start(setup);
  playOut(duel, setup, match, Array(rules.players).fill(bot));
  return match.hash();
}

test("random plays as a bot that picks from the list does", () => {
  const lister: Bot = { name: "lister", choose: ({ actions, random }) => random.pick(actions) };
  for (const seed of SEEDS) {
    const rules = randomRules(seed.stream(Stream.bot, 9));
    expect(hashAfter(rules, seed, random)).toBe(hashAfter(rules, seed, lister));
  }
});

test("with plain creatures, the plays are the cards that mana covers, while there is room", () => {
  const cards = Array.from({ length: 8 }, (_, cost) => ({ id: `c${cost}`, cost, attack: 1, health: 3 }));
  const rules = createRules(duel, { cards, settings: { boardLimit: 2 } });
  const found: string[] = [];
  const wanted: string[] = [];
  const choose = ({ actions, view: { hand, players }, seat, random }) => {
    if (actions[0] !== HOLD) {
      const { mana, board } = players[seat];
      const plays = hand.flatMap((card, slot) => (card <= mana && board.length < 2 ? playAction(slot, NO_TARGET) : []));
      found.push(`${actions}`);
      wanted.push(`${[END_TURN, ...plays]}`);
    }
    return random.pick(actions);
  };
  for (const seed of SEEDS) hashAfter(rules, seed, { name: "spy", choose });
  expect(new Set(found).size).toBeGreaterThan(20);
  expect(found).toEqual(wanted);
});
