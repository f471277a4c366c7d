import { anyBody, anyRadius, inRiver, runs } from "@deckwright/testing/games/clash";
import fc from "fast-check";
import { expect, test } from "vitest";
import { building, type Row, scene, troop } from "../testing/scene.ts";

type Place = readonly [x: number, y: number];

const TOUGH = 1_000_000;
const TOWERS = ["tower", "king"].map((type) => ({ id: type, type, attack: 0, health: TOUGH }));

/** Walks a card from a tile past its own side's buildings, until each of its units has struck an enemy's. */
function expectArrival(body: Row, from: Place, walls: Place[], radius = 0.5, enemies: Place[] = []) {
  const cards = [troop("walker", { ...body, attack: 1 }), building("wall", { radius, health: TOUGH })];
  const { arena, put } = scene(cards, {}, TOWERS);
  for (const [x, y] of walls) put("wall", 0, x + 0.5, y + 0.5);
  for (const [x, y] of enemies) put("wall", 1, x + 0.5, y + 0.5);
  put("walker", 0, from[0] + 0.5, from[1] + 0.5);
  let walking = arena.armies[0].units.filter((unit) => !unit.isBuilding);
  // Time for 100 tiles, and a minute to squeeze through.
  const limit = 1200 + 2000 / Number(body.speed ?? 1);
  while (walking.length > 0 && arena.tick < limit) {
    arena.step();
    if (walking.some(inRiver)) expect.fail(`In the river at tick ${arena.tick}`);
    walking = walking.filter((unit) => unit.nextHitTick <= arena.tick || !unit.attacking);
  }
  expect(walking.map(({ x, y }) => [x, y])).toEqual([]);
}

const row = (y: number): Place[] => Array.from({ length: 18 }, (_, x) => [x, y]);
const ring = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy): Place => [9 + dx, 10 + dy])).toSpliced(4, 1);

test.each<[string, Place, Place[]]>([
  ["the left corner", [0, 0], []],
  ["the right corner", [17, 0], []],
  ["behind the king", [8, 0], []],
  ["dead behind a tower", [3, 3], []],
  ["the middle of the bank", [9, 14], []],
  ["behind a wall across the arena", [9, 8], row(12)],
  ["behind a building on the bridge's mouth", [3, 10], [[3, 14]]],
  ["behind a wall along the bank", [3, 10], row(14)],
  ["inside a ring of buildings", [9, 10], ring],
])("a unit gets to a tower from %s", (_, from, walls) => {
  for (const body of [{}, { range: 0 }, { radius: 2 }, { range: 0, speed: 10, radius: 0.1 }, { count: 9 }]) {
    expectArrival(body, from, walls);
  }
});

test("a wide unit that is shoved to and fro between buildings gets out", () => {
  const tiles = "4,13 8,12 2,9 11,13 10,3 9,12 12,12 5,7 7,14 9,9 11,6 12,13".split(" ");
  const walls = tiles.map((tile): Place => JSON.parse(`[${tile}]`));
  expectArrival({ speed: 0.76, radius: 2 }, [7, 5], walls, 0.51);
});

test.each([0, 1])("units that ignore each other pass head-on on a bridge (%i laid before)", (earlier) => {
  const { put, runTo, towers } = scene([troop("ram", { targets: "buildings", radius: 1 }), building("hut")]);
  if (earlier) put("hut", 0, 17.5, 0.5);
  put("ram", 0, 3.5, 13.5);
  put("ram", 1, 3.5, 18.5);
  runTo(500);
  expect(towers[0][0].health).toBeLessThan(1000);
  expect(towers[1][0].health).toBeLessThan(1000);
});

test("any ground troop gets to an enemy from any tile, past any buildings", () => {
  const place = (min: number, max: number) => fc.noBias(fc.tuple(fc.nat(17), fc.integer({ min, max })));
  const walls = fc.array(fc.oneof(place(0, 14), place(12, 14)), { maxLength: 25, size: "max" });
  const enemies = fc.array(place(17, 24), { maxLength: 4 });
  fc.assert(
    fc.property(anyBody, place(0, 14), walls, anyRadius, enemies, (body, ...rest) =>
      expectArrival({ ...body, count: 1 }, ...rest),
    ),
    runs(150),
  );
});
