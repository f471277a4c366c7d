import { inRiver } from "@deckwright/testing/games/clash";
import { expect, test } from "vitest";
import { building, dummy, scene, troop } from "../testing/scene.ts";

test("a flier goes straight over water and buildings, where a walker takes the bridge", () => {
  const { put, runTo } = scene([troop("bird", { flying: true }), troop("walker"), building("hut")]);
  put("hut", 0, 8, 14);
  put("hut", 1, 8, 19.5);
  const [bird, walker] = [put("bird", 0, 8, 13.5), put("walker", 0, 6, 14)];
  runTo(70);
  expect([bird.x, bird.y, inRiver(bird)]).toEqual([8000, 16_000, true]);
  runTo(90);
  expect(walker.y).toBeGreaterThan(15_000);
  expect(Math.abs(walker.x - 3500)).toBeLessThan(1000);
});

test.each([
  ["ground", 1000],
  ["buildings", 1000],
  ["all", 990],
])("a unit that targets %s leaves a flier with %i health", (targets, health) => {
  const { put, runTo } = scene([troop("a", { targets }), dummy("bird", { flying: true })]);
  put("a", 0, 9, 10);
  const bird = put("bird", 1, 9, 11);
  runTo(40);
  expect(bird.health).toBe(health);
});
