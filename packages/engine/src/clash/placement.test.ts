import { expect, test } from "vitest";
import { snapshot } from "../core/act.ts";
import { legalTiles } from "./actions.ts";
import { building, dummy, scene, spell, troop } from "./testing/scene.ts";

const cards = [troop("a"), spell("bomb", { attack: 1000 }), troop("dear", { cost: 6 }), { id: "m", type: "mirror" }];

test("troops go on the own half, off towers, and spells anywhere", () => {
  const { match } = scene(cards);
  // 15 rows, less 3 x 3 tiles for each tower and 4 x 4 less the corners for the king.
  const free = 15 * 18 - 2 * 9 - 12;
  const rows = [0, 1].map((seat) => legalTiles(match.view(seat), seat).map(({ y }) => y));
  expect(rows.map((ys) => [ys.length, Math.min(...ys), Math.max(...ys)])).toEqual([
    [free, 0, 14],
    [free, 17, 31],
  ]);
  expect(match.actions(0)).toHaveLength(free + 18 * 32);
});

test.each([
  [0, 3.5, 25.5, [0, 8, 17, 20]],
  [1, 14.5, 6.5, [9, 17, 11, 14]],
])("a fallen tower opens 4 rows of its lane to seat %i", (seat, x, y, bounds) => {
  const { match, put, runTo } = scene(cards);
  put("bomb", seat, x, y);
  runTo(1);
  const pocket = legalTiles(match.view(seat), seat).filter((tile) => (seat === 0 ? tile.y > 14 : tile.y < 17));
  expect(pocket).toHaveLength(36);
  expect([pocket[0].x, pocket[35].x, pocket[0].y, pocket[35].y]).toEqual(bounds);
});

test.each([
  ["NOT_ENOUGH_ELIXIR", 0, 2, 9, 10],
  ["NOTHING_TO_MIRROR", 0, 3, 9, 10],
  ["ILLEGAL_ACTION", 0, 0, 3, 15],
  ["ILLEGAL_ACTION", 0, 0, 9, 20],
  ["ILLEGAL_ACTION", 0, 0, 3, 6],
  ["ILLEGAL_ACTION", 0, 1, 18, 6],
  ["ILLEGAL_ACTION", 0, 1, 1.5, 6],
  ["ILLEGAL_ACTION", 0, 4, 9, 10],
  ["ILLEGAL_ACTION", 2, 0, 9, 10],
])("%s for seat %i, slot %i at %d,%i changes nothing", (code, seat, slot, x, y) => {
  const { match, lay, told } = scene(cards);
  const before = [match.hash(), snapshot(match.view(0))];
  expect(lay(seat, slot, x, y)).toBe(code);
  expect([match.hash(), snapshot(match.view(0))]).toEqual(before);
  expect(told("laid")).toEqual([]);
});

test("a mirror goes where the card that it repeats may go", () => {
  const { lay, told } = scene(cards);
  lay(0, 0, 9, 10);
  expect(lay(0, 3, 9, 20)).toBe("ILLEGAL_ACTION");
  lay(0, 1, 9, 20);
  expect(lay(0, 3, 9, 20)).toBeNull();
  expect(told("laid").at(-1)).toMatchObject({ card: 3, deployed: 1, cost: 1 });
});

test("a side holds 250 units", () => {
  const { lay, put } = scene([troop("one"), troop("two", { count: 2 })]);
  for (let i = 0; i < 123; i++) put("two", 0, 9, 10);
  expect([lay(0, 1, 9, 10), lay(0, 0, 9, 10), lay(0, 0, 9, 10)]).toEqual(["ILLEGAL_ACTION", null, "ILLEGAL_ACTION"]);
  expect(lay(1, 1, 9, 20)).toBeNull();
});

test("a side has 50 spells in flight", () => {
  const { lay, put } = scene([spell("s"), spell("t")]);
  for (let i = 0; i < 49; i++) put("s", 0, 9, 10);
  expect([lay(0, 0, 9, 10), lay(0, 1, 9, 10), lay(1, 0, 9, 10)]).toEqual([null, "ILLEGAL_ACTION", null]);
});

test("projectiles that have lost their target do not count as spells", () => {
  const gun = building("gun", { attack: 1, hitSeconds: 0.05, projectileSpeed: 0.1 });
  const { lay, put, runTo, arena } = scene([spell("bomb", { attack: 1000 }), gun, dummy("d")]);
  put("gun", 0, 9, 10);
  put("d", 1, 9, 14);
  runTo(90);
  put("bomb", 0, 9, 14);
  runTo(91);
  expect(arena.shots.length).toBeGreaterThan(50);
  expect(lay(0, 0, 9, 20)).toBeNull();
});
