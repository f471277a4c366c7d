import { expect, test } from "vitest";
import { dummy, scene } from "../testing/scene.ts";

const cards = [dummy("light", { mass: 1 }), dummy("heavy", { mass: 3 }), dummy("bird", { flying: true })];

test("an overlap of 0.4 tiles is shared 3 to 1 between masses of 1 and 3", () => {
  const { put, runTo } = scene(cards);
  const [light, heavy] = [put("light", 0, 9, 10), put("heavy", 1, 9.6, 10)];
  runTo(20);
  expect(Math.abs(light.x - 8700)).toBeLessThan(8);
  expect(Math.abs(heavy.x - 9700)).toBeLessThan(8);
});

test("units on one spot part, and a flier above them stays", () => {
  const { put, runTo } = scene(cards);
  const [a, b, bird] = ["light", "light", "bird"].map((id) => put(id, 0, 9, 10));
  runTo(20);
  expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(990);
  expect([bird.x, bird.y]).toEqual([9000, 10_000]);
});
