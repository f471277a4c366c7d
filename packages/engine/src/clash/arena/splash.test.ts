import { expect, test } from "vitest";
import { dummy, scene, troop } from "../testing/scene.ts";

test("splash touches enemies' edges round the target, and spares friends and what the attacker cannot reach", () => {
  const bomber = troop("b", { range: 4, splash: 1.5, projectileSpeed: 0 });
  const { put, runTo } = scene([bomber, dummy("d"), dummy("bird", { flying: true })]);
  put("b", 0, 9, 9);
  const units = [
    put("d", 1, 9, 12),
    put("d", 1, 11, 12),
    put("d", 1, 6.999, 12),
    put("d", 0, 9, 13.2),
    put("bird", 1, 9, 12),
  ];
  runTo(31);
  expect(units.map((unit) => unit.health)).toEqual([990, 990, 1000, 1000, 1000]);
});
