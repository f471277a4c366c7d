import { expectEven } from "@deckwright/testing/evenness";
import { times } from "@deckwright/testing/times";
import { describe, expect, it } from "vitest";
import { END_TURN, NO_TARGET, playAction } from "./actions.ts";
import { at, fight, holding, player, scene } from "./testing/scene.ts";

it.each([
  ["damage 2 enemy", "3/4", ["3/2"]],
  ["damage 4 enemy", "3/4", []],
  ["damage 9 enemy; damage 1 enemy", "3/4 ward", ["3/3"]],
  ["damage 0 enemy", "3/4 ward", ["3/4 ward"]],
  ["damage 3 enemy; heal 1 enemy", "3/4", ["3/2"]],
  ["damage 1 enemy; heal 9 enemy", "3/4", ["3/4"]],
  ["damage 4 enemy; heal 9 enemy; buff +0/+9 enemy", "3/4", []],
  ["buff +1/+2 enemy; damage 3 enemy; heal 9 enemy", "3/4", ["4/6"]],
  ["buff -1/-2 enemy; heal 9 enemy", "3/4", ["2/2"]],
  ["buff -9/+0 enemy; buff +1/+0 enemy", "3/4", ["1/4"]],
  ["buff -0/-4 enemy", "3/4 ward", []],
  ["grant divine shield enemy; grant taunt enemy", "3/4", ["3/4 guard ward"]],
  ["remove guard enemy", "3/4 guard, drain", ["3/4 drain"]],
  ["remove all enemy; damage 1 enemy", "3/4 guard, ward", ["3/3"]],
  ["destroy enemy", "3/4 ward", []],
  ["Buff −1 / +1 ENEMY;", "3/4", ["2/5"]],
])("%s on a %s", (effects, victim, left) => {
  expect(holding(`| ${effects}`, [], [victim]).play(at(1, 0)).board(1)).toEqual(left);
});

describe("what", () => {
  it("heals a player up to their starting health", () => {
    const table = scene([{ hand: ["| heal 3 me", "| heal 3 me"], health: 10 }, {}]);
    expect([table.play().healths()[0], table.play().healths()[0]]).toEqual([13, 15]);
    expect(table.graveyard(0)).toEqual(["| heal 3 me", "| heal 3 me"]);
  });

  it("draws as the draw phase does", () => {
    const settings = { handLimit: 1, openingHand: 0 };
    const table = scene([{ hand: ["| draw 4"], deck: ["1/1", "1/1"] }, {}], { settings }).play();
    expect(table.view.players[0]).toMatchObject({ handSize: 1, deckSize: 0, health: 12, fatigue: 2 });
    expect(table.graveyard(0)).toEqual(["| draw 4", "1/1"]);
  });

  it("summons as many as fit, without their play effects", () => {
    const table = scene([{ hand: ["twin= 2/2 | summon 9 twin; damage 1 me"] }, {}], { settings: { boardLimit: 3 } });
    expect([table.play().board(0), table.healths()]).toEqual([times(3, () => "2/2"), [14, 15]]);
  });

  it("does not lend a creature's lethal or drain to its effects", () => {
    const table = scene([{ hand: ["1/1 lethal, drain | damage 1 enemy"], health: 5 }, { board: ["1/5"] }]);
    expect([table.play(at(1, 0)).board(1), table.healths()]).toEqual([["1/4"], [5, 15]]);
  });
});

