import { fishClaims } from "@deckwright/testing/games/fish";
import { times } from "@deckwright/testing/times";
import { expect, it } from "vitest";
import { snapshot } from "../core/act.ts";
import { deal } from "../core/deal.ts";
import { findBot } from "../core/find-bot.ts";
import { decisionsFor, playOut } from "../core/play-out.ts";
import { Seed, Stream } from "../core/random.ts";
import { createRules } from "../core/rules.ts";
import { fish } from "./game.ts";
import { scene } from "./testing/scene.ts";

/** Plays 2 to 6 seats with 1 to 3 chances and the odd resignation. `claims` must all hold after every step. */
function expectAlways(name, count, claims) {
  for (let index = 0; index < count; index++) {
    const seed = Seed.from(name).child(index);
    const random = seed.stream(Stream.bot, 9);
    const rules = createRules(fish, { players: 2 + (index % 5), settings: { chances: 1 + (index % 3) } });
    const setup = deal(fish, rules, seed);
    const match = fish.start(setup);
    const decisions = decisionsFor(fish, setup, match);
    while (match.result() === null) {
      const seat = match.turn();
      if (random.below(150) === 0) match.resign(random.below(rules.players));
      else match.apply(seat, findBot(fish, (seat + index) % 2 === 0 ? "random" : "greedy").choose(decisions[seat]));
      const failed = Object.entries(claims(match, rules, random)).filter(([, holds]) => !holds);
      if (failed.length > 0) expect(failed, `match ${index}`).toEqual([]);
    }
  }
}

it("the 52 cards are conserved, books are laid, and what the table knows is true", () => {
  expectAlways("sound", 100, fishClaims);
});

it("a guess is a sound match that gives back the view it came from", () => {
  expectAlways("guesses", 40, (match, rules, random) => {
    const viewer = random.pick([null, ...times(rules.players, (seat) => seat)]);
    const guessed = fish.guess(snapshot(match.view(viewer)), rules, random);
    return {
      ...fishClaims(guessed),
      sameView: JSON.stringify(guessed.view(viewer)) === JSON.stringify(match.view(viewer)),
    };
  });
});

it("guesses keep to what asks have shown, and vary in the rest", () => {
  const { ask, match, rules } = scene(["A 5", "2 3 4"], { top: "9", chances: 1 });
  ask("A", 1);
  const random = Seed.from("vary").stream(Stream.bot);
  const hands = (viewer) => times(200, () => fish.guess(match.view(viewer), rules, random).view(1 - viewer).held);
  const ranksSeen = (all) => times(13, (rank) => rank).filter((rank) => all.some((held) => held[rank] > 0));
  expect(hands(1).every(([aces]) => aces > 0)).toBe(true);
  expect(ranksSeen(hands(0))).toEqual(times(12, (rank) => rank + 1));
});

it("with one chance, two random bots ask 55.5 times a game, as in OpenSpiel's go_fish", () => {
  const rules = createRules(fish, { settings: { chances: 1 } });
  const bot = findBot(fish, "random");
  const lengths = times(5000, (index) => {
    const setup = deal(fish, rules, Seed.from("asks").child(index));
    return playOut(fish, setup, fish.start(setup), [bot, bot]).length;
  });
  expect(Math.abs(lengths.reduce((sum, asks) => sum + asks) / lengths.length - 55.5)).toBeLessThan(0.3);
});
