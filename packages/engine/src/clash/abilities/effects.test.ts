// A unit that is put at tick 0 first acts in tick 21, and one with an enemy in range first hits in tick 31.
import { describe, expect, test } from "vitest";
import { building, dummy, MEEK_TOWERS, scene, spell, troop } from "../testing/scene.ts";

const D = dummy("d");
const DOOM = spell("doom", { attack: 5000, splash: 0.1 });
const charm = (id, effects, more = {}) => spell(id, { attack: 0, effects, ...more });
const gunner = (more = {}) => troop("a", { range: 4, projectileSpeed: 0, ...more });
const ticksOf = (events) => events.map(({ tick }) => tick);

test("a landing effect comes once for a swarm, reaches the air, and spares friends", () => {
  const cards = [dummy("a", { count: 4, effects: "damage 30 within 3" }), D, dummy("bat", { flying: true })];
  const { put, runTo } = scene(cards);
  const others = [put("bat", 1, 9, 12), put("d", 1, 9, 13.6), put("d", 0, 7, 10)];
  put("a", 0, 9, 10);
  runTo(5);
  expect(others.map(({ health }) => health)).toEqual([970, 1000, 1000]);
});

test("a delayed death blast goes off where the unit fell, and towerPercent covers it", () => {
  const bomb = dummy("a", { towerPercent: 25, effects: "death: damage 100 within 2 after 1s" });
  const { put, runTo, towers, hitTicks } = scene([bomb, D, DOOM]);
  put("a", 0, 3.5, 23);
  put("doom", 1, 3.5, 23);
  runTo(10);
  const late = put("d", 1, 5, 23);
  runTo(30);
  expect([hitTicks(late), late.health, towers[1][0].health]).toEqual([[21], 900, 975]);
});

test("a chain of death blasts runs through both sides in one tick", () => {
  const { put, runTo, told } = scene([dummy("a", { effects: "death: damage 1000 within 1" }), DOOM]);
  for (let i = 0; i < 10; i++) put("a", i % 2, 2 + 1.4 * i, 12);
  put("doom", 1, 2, 12);
  runTo(1);
  expect(ticksOf(told("fell"))).toEqual(Array(10).fill(1));
});

test("heal stops at full health, and cannot save a unit in the tick that it falls", () => {
  const { put, runTo } = scene([charm("h", "heal 300", { splash: 3 }), D, DOOM]);
  const friends = [7, 9, 11].map((x) => put("d", 0, x, 10));
  friends[0].health = 100;
  friends[1].health = 900;
  put("h", 0, 9, 10);
  put("doom", 1, 11, 10);
  runTo(1);
  expect(friends.map(({ health }) => health)).toEqual([400, 1000, 0]);
});

describe("slow and haste", () => {
  const cards = [charm("half", "slow 50% 60s"), charm("most", "slow 80% 1s"), charm("rush", "haste 100% 60s")];

  test.each([
    [["half"], 40 * 25],
    [["half", "half"], 40 * 25],
    [["half", "most"], 20 * 10 + 20 * 25],
    [["rush", "rush"], 40 * 100],
    [["rush", "half"], 40 * 50],
  ])("%j leave a walk of %i in two seconds", (spells, distance) => {
    const { put, runTo } = scene([...cards, troop("a")]);
    const walker = put("a", 0, 3.5, 10);
    runTo(19);
    for (const id of spells) put(id, id === "rush" ? 0 : 1, 3.5, 10);
    runTo(60);
    expect(walker.y - 10_000).toBe(distance);
  });

  test.each([
    ["half", 1, 40],
    ["rush", 0, 10],
  ])("%s changes hitting and spawning", (id, seat, period) => {
    const { put, runTo, hitTicks, told } = scene([...cards, gunner({ effects: "every 1s: summon 1 d" }), D]);
    put("a", 0, 9, 10);
    const victim = put("d", 1, 13, 10);
    put(id, seat, 9, 10);
    runTo(130);
    const gaps = (ticks) => [ticks[1] - ticks[0], ticks[2] - ticks[1]].filter(Boolean);
    expect(new Set(gaps(hitTicks(victim)))).toEqual(new Set([period]));
    expect(new Set(gaps(ticksOf(told("spawned").slice(2))))).toEqual(new Set([period]));
  });
});