describe("targets", () => {
  const crowd = (card, seed?) =>
    scene([{ hand: [card], board: ["1/3"] }, { board: ["2/3"] }, { board: ["3/3", "4/3"] }], { seed });
  const boards = (table) => [0, 1, 2].map((seat) => table.board(seat).join(" ")).join(", ");

  it.each([
    ["self", "1/3 5/4, 2/3, 3/3 4/3", 15],
    ["me", "1/3 5/5, 2/3, 3/3 4/3", 14],
    ["all friends", "1/2 5/5, 2/3, 3/3 4/3", 15],
    ["all enemies", "1/3 5/5, 2/2, 3/2 4/2", 15],
  ])("%s needs no choice", (aim, left, health) => {
    const table = crowd(`5/5 | damage 1 ${aim}`).play();
    expect([boards(table), table.healths()]).toEqual([left, [health, 15, 15]]);
  });

  it("random enemy is any enemy creature, each as likely", () => {
    expectEven(
      times(90, (seed) => boards(crowd("| destroy random enemy", `${seed}`).play())),
      3,
    );
    expect(holding("| damage 1 random enemy").play().healths()).toEqual([15, 15]);
  });

  it.each([
    ["damage 1 opponent", [player(1), player(2)]],
    ["damage 1 friend", [at(0, 0)]],
    ["damage 1 enemy", [at(1, 0), at(2, 0), at(2, 1)]],
    ["damage 1 any", [player(1), at(1, 0), player(2), at(2, 0), at(2, 1)]],
    ["damage 1 any; remove all enemy", [at(1, 0), at(2, 0), at(2, 1)]],
  ])("%s offers its choices", (effects, targets) => {
    expect(crowd(`5/5 | ${effects}`).actions()).toEqual([END_TURN, ...targets.map((target) => playAction(0, target))]);
  });

  it("share one choice: beside a creature, opponent is its owner", () => {
    const table = crowd("| destroy enemy; damage 1 enemy; damage 2 opponent").play(at(2, 0));
    expect([table.board(2), table.healths()]).toEqual([["4/3"], [15, 15, 13]]);
    expect(crowd("| damage 1 any; damage 2 opponent").play(player(1)).healths()).toEqual([15, 12, 15]);
  });

  it("with nothing to choose, bar a spell and skip a creature's chosen effects", () => {
    expect(holding("| destroy enemy; draw 1").actions()).toEqual([END_TURN]);
    const table = holding("1/1 | buff +1/+1 friend; draw 1").play(NO_TARGET);
    expect([table.board(0), table.view.hand.length]).toEqual([["1/1"], 1]);
  });
});

describe("moments", () => {
  it("death comes after the whole card, for the creature's owner, with its place free", () => {
    const table = scene(
      [{ hand: ["| damage 1 all enemies; damage 1 all enemies"] }, { board: ["1/1 | death: summon 2 rat"] }],
      {
        settings: { boardLimit: 1 },
      },
    ).play();
    expect([table.board(0), table.board(1)]).toEqual([[], ["1/1"]]);
  });

  it("deaths in a fight start with the attacker's", () => {
    const table = fight(["1/1 | death: summon 1 rat"], ["1/1 | death: destroy all enemies"]).attack(at(1, 0));
    expect(table.graveyard(0)).toEqual(["1/1 | death: summon 1 rat", "rat"]);
  });

  it("each effect has its own", () => {
    const table = holding("0/1 | turn: damage 1 opponent; damage 4 opponent; death: damage 9 me").play(player(1));
    expect([table.healths(), table.end().healths(), table.end().healths()]).toEqual([
      [15, 11],
      [15, 11],
      [15, 10],
    ]);
  });

  it("turn skips a creature that has just died", () => {
    const board = ["0/1 | turn: destroy all friends", "0/1 | turn: damage 5 me"];
    expect(scene([{}, { board }]).end().healths()).toEqual([15, 15]);
  });

  it("a creature summoned at the start of a turn attacks in it; one summoned in a fight waits", () => {
    expect(scene([{}, { board: ["0/1 | turn: summon 1 rat"] }]).end().view.attacker).toBe(1);
    expect(fight(["1/1 | death: summon 1 rat"], ["1/1"]).attack(at(1, 0)).actions()).toEqual([END_TURN]);
  });

  it("outside play, one random choice serves all effects, and is never the creature itself", () => {
    const board = ["0/1 | turn: buff +0/+1 friend; turn: grant ward friend", "0/2", "0/5"];
    const seen = times(30, (seed) =>
      scene([{}, { board }], { seed: `${seed}` })
        .end()
        .board(1)
        .join(", "),
    );
    expect(new Set(seen)).toEqual(new Set(["0/1, 0/3 ward, 0/5", "0/1, 0/2, 0/6 ward"]));
  });
});

describe("effects that feed each other", () => {
  it("stop at 500 in a turn, say so, and work again in the next", () => {
    const loop = "loop= 0/1 | death: summon 1 loop; death: destroy all friends";
    const table = scene([{ hand: ["| destroy friend"], board: [loop] }, { hand: ["| damage 15 opponent"] }]).play(
      at(0, 0),
    );
    // The spell is the first effect, and every second one after it is a summons.
    expect([table.told("summoned").length, table.told("cutOff").length]).toEqual([250, 1]);
    expect(table.end().play(player(0)).match.result()).toMatchObject({ winners: [1], measures: [1] });
  });

  it("stop when the loop runs through a player's attacks", () => {
    const table = fight(["moth= 1/1 charge | death: summon 1 moth"], ["1/9999"]);
    while (table.view.attacker !== null) table.attack(at(1, 0));
    expect([table.board(0), table.board(1)]).toEqual([[], ["1/9498"]]);
  });
});
