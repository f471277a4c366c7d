import { expect, test } from "vitest";
import { dummy, scene, spell, troop } from "../testing/scene.ts";

const cards = [troop("a", { range: 4, projectileSpeed: 0 }), dummy("d"), spell("zap", { stunSeconds: 0.5 })];

test("a stun of half a second costs a walker ten steps", () => {
  const { put, runTo } = scene(cards);
  const unit = put("a", 0, 3.5, 10);
  runTo(24);
  put("zap", 1, 3.5, 10);
  runTo(50);
  expect(unit.y).toBe(10_000 + 20 * 50);
});

test("a stun makes a unit choose again, and start its swing afresh", () => {
  const { put, runTo, hitTicks } = scene(cards);
  put("a", 0, 9, 10);
  const far = put("d", 1, 9, 14);
  runTo(44);
  const near = put("d", 1, 11, 10);
  put("zap", 1, 9, 10);
  runTo(70);
  // Stunned in tick 45 and through 55; it aims in 56.
  expect([hitTicks(far), hitTicks(near)]).toEqual([[31], [66]]);
});