describe("push and pull", () => {
  const cards = [charm("push", "push 3", { splash: 3 }), charm("pull", "pull 3", { splash: 3 })];
  function moved(card, id, [x, y], [fromX, fromY]) {
    const { put, runTo } = scene([...cards, card]);
    const unit = put("a", 1, x, y);
    put(id, 0, fromX, fromY);
    runTo(20);
    return [unit.x / 1000, unit.y / 1000];
  }

  test.each([
    ["leads away", dummy("a"), "push", [9, 10], [8, 10], [12, 10]],
    ["stops at the river", dummy("a"), "push", [9, 14], [9, 13], [9, 14.7]],
    ["goes along a bridge", dummy("a"), "push", [3.5, 14], [3.5, 13], [3.5, 17]],
    ["stops at a bridge's rail", dummy("a"), "push", [3.5, 16], [2.5, 16], [4.2, 16]],
    ["stops at a wall", dummy("a"), "push", [1, 10], [2, 10], [0.3, 10]],
    ["takes a flier over the water", dummy("a", { flying: true }), "push", [9, 13], [9, 12], [9, 16]],
    ["sends one on the very spot homewards", dummy("a"), "push", [9, 10], [9, 10], [9, 13]],
    ["leaves a heavy troop", dummy("a", { keywords: "heavy" }), "push", [9, 10], [8, 10], [9, 10]],
    [
      "draws even a heavy troop, as far as the centre",
      dummy("a", { keywords: "heavy" }),
      "pull",
      [9, 10],
      [7, 10],
      [7, 10],
    ],
    ["leaves a building", building("a"), "pull", [9, 10], [7, 10], [9, 10]],
  ])("%s", (_what, card, id, place, from, end) => {
    expect(moved(card, id, place, from)).toEqual(end);
  });

  test("a hit pushes its victim along the line of the shot", () => {
    const { put, runTo } = scene([gunner({ effects: "hit: push 1" }), D]);
    put("a", 0, 9, 10);
    const victim = put("d", 1, 11, 10);
    runTo(40);
    expect([victim.x, victim.y]).toEqual([12_000, 10_000]);
  });
});

describe("summon", () => {
  test("every counts from the end of deploying, and a building's death runs when its lifetime ends", () => {
    const hut = building("a", { lifetimeSeconds: 6, effects: "every 2s from 0.5s: summon 1 d; death: summon 2 d" });
    const { put, runTo, told } = scene([hut, D]);
    put("a", 0, 9, 10);
    runTo(200);
    expect(ticksOf(told("spawned"))).toEqual([0, 31, 71, 111, 120, 120]);
  });

  test("a flier that falls over the water leaves its troops on a bank", () => {
    const { put, runTo, arena } = scene([dummy("a", { flying: true, effects: "death: summon 1 d" }), D, DOOM]);
    put("a", 0, 9, 16.2);
    put("doom", 1, 9, 16.2);
    runTo(1);
    expect(arena.armies[0].units[3]).toMatchObject({ x: 9000, y: 17_300 });
  });

  test("a death at the unit limit summons only into the room that it leaves", () => {
    const { put, runTo, arena } = scene([dummy("a", { effects: "death: summon 5 d" }), D, DOOM]);
    for (let i = 0; i < 246; i++) put("d", 0, 1 + (i % 16), 1 + (i >> 5));
    put("a", 0, 9, 22);
    put("doom", 1, 9, 22);
    runTo(1);
    const { units } = arena.armies[0];
    expect([units.length, units.filter(({ y }) => y > 20_000).map(({ card }) => card)]).toEqual([250, [1]]);
  });

  test("a troop that summons itself fills its side, and no more", () => {
    const { put, runTo, arena } = scene([dummy("a", { effects: "summon 30 a; summon 30 a" })]);
    put("a", 0, 9, 10);
    runTo(10);
    expect([arena.armies[0].units.length, arena.agendas[0].pending.length]).toEqual([250, 0]);
  });
});

