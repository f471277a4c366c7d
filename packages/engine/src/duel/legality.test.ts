import { expect, it } from "vitest";
import { act } from "../core/act.ts";
import { attackAction, END_TURN, HOLD, NO_TARGET, playAction, readDuelAction } from "./actions.ts";
import { at, fight, holding, player, scene } from "./testing/scene.ts";

const guarded = () => fight(["1/1"], ["1/1", "1/1 guard"]);
const crowded = () => scene([{ hand: ["1/1", "| draw 1"], board: ["1/1"] }, {}], { settings: { boardLimit: 1 } });

it.each([
  ["must first attack or hold", guarded(), END_TURN],
  ["must first attack or hold", guarded(), playAction(0, NO_TARGET)],
  ["attack a guard", guarded(), attackAction(player(1))],
  ["attack a guard", guarded(), attackAction(at(1, 0))],
  ["Attack an opponent", guarded(), attackAction(at(0, 0))],
  ["Attack an opponent", guarded(), attackAction(at(1, 2))],
  ["Attack an opponent", guarded(), attackAction(player(2))],
  ["No creature can attack now", holding("1/1"), HOLD],
  ["no card in that slot", holding("1/1"), playAction(1, NO_TARGET)],
  ["costs 11 mana, and you have 10", holding("11: 1/1"), playAction(0, NO_TARGET)],
  ["no room", crowded(), playAction(0, NO_TARGET)],
  ["takes no target", holding("1/1"), playAction(0, player(1))],
  ["nothing to choose", holding("| destroy enemy"), playAction(0, NO_TARGET)],
  ["must choose an enemy creature", holding("1/1 | destroy enemy", [], ["1/1"]), playAction(0, NO_TARGET)],
  ["must choose an opponent", holding("| damage 1 any"), playAction(0, player(0))],
  ["no such action", holding("1/1"), 7],
])("refuses, and changes nothing: %s", (words, { match, events }, action) => {
  const before = match.hash();
  expect(act(match, 0, action)).toEqual({ code: "ILLEGAL_ACTION", message: expect.stringContaining(words) });
  expect([match.hash(), events]).toEqual([before, []]);
});

it("refuses out of turn, and after the end", () => {
  const table = holding("| damage 15 opponent");
  expect([table.match.check(1, END_TURN).code, table.match.actions(1)]).toEqual(["NOT_YOUR_TURN", []]);
  expect(table.play(player(1)).match.check(0, END_TURN).code).toBe("MATCH_OVER");
});

it("allows a spell on a full board", () => {
  expect(crowded().actions()).toEqual([END_TURN, playAction(1, NO_TARGET)]);
});

it("labels and unpacks actions", () => {
  const table = holding("zap= | damage 1 any", [], ["ox= 4/5"]);
  expect(table.actions().map((action) => table.match.label(0, action))).toEqual([
    "End the turn",
    "Play zap on seat 1",
    "Play zap on seat 1's ox (4/5)",
  ]);
  expect(readDuelAction(playAction(29, at(5, 29)))).toEqual({ kind: "play", slot: 29, target: { seat: 5, place: 29 } });
  expect(readDuelAction(attackAction(player(0)))).toEqual({
    kind: "attack",
    slot: null,
    target: { seat: 0, place: null },
  });
});
