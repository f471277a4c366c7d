import { expect, test } from "vitest";
import { layAction } from "../clash/actions.ts";
import { clash } from "../clash/game.ts";
import { scene } from "../clash/testing/scene.ts";
import { type Bot, deal, findBot, type Game, playOut, Seed } from "./index.ts";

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
