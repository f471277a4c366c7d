import { expect, test } from "vitest";
import { building, dummy, scene, troop } from "../testing/scene.ts";

const cards = [
  troop("archer", { range: 4, projectileSpeed: 0 }),
  troop("ram", { targets: "buildings" }),
  troop("runner", { targets: "buildings", speed: 2 }),
  dummy("dummy"),
  dummy("frail", { health: 20 }),
  building("hut"),
];

test("a unit goes for the nearest enemy in sight, else the nearest tower", () => {
  const { put, runTo, towers } = scene(cards);
  const [left, right] = [put("archer", 0, 2, 10), put("archer", 0, 17, 10)];
  put("dummy", 1, 2, 14);
  const near = put("dummy", 1, 5, 10);
  runTo(21);
  expect([left.targetId, right.targetId]).toEqual([near.id, towers[1][1].id]);
});

test("an attacker keeps its target when a nearer one comes, until that dies", () => {
  const { put, runTo, hitTicks } = scene(cards);
  put("archer", 0, 9, 10);
  const first = put("frail", 1, 9, 14);
  runTo(22);
  const nearer = put("dummy", 1, 11, 10);
  runTo(75);
  expect([hitTicks(first), hitTicks(nearer)]).toEqual([[31, 51], [71]]);
});

test("an attacker chooses again when its target leaves range", () => {
  const { put, runTo } = scene(cards);
  const archer = put("archer", 0, 5, 14);
  const runner = put("runner", 1, 3.5, 13);
  const other = put("dummy", 1, 9, 14);
  runTo(40);
  expect(archer.targetId).toBe(runner.id);
  runTo(65);
  expect(archer.targetId).toBe(other.id);
});

test("a unit that attacks only buildings passes troops, and is lured by a building", () => {
  const { put, runTo, towers } = scene(cards);
  const ram = put("ram", 0, 3.5, 18);
  const bystander = put("dummy", 1, 2, 18);
  runTo(24);
  expect(ram.targetId).toBe(towers[1][0].id);
  const hut = put("hut", 1, 8, 19);
  runTo(150);
  expect(hut.health).toBeLessThan(1000);
  expect([bystander.health, towers[1][0].health]).toEqual([1000, 1000]);
});

test.each([21, 22, 23, 24])(
  "a troop that comes in range at tick %i settles on the nearest enemy of that tick",
  (tick) => {
    const { put, runTo } = scene(cards);
    const archer = put("archer", 0, 9, 8);
    // 5 tiles between centres is in range, and the archer takes its first step in tick 21.
    put("dummy", 1, 9, 13 + 0.05 * (tick - 20));
    runTo(tick);
    expect(archer.attacking).toBe(false);
    const nearer = put("dummy", 1, 11, 8);
    runTo(tick + 1);
    expect([archer.targetId, archer.attacking]).toEqual([nearer.id, true]);
  },
);

test.each([21, 22, 23, 24])("a building starts on an enemy that is laid after tick %i at once", (tick) => {
  const { put, runTo, hitTicks } = scene([...cards, building("gun", { attack: 10, projectileSpeed: 0 })]);
  put("gun", 0, 9, 10);
  runTo(tick);
  const enemy = put("dummy", 1, 9, 13);
  runTo(40);
  expect(hitTicks(enemy)).toEqual([tick + 1 + 10]);
});
