import { expect, test } from "vitest";
import { building, dummy, scene, spell, troop } from "../testing/scene.ts";

const gun = (projectileSpeed: number) =>
  building("gun", { attack: 10, range: 8, firstHitSeconds: 0, hitSeconds: 60, projectileSpeed });

test("a projectile covers 4 tiles at 10 a second in 8 ticks", () => {
  const { put, runTo, hitTicks } = scene([gun(10), dummy("d")]);
  put("gun", 0, 9, 10);
  const victim = put("d", 1, 9, 14);
  runTo(40);
  expect(hitTicks(victim)).toEqual([28]);
});

test("a projectile follows a target that moves, even after its shooter has died", () => {
  const runner = troop("r", { targets: "buildings", sight: 0 });
  const { put, runTo, arena } = scene([gun(2), runner, spell("bomb", { attack: 1000 })]);
  const shooter = put("gun", 0, 8, 14);
  const victim = put("r", 1, 3.5, 14);
  runTo(22);
  put("bomb", 1, 8, 14);
  runTo(120);
  expect([shooter.gone, victim.health, arena.shots.length]).toEqual([true, 90, 0]);
  expect(victim.y).toBeLessThan(10_000);
});

test("a projectile whose target has died harms nobody else", () => {
  const { put, runTo, told } = scene([gun(2), dummy("d"), spell("bomb", { attack: 1000 })]);
  put("gun", 0, 9, 10);
  put("d", 1, 9, 14);
  runTo(22);
  put("bomb", 0, 9, 14);
  runTo(23);
  const heir = put("d", 1, 9, 14);
  runTo(100);
  expect([heir.health, told("hit").length]).toEqual([1000, 1]);
});

test("the slowest projectile lands after ten seconds", () => {
  const { put, runTo, hitTicks } = scene([gun(0.001), dummy("d")]);
  put("gun", 0, 9, 10);
  const victim = put("d", 1, 9, 14);
  runTo(300);
  expect(hitTicks(victim)).toEqual([221]);
});
