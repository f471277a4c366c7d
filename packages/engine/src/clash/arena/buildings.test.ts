import { expect, test } from "vitest";
import { building, dummy, scene, troop } from "../testing/scene.ts";

test("a building falls when its lifetime is over, gives no crown, and frees its tile", () => {
  const { lay, runTo, told } = scene([building("hut", { lifetimeSeconds: 3 })]);
  runTo(5);
  lay(0, 0, 9, 10);
  runTo(64);
  expect(lay(0, 1, 9, 10)).toBe("ILLEGAL_ACTION");
  runTo(65);
  expect(told("fell")).toMatchObject([{ tick: 65, expired: true }]);
  expect([lay(0, 1, 9, 10), told("crown")]).toEqual([null, []]);
});

test("a walker goes round a building, which does not move", () => {
  const { put, runTo } = scene([troop("a"), building("hut", { radius: 1 })]);
  const [unit, hut] = [put("a", 0, 3.5, 9), put("hut", 0, 3.5, 12)];
  for (let tick = 1; tick <= 200; tick++) {
    runTo(tick);
    expect(Math.hypot(unit.x - 3500, unit.y - 12_000)).toBeGreaterThan(1450);
  }
  expect(unit.y).toBeGreaterThan(15_000);
  expect([hut.x, hut.y]).toEqual([3500, 12_000]);
});

test("a building with no attack fires nothing", () => {
  const { put, runTo, arena } = scene([building("decoy"), dummy("d")]);
  put("decoy", 0, 9, 10);
  put("d", 1, 9, 14);
  runTo(32);
  expect(arena.shots).toEqual([]);
});
