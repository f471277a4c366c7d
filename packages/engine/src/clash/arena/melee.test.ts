import { expect, test } from "vitest";
import { building, dummy, scene, troop } from "../testing/scene.ts";

test("a unit lands on the tile's centre at once, deploys for 20 ticks, and then walks at its speed", () => {
  const { lay, arena, runTo } = scene([troop("a")]);
  lay(0, 0, 3, 10);
  const unit = arena.armies[0].units[3];
  runTo(20);
  expect([unit.x, unit.y]).toEqual([3500, 10_500]);
  runTo(21);
  expect(unit.y).toBe(10_550);
  runTo(40);
  expect([unit.x, unit.y]).toEqual([3500, 11_500]);
});

test("a unit can be hit while it deploys", () => {
  const { put, runTo, hitTicks } = scene([troop("a", { range: 40, projectileSpeed: 0, firstHitSeconds: 0 })]);
  put("a", 0, 9, 10);
  runTo(15);
  const late = put("a", 1, 9, 12);
  runTo(35);
  expect(hitTicks(late)).toEqual([21]);
});

test("the first blow comes firstHitSeconds after contact, and the rest hitSeconds apart", () => {
  const { put, runTo, hitTicks } = scene([troop("a", { firstHitSeconds: 0.3, hitSeconds: 1.2 }), building("post")]);
  put("a", 0, 9, 10);
  const post = put("post", 1, 9, 11.5);
  runTo(80);
  expect(hitTicks(post)).toEqual([27, 51, 75]);
  expect(post.health).toBe(970);
});

test.each([
  [12.7, 21],
  [12.701, 22],
])("ranges run edge to edge: 1.5 + 0.4 + 0.8 tiles from y 10 to y %d hits at tick %i", (y, tick) => {
  const attacker = troop("a", { range: 1.5, radius: 0.4, firstHitSeconds: 0 });
  const { put, runTo, hitTicks } = scene([attacker, building("post", { radius: 0.8 })]);
  put("a", 0, 9, 10);
  const post = put("post", 1, 9, y);
  runTo(30);
  expect(hitTicks(post)).toEqual([tick]);
});

test("two units kill each other in one tick", () => {
  const { put, runTo, told } = scene([troop("a", { attack: 100 })]);
  put("a", 0, 9, 10);
  put("a", 1, 9, 11.5);
  runTo(40);
  expect(told("fell").map(({ seat, tick }) => `${seat}@${tick}`)).toEqual(["0@31", "1@31"]);
});

test("a unit with no range still lands blows on a troop", () => {
  const { put, runTo } = scene([troop("a", { range: 0 }), dummy("d")]);
  put("a", 0, 9, 10);
  const victim = put("d", 1, 9, 12.03);
  runTo(100);
  expect(victim.health).toBe(970);
});

test.each([1, 3, 10])("a unit with no range, at speed %i, walks straight up to a building", (speed) => {
  const { put, runTo, hitTicks } = scene([troop("a", { range: 0, speed, firstHitSeconds: 0 }), building("post")]);
  const unit = put("a", 0, 9, 9);
  const post = put("post", 1, 9, 13.01);
  runTo(100);
  // A gap of 3.01 tiles takes one step more than 3 would.
  expect([hitTicks(post)[0], unit.x]).toEqual([20 + 60 / speed + 1 + 1, 9000]);
});
