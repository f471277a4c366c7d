import { failed } from "@deckwright/testing/claims";
import { duelFaults, randomRules } from "@deckwright/testing/games/duel";
import { times } from "@deckwright/testing/times";
import { expect, it } from "vitest";
import { deal } from "../core/deal.ts";
import { findBot } from "../core/find-bot.ts";
import { decisionsFor } from "../core/play-out.ts";
import { Seed, Stream } from "../core/random.ts";
import { attackAction, creatureTarget, END_TURN, HOLD, NO_TARGET, playAction, playerTarget } from "./actions.ts";
import { duel } from "./game.ts";

/** Plays matches on random sets, with random and greedy in turn. `faults` lists what is wrong after each action. */
function expectAlways(name, count, faults) {
  for (let index = 0; index < count; index++) {
    const seed = Seed.from(name).child(index);
    const setup = deal(duel, randomRules(seed.stream(Stream.bot, 9)), seed);
    const match = duel.start(setup);
    const decisions = decisionsFor(duel, setup, match);
    const look = faults(match, setup);
    for (let step = 0; match.result() === null; step++) {
      const seat = match.turn();
      const action = findBot(duel, (seat + index) % 2 === 0 ? "random" : "greedy").choose(decisions[seat]);
      const refusal = match.check(seat, action);
      if (refusal === null) match.apply(seat, action);
      const found = refusal === null ? look(seat, action) : [refusal.message];
      if (step >= duel.maxSteps(setup.rules)) found.push("past its bound");
      if (found.length > 0) expect(found, `match ${index}, step ${step}`).toEqual([]);
    }
  }
}

it("every card is in exactly one place, and all stays within its limits", () => {
  expectAlways("places", 150, (match, setup) => () => duelFaults(match, setup));
});

it("actions lists just what check allows", () => {
  const targets = [
    NO_TARGET,
    ...times(7, playerTarget),
    ...times(6, (seat) => times(6, (place) => creatureTarget(seat, place))).flat(),
  ];
  const plays = times(7, (slot) => targets.map((target) => playAction(slot, target))).flat();
  const all = [END_TURN, HOLD, 2, ...targets.map((target) => attackAction(target)), ...plays].sort((a, b) => a - b);
  expectAlways("actions", 50, (match) => () => {
    const seat = match.turn();
    const allowed = all.filter((action) => match.check(seat, action) === null);
    return failed({ same: `${allowed}` === `${match.actions(seat).sort((a, b) => a - b)}` });
  });
});

it("an unwatched copy keeps in step with a watched match", () => {
  expectAlways("copies", 80, (match) => {
    let copy = match.copy();
    match.events.watch(() => {});
    return (seat, action) => {
      copy.apply(seat, action);
      const same = copy.hash() === match.hash();
      copy = copy.copy();
      return failed({ same });
    };
  });
});
