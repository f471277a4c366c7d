import { times } from "@deckwright/testing/times";
import { expect, it } from "vitest";
import { LiveDecision } from "../../core/bot.ts";
import { deal } from "../../core/deal.ts";
import { findBot } from "../../core/find-bot.ts";
import { playOut } from "../../core/play-out.ts";
import { Seed, Stream } from "../../core/random.ts";
import { createRules } from "../../core/rules.ts";
import { fish } from "../game.ts";
import { askFor, scene } from "../testing/scene.ts";
import { greedyBot } from "./greedy.ts";

const choice = ({ rules, match }) =>
  greedyBot.choose(new LiveDecision(fish, rules, match, match.turn(), Seed.from("bot").stream(Stream.bot)));

/** Seat 0 misses twice, and so shows the table an ace. Seat 1 is to ask. */
function aceShown(hand) {
  const shown = scene(["A 2 3", hand, "4 6"], { top: "9 10 J" });
  shown.ask("A", 2);
  shown.ask("A", 2);
  return shown;
}

it("takes a sure book at once", () => {
  expect(choice(aceShown("A A A 5"))).toBe(askFor("A", 0));
});

it("leaves other sure cards for its last chance", () => {
  const waiting = aceShown("A 5");
  expect(choice(waiting)).not.toBe(askFor("A", 0));
  waiting.ask("5", 2);
  expect(choice(waiting)).toBe(askFor("A", 0));
});

it("does not ask again for what a player has just denied", () => {
  const denied = scene(["A A 5", "2 3"], { top: "5" });
  denied.ask("A", 1);
  expect(choice(denied)).toBe(askFor("5", 1));
});

it("beats random in at least 70% of two-player games", () => {
  const rules = createRules(fish);
  const wins = times(6000, (index) => {
    const setup = deal(fish, rules, Seed.from("ladder").child(index));
    const bots = times(2, (seat) => findBot(fish, seat === index % 2 ? "greedy" : "random"));
    return playOut(fish, setup, fish.start(setup), bots).winners.includes(index % 2);
  });
  expect(wins.filter(Boolean).length / wins.length).toBeGreaterThanOrEqual(0.7);
});
