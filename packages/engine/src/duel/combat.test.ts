import { describe, expect, it } from "vitest";
import { attackAction, END_TURN, HOLD } from "./actions.ts";
import { at, fight, holding, player, scene } from "./testing/scene.ts";

// The attacker's owner starts on 10 health, and the defender's on 15.
it.each([
  ["damage stays", "2/5", "3/4", ["2/2"], ["3/2"], [10, 15]],
  ["both strike at once", "3/2", "2/3", [], [], [10, 15]],
  ["spare damage is lost", "9/2", "0/1", ["9/2"], [], [10, 15]],
  ["ward ignores a blow", "5/5", "1/1 ward", ["5/4"], ["1/1"], [10, 15]],
  ["ward covers an attacker", "1/1 ward", "5/5", ["1/1"], ["5/4"], [10, 15]],
  ["ward outlasts 0 damage", "1/1 ward", "0/5", ["1/1 ward"], ["0/4"], [10, 15]],
  ["lethal attacks", "1/5 lethal", "1/9", ["1/4 lethal"], [], [10, 15]],
  ["lethal defends, even as it dies", "1/9", "1/1 lethal", [], [], [10, 15]],
  ["lethal needs damage", "1/1", "0/5 lethal", ["1/1"], ["0/4 lethal"], [10, 15]],
  ["ward stops a defender's lethal", "1/1 ward", "1/5 lethal", ["1/1"], ["1/4 lethal"], [10, 15]],
  ["drain heals by the whole attack, even as it dies", "4/1 drain", "1/1", [], [], [14, 15]],
  ["drain stops at the starting health", "9/9 drain", "0/1", ["9/9 drain"], [], [15, 15]],
  ["drain does nothing in defence", "1/9", "3/9 drain", ["1/6"], ["3/8 drain"], [10, 15]],
  ["breakthrough passes on the rest", "6/1 breakthrough", "1/2", [], [], [10, 11]],
  ["breakthrough needs a rest", "2/9 breakthrough", "0/5", ["2/9 breakthrough"], ["0/3"], [10, 15]],
  ["breakthrough does nothing in defence", "1/1", "6/6 breakthrough", [], ["6/5 breakthrough"], [10, 15]],
  ["lethal adds nothing to breakthrough", "3/1 lethal, breakthrough", "1/5", [], [], [10, 15]],
  ["ward stops all three", "5/1 lethal, drain, breakthrough", "1/1 ward", [], ["1/1"], [10, 15]],
  ["without ward all three work", "5/1 lethal, drain, breakthrough", "1/1", [], [], [15, 11]],
])("%s", (_name, attacker, defender, mine, theirs, healths) => {
  const table = fight([attacker], [defender], 10).attack(at(1, 0));
  expect([table.board(0), table.board(1), table.healths()]).toEqual([mine, theirs, healths]);
});

it("a player loses the attack, whatever its keywords, and drain heals", () => {
  expect(fight(["3/1 lethal, drain, breakthrough"], ["9/9"], 10).attack(player(1)).healths()).toEqual([13, 12]);
});

it("the dead go to their owners' graveyards, and the next creature attacks", () => {
  const table = fight(["3/2", "1/7"], ["2/3"]).attack(at(1, 0));
  expect([table.graveyard(0), table.graveyard(1)]).toEqual([["3/2"], ["2/3"]]);
  expect(table.attack(player(1)).healths()).toEqual([15, 14]);
});

it("breakthrough counts the health that is left", () => {
  expect(fight(["3/9", "4/9 trample"], ["0/4"]).attack(at(1, 0)).attack(at(1, 0)).healths()).toEqual([15, 12]);
});

describe("guard", () => {
  it("draws all attacks until it dies", () => {
    const table = fight(["2/2", "2/2"], ["1/1", "0/2 guard"]);
    expect(table.actions()).toEqual([HOLD, attackAction(at(1, 1))]);
    expect(table.attack(at(1, 1)).actions()).toEqual([HOLD, attackAction(player(1)), attackAction(at(1, 0))]);
  });

  it("covers its own side only", () => {
    const table = scene([{ board: ["2/2"] }, { board: ["0/2 guard"] }, {}], { attacking: true });
    expect(table.actions()).toEqual([HOLD, attackAction(at(1, 0)), attackAction(player(2))]);
  });

  it("does not stop effects", () => {
    expect(holding("| damage 2 any", [], ["0/2 guard"]).play(player(1)).healths()).toEqual([15, 13]);
  });
});

describe("charge", () => {
  it("attacks once, after its effects, and play then goes on", () => {
    const table = holding("2/1 charge | destroy enemy; buff +1/+0 self", [], ["0/9 guard"]).play(at(1, 0));
    expect(table.view).toMatchObject({ phase: "play", attacker: 0 });
    expect(table.attack(player(1)).healths()).toEqual([15, 12]);
    expect(table.actions()).toEqual([END_TURN]);
  });

  it("is spent by holding", () => {
    expect(holding("2/1 charge").play().hold().actions()).toEqual([END_TURN]);
  });

  it("is passed over with no attack, or when its own effect removes it", () => {
    expect(holding("0/1 charge").play().actions()).toEqual([END_TURN]);
    expect(holding("2/1 charge | remove charge self").play().actions()).toEqual([END_TURN]);
  });

  it("readies a creature of this turn when granted, but only for one attack", () => {
    const table = scene([{ hand: ["4/4", "| grant charge friend", "| grant charge friend"] }, {}]);
    expect(table.play().play(at(0, 0)).attack(player(1)).healths()).toEqual([15, 11]);
    expect(table.play(at(0, 0)).actions()).toEqual([END_TURN]);
  });

  it("does not ready an older creature", () => {
    expect(holding("| grant charge friend", ["4/4"]).play(at(0, 0)).actions()).toEqual([END_TURN]);
  });

  it("works for summoned creatures, in their owner's turn only", () => {
    expect(holding("| summon 2 hawk").play().attack(player(1)).attack(player(1)).healths()).toEqual([15, 11]);
    const table = holding("| destroy enemy", [], ["1/1 | death: summon 1 hawk"]).play(at(1, 0));
    expect(table.view.players[1].board).toMatchObject([{ attack: 2, ready: false }]);
  });
});
