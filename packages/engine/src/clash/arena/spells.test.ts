import { expect, test } from "vitest";
import { building, dummy, scene, spell } from "../testing/scene.ts";

test("a spell lands in the next tick, on enemies whose edge it touches", () => {
  const { put, runTo } = scene([spell("s", { splash: 2 }), dummy("d"), dummy("bird", { flying: true })]);
  const units = [put("d", 1, 11.5, 20), put("bird", 1, 9, 20), put("d", 1, 6.499, 20), put("d", 0, 9, 20)];
  put("s", 0, 9, 20);
  expect(units[0].health).toBe(1000);
  runTo(1);
  expect(units.map((unit) => unit.health)).toEqual([990, 990, 1000, 1000]);
});

test.each([
  [101, 30, 31],
  [100, 30, 30],
  [100, 7, 7],
  [1, 1, 1],
  [100, 0, 0],
])("%i damage at %i percent takes %i from a tower, and all of it from a building", (attack, towerPercent, share) => {
  const { put, runTo, towers } = scene([spell("s", { attack, towerPercent, splash: 3 }), building("hut")]);
  const hut = put("hut", 1, 3.5, 23);
  put("s", 0, 3.5, 24);
  runTo(1);
  expect([towers[1][0].health, hut.health]).toEqual([1000 - share, 1000 - attack]);
});

test("a spell with a projectileSpeed flies from its king", () => {
  const { put, runTo, told } = scene([spell("s", { projectileSpeed: 20 })]);
  put("s", 1, 9, 19);
  runTo(20);
  expect(told("blast")).toMatchObject([{ tick: 10, x: 9000, y: 19_000 }]);
});