test("elixir goes to whom it names, and leaks from a full gauge", () => {
  const gift = charm("s", "elixir 2 me; elixir 7 opponent");
  const { put, runTo, match } = scene([gift], { speedUps: "none", elixirMs: 60_000 });
  put("s", 1, 9, 10);
  runTo(1);
  const { sides } = match.view(null);
  expect([sides[0].elixir, Math.floor(sides[0].leaked), sides[1].elixir]).toEqual([10, 2, 7]);
});

describe("a zone", () => {
  test("acts on whoever is in it at the time, until its lifetime ends", () => {
    const { put, runTo, hitTicks, match } = scene([charm("s", "every 1s: damage 5", { lifetimeSeconds: 3 }), D]);
    put("s", 0, 9, 10);
    runTo(30);
    const late = put("d", 1, 9, 10);
    expect(match.view(null).sides[0].zones).toMatchObject([{ x: 9000, y: 10_000, radius: 1000, endTick: 61 }]);
    runTo(100);
    expect([hitTicks(late), match.view(null).sides[0].zones]).toEqual([[41, 61], []]);
  });

  test("summons at scattered places in it", () => {
    const field = charm("s", "every 0.5s: summon 1 d", { splash: 3, lifetimeSeconds: 4 });
    const { put, runTo, arena } = scene([field, dummy("d", { radius: 0.1 })]);
    put("s", 0, 9, 10);
    runTo(100);
    const distances = arena.armies[0].units.slice(3).map(({ x, y }) => Math.hypot(x - 9000, y - 10_000));
    expect(new Set(distances).size).toBe(8);
    expect(Math.max(...distances)).toBeLessThanOrEqual(3000);
  });

  test("counts towards the limit on spells", () => {
    const fields = [..."abcdefgh"].map((id) => charm(id, "every 1s: heal 1", { lifetimeSeconds: 60 }));
    const { lay, runTo } = scene(fields);
    for (let i = 0; i < 50; i++) expect(lay(0, 0, 9, 10)).toBeNull();
    runTo(5);
    expect([lay(0, 0, 9, 10), lay(1, 0, 9, 10)]).toEqual(["ILLEGAL_ACTION", null]);
  });
});

test("a side's waiting effects and slow shots stop at their bounds", () => {
  const keywords = "multi 10, pierce 40";
  const effects = "every 0.05s: heal 1 after 60s";
  const cards = [gunner({ count: 30, range: 40, hitSeconds: 0.05, projectileSpeed: 0.1, keywords, effects })];
  const { put, runTo, arena } = scene(cards);
  put("a", 0, 9, 10);
  runTo(80);
  expect([arena.agendas[0].pending.length, arena.shots.length]).toEqual([1000, 500]);
});

test.each([
  [{ effects: "every 9s from 0.5s: damage 1 within 20" }, 4000],
  [{ attack: 1, splash: 20, effects: "hit: slow 1% 1s" }, 2000],
])("a side's abilities touch a bounded number of units in a tick: %j", (more, hits) => {
  const { put, runTo, told } = scene([
    dummy("a", { count: 30, projectileSpeed: 0, ...more }),
    dummy("d", { count: 30 }),
  ]);
  for (const x of [3, 9, 15]) {
    put("a", 0, x, 11);
    put("d", 1, x, 20);
  }
  runTo(31);
  expect(told("hit")).toHaveLength(hits);
});

test("heals, chains and areas go untold while detail is not wanted", () => {
  const toldWith = (wantsDetail) => {
    const { put, runTo, match, told } = scene([
      gunner({ keywords: "chain 2 within 3", effects: "hit: heal 5 within 1" }),
      D,
    ]);
    match.events.wantsDetail = wantsDetail;
    put("a", 0, 9, 10).health = 1;
    for (const x of [9, 11]) put("d", 1, x, 13);
    runTo(31);
    return [told("healed").length, told("chained").length, told("effect").length];
  };
  expect([toldWith(true), toldWith(false)]).toEqual([
    [1, 1, 1],
    [0, 0, 0],
  ]);
});

test("a tower may have abilities too", () => {
  const towers = [{ ...MEEK_TOWERS[0], effects: "death: summon 2 d" }, MEEK_TOWERS[1]];
  const { put, runTo, told } = scene([D, DOOM], {}, towers);
  put("doom", 0, 3.5, 25.5);
  runTo(1);
  expect(told("spawned").map(({ seat }) => seat)).toEqual([1, 1]);
});
