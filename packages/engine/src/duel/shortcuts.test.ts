import { randomRules } from "@deckwright/testing/games/duel";
import { expect, test } from "vitest";
import { type Bot, createRules, deal, findBot, playOut, Seed, Stream } from "../core/index.ts";
import { END_TURN, HOLD, NO_TARGET, playAction } from "./actions.ts";
import { Scratch } from "./bots/scratch.ts";
import { duel } from "./game.ts";
import { DuelMatch } from "./match.ts";
import { rulesOf } from "./testing/scene.ts";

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

test("a bot's trials, which look only for what the table listens for, miss no ability that comes later", () => {
  const rules = rulesOf(
    [
      "1: 1/2 » Your other creatures have +1/+1.",
      "1: 2/2 » Whenever this is damaged, draw a card.",
      "1: 1/1 » Spell damage +1.",
      "1: » Deal 1 damage to all creatures.",
      '1: » Give a creature "At the end of your turn, gain +1/+1."',
      "1: » Secret: When an enemy creature attacks, destroy it.",
      "1: » Put a random creature from your graveyard into play.",
      "1: » Equip a Pick.",
      { id: "Pick", type: "weapon token", attack: 1, health: 9, text: "Your spells cost (1) less." },
    ],
    { phases: "free", startMana: 3 },
  );
  expect(duel.cards.readings(rules.cards).flatMap(({ unread }) => unread)).toEqual([]);
  const [narrow, wide] = [new Scratch(rules), new Scratch(rules)];
  const found: number[][] = [[], []];
  const choose = ({ view, actions, random }) => {
    narrow.show(view);
    wide.show(view).heard = -1;
    for (let depth = 0; depth < 4 && wide.at(depth).outcome === null; depth++) {
      const action = random.pick(new DuelMatch(wide.at(depth)).actions(wide.at(depth).turn));
      for (const [at, scratch] of [narrow, wide].entries()) found[at].push(scratch.try(depth, action).hash());
    }
    return random.pick(actions);
  };
  for (const seed of SEEDS.slice(0, 30)) hashAfter(rules, seed, { name: "spy", choose });
  expect(found[0]).toEqual(found[1]);
});
