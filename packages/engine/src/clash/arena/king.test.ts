import { expect, test } from "vitest";
import { dummy, MEEK_TOWERS, scene, spell } from "../testing/scene.ts";

function siege() {
  const cards = [dummy("d"), spell("poke"), spell("bomb", { attack: 1000 })];
  const stage = scene(cards, {}, [MEEK_TOWERS[0], { ...MEEK_TOWERS[1], attack: 50 }]);
  const intruder = stage.put("d", 0, 9, 24);
  stage.runTo(60);
  return { ...stage, intruder };
}

test("the king sleeps through an intruder, and through harm to a tower", () => {
  const { put, runTo, intruder, told } = siege();
  put("poke", 0, 3.5, 25.5);
  runTo(100);
  expect([intruder.health, told("woke")]).toEqual([1000, []]);
});

test.each([
  ["it is hurt", "poke", 9, 29],
  ["a tower of its side falls", "bomb", 14.5, 25.5],
])("the king wakes when %s", (_, id, x, y) => {
  const { put, runTo, intruder, told } = siege();
  put(id, 0, x, y);
  runTo(90);
  expect(told("woke")).toMatchObject([{ seat: 1, tick: 61 }]);
  expect(intruder.health).toBe(950);
});
