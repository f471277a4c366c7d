import { clash, createRules, deal, findBot, playOut, Seed } from "@deckwright/engine";
import { builtInCards } from "@deckwright/sheets";
import { expect, test } from "vitest";
import { botStepper } from "./bot-stepper.ts";

test.each(["greedy", "random"])("greedy against %s, tick by tick, is the match of a batch", (name) => {
  const setup = deal(clash, createRules(clash, { cards: builtInCards(clash) }), Seed.from(name));
  const bots = [findBot(clash, "greedy"), findBot(clash, name)];
  const [whole, stepped] = [clash.start(setup), clash.start(setup)];
  playOut(clash, setup, whole, bots);
  const step = botStepper(clash, setup, stepped, bots);
  while (stepped.result() === null) step();
  expect(stepped.hash()).toBe(whole.hash());
});
