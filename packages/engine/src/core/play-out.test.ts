import { expect, test } from "vitest";
import { layAction } from "../clash/actions.ts";
import { clash } from "../clash/game.ts";
import { scene } from "../clash/testing/scene.ts";
import { highCard } from "../conformance/testing/high-card.ts";
import { type Bot, BotSeats, createRules, deal, findBot, type Game, playOut, Seed, Table } from "./index.ts";

const { rules } = scene([], { matchSeconds: 10, overtimeSeconds: 0 });

function play(bot: Bot, seed = "1", game: Game = clash) {
  const setup = deal(game, rules, Seed.from(seed));
  const match = game.start(setup);
  return { ...playOut(game, setup, match, [bot, bot]), hash: match.hash() };
}

test("a match follows from its seed", () => {
  const bot = findBot(clash, "random");
  expect(play(bot)).toEqual(play(bot));
  expect(play(bot, "2").hash).not.toBe(play(bot).hash);
});

test("bots are asked every ten ticks, and neither sees the other's play of that tick", () => {
  const seen: number[][] = [];
  const choose = ({ view, seat }) => {
    seen.push([view.tick, view.sides[1 - seat].units.length]);
    return layAction(0, 9, seat === 0 ? 10 : 21);
  };
  play({ name: "spy", choose });
  expect(seen.slice(0, 4).join(" ")).toBe("0,3 0,3 10,4 10,4");
});

test("a fault names the bot, or the bound that the game broke", () => {
  expect(() => play({ name: "wild", choose: () => -1 })).toThrow('"wild" chose the illegal action "-1"');
  expect(() => play({ name: "frail", choose: () => JSON.parse("{") })).toThrow('The bot "frail" threw');
  expect(() => play(findBot(clash, "idle"), "1", { ...clash, maxSteps: () => 199 })).toThrow("bound of 199 steps");
  expect(() => findBot(clash, "randm")).toThrow('Did you mean "random"?');
});

test.each([
  ["a turn that is no seat", { turn: () => 2 }, "turn() gives 2, which is not a seat"],
  ["a turn with no action", { actions: () => [] }, "Seat 0 must act, but has no action"],
])("%s is blamed on the game, in a batch and at a table", (_, methods, message) => {
  const game = highCard();
  const faulty = { ...game, start: (setup) => Object.assign(game.start(setup), methods) };
  const table = new Table(faulty, { rules: createRules(faulty, {}), seed: "1" });
  const bots = Array(2).fill(findBot(faulty, "random"));
  expect(() => playOut(faulty, table.setup, table.match, bots)).toThrow(message);
  expect(() => new BotSeats(table, bots).playOut()).toThrow(message);
});

test.each([{ winner: 1 }, { winners: 1 }, undefined])("the result %j is refused in words", (result) => {
  const table = new Table(clash, { rules, seed: "1" });
  Object.assign(table.match, { result: () => result });
  expect(() => table.result()).toThrow("result must return null, or { winners, length }");
});
