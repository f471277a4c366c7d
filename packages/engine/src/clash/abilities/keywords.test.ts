// A unit that is put at tick 0 first acts in tick 21, and one with an enemy in range first hits in tick 31.
import { inRiver } from "@deckwright/testing/games/clash";
import { describe, expect, test } from "vitest";
import { clash } from "../game.ts";
import { building, dummy, scene, spell, troop } from "../testing/scene.ts";

const D = dummy("d");
const POST = building("post");
const ZAP = spell("zap", { attack: 0, stunSeconds: 0.5 });
const GUST = spell("gust", { attack: 0, effects: "push 1" });
const gunner = (more) => troop("a", { range: 4, projectileSpeed: 0, ...more });
const blows = ({ told }, { id }) => told("hit").flatMap((hit) => (hit.unit === id ? [[hit.tick, hit.damage]] : []));

describe("columns", () => {
  test("a shield is lost first, and what a hit has left over is wasted", () => {
    const { put, runTo } = scene([gunner({ attack: 70 }), dummy("d", { shield: 100 })]);
    put("a", 0, 9, 10);
    const victim = put("d", 1, 9, 13);
    const after = (tick) => [runTo(tick), victim.status?.shield, victim.health].slice(1);
    expect([after(31), after(51), after(71)]).toEqual([
      [30, 1000],
      [0, 1000],
      [0, 930],
    ]);
  });

  test("deploySeconds delays the first hit", () => {
    const { put, runTo, hitTicks } = scene([gunner({ deploySeconds: 3 }), D]);
    put("a", 0, 9, 10);
    const victim = put("d", 1, 9, 13);
    runTo(75);
    expect(hitTicks(victim)).toEqual([71]);
  });

  test("an enemy inside minRange is passed over for one further off", () => {
    const { put, runTo } = scene([building("a", { attack: 10, range: 6, minRange: 3, projectileSpeed: 0 }), D]);
    put("a", 0, 9, 8);
    const enemies = [put("d", 1, 9, 11), put("d", 1, 9, 13)];
    runTo(31);
    expect(enemies.map(({ health }) => health)).toEqual([1000, 990]);
  });
});

test("jump goes straight over the water, where another troop turns for the bridge", () => {
  const wades = (keywords) => {
    const { put, runTo } = scene([troop("a", { keywords, sight: 9 }), POST]);
    put("post", 1, 9, 19);
    const unit = put("a", 0, 9, 14);
    runTo(60);
    return inRiver(unit);
  };
  expect([wades("jump"), wades("")]).toEqual([true, false]);
});

test("anywhere allows the enemy's free land, but not the river or a tower", () => {
  const { lay } = scene([troop("a", { keywords: "anywhere" }), troop("b")]);
  const refusals = [lay(0, 1, 9, 22), lay(0, 0, 9, 15), lay(0, 0, 3, 25), lay(0, 0, 9, 22)];
  expect(refusals.map((code) => code !== null)).toEqual([true, true, true, false]);
});

test("a hut with nothing to strike with stays hidden, and fires no blanks", () => {
  const { put, runTo, arena } = scene([building("a", { keywords: "stealth 5s" }), D]);
  const hut = put("a", 0, 9, 10);
  put("d", 1, 9, 14);
  runTo(32);
  expect([hut.status?.hidden, arena.shots.length]).toEqual([true, 0]);
});

test("kamikaze dies with its first hit, whose shot still lands", () => {
  const { put, runTo, told } = scene([gunner({ keywords: "kamikaze", projectileSpeed: 10 }), D]);
  put("a", 0, 9, 10);
  const victim = put("d", 1, 9, 13);
  runTo(100);
  expect([told("fell").map(({ tick }) => tick), victim.health]).toEqual([[31], 990]);
});

test("spin hits the enemy at its back, and not the one behind its target", () => {
  const { put, runTo } = scene([troop("a", { keywords: "spin", splash: 1.5 }), D]);
  put("a", 0, 9, 10);
  const enemies = [put("d", 1, 9, 11.5), put("d", 1, 9, 8.2), put("d", 1, 9, 12.6)];
  runTo(31);
  expect(enemies.map(({ health }) => health)).toEqual([990, 990, 1000]);
});

test("decay takes health evenly, so a hurt building falls early", () => {
  const stage = scene([building("a", { keywords: "decay", lifetimeSeconds: 10 }), spell("s", { attack: 250 })]);
  const hut = stage.put("a", 0, 9, 10);
  stage.runTo(50);
  expect(hut.health).toBe(750);
  stage.put("s", 1, 9, 10);
  stage.runTo(200);
  expect(stage.told("fell")).toMatchObject([{ tick: 150, expired: false }]);
});

describe("stealth", () => {
  const cards = [troop("a", { keywords: "stealth 1s", hitSeconds: 5 }), gunner({ id: "g" }), spell("s")];

  test("is not shot at until it attacks, and hides again", () => {
    const { put, runTo, hitTicks } = scene(cards);
    const sneak = put("a", 0, 9, 10);
    put("g", 1, 9, 11.5);
    // Found in tick 32, and hidden again after tick 51, before a second shot.
    runTo(70);
    expect([hitTicks(sneak).length, sneak.status?.hidden]).toEqual([1, true]);
    expect(hitTicks(sneak)[0]).toBeGreaterThan(31);
  });

  test("does not keep off an area", () => {
    const { put, runTo } = scene(cards);
    const sneak = put("a", 0, 9, 10);
    put("s", 1, 9, 10);
    runTo(1);
    expect([sneak.health, sneak.status?.hidden]).toEqual([90, true]);
  });
});

test("an effect that would first come after its building is gone is warned of", () => {
  const warnings = (effects) => clash.cards.warnings(scene([building("hut", { lifetimeSeconds: 30, effects })]).rules);
  expect(warnings("every 32s: elixir 1 me")).toEqual([expect.stringContaining("gone before")]);
  expect(warnings("every 32s from 1s: elixir 1 me")).toEqual([]);
});

describe("charge", () => {
  function run(interruption?: string) {
    const stage = scene([troop("a", { keywords: "charge 70 after 2", range: 1, sight: 9 }), POST, ZAP, GUST]);
    const rider = stage.put("a", 0, 9, 7);
    const post = stage.put("post", 1, 9, 13);
    stage.runTo(75);
    if (interruption) stage.put(interruption, 1, 9, interruption === "gust" ? 10 : 10.5);
    stage.runTo(110);
    return { rider, blows: blows(stage, post) };
  }

  test("does not build up while the unit is being pushed back", () => {
    const gale = spell("gale", { attack: 0, effects: "push 6" });
    const stage = scene([troop("a", { keywords: "charge 70 after 0.5", range: 1, sight: 9 }), POST, gale]);
    const rider = stage.put("a", 0, 9, 9);
    stage.put("post", 1, 9, 13);
    stage.runTo(40);
    expect(rider.status.charging).toBe(true);
    stage.put("gale", 1, 9, 11);
    // Six tiles take 20 ticks, and half a tile's walk 10.
    stage.runTo(59);
    expect(rider.status).toMatchObject({ charging: false, walked: 0 });
  });

  test("doubles the speed and hits at once, one time", () => {
    // 40 steps of 50 and 20 of 100 cover the 4 tiles.
    expect(run().blows).toEqual([
      [81, 70],
      [101, 10],
    ]);
  });

  test.each(["zap", "gust"])("ends with a %s in mid-charge", (interruption) => {
    const { rider, blows } = run(interruption);
    expect([rider.status?.charging, blows[0][1]]).toEqual([false, 10]);
  });
});

describe("dash", () => {
  const cards = [troop("a", { keywords: "dash 70 from 3 to 5", range: 1 }), POST, spell("s", { splash: 5 }), ZAP];

  test("pauses, leaps the river unhurt, and hits for its damage", () => {
    const stage = scene(cards);
    const leaper = stage.put("a", 0, 9, 14);
    const post = stage.put("post", 1, 9, 19.5);
    stage.runTo(36);
    expect(leaper.y).toBe(14_000);
    stage.runTo(39);
    stage.put("s", 1, 9, 15);
    stage.runTo(44);
    // Seven leaps of half a tile, from tick 37.
    expect([blows(stage, post), leaper.health, leaper.y]).toEqual([[[44, 70]], 100, 17_500]);
  });

  test("starts again after a stun in its pause", () => {
    const { put, runTo } = scene(cards);
    const leaper = put("a", 0, 9, 14);
    put("post", 1, 9, 19.5);
    runTo(30);
    put("zap", 1, 9, 14);
    runTo(57);
    expect(leaper.y).toBe(14_000);
    runTo(58);
    expect(leaper.y).toBe(14_500);
  });

  test("lands on a bank if its target falls while it is over the water", () => {
    const { put, runTo } = scene([...cards, spell("doom", { attack: 1000 })]);
    const leaper = put("a", 0, 9, 14);
    put("post", 1, 9, 19.5);
    runTo(39);
    put("doom", 0, 9, 19.5);
    runTo(40);
    expect(inRiver(leaper)).toBe(true);
    runTo(41);
    expect(inRiver(leaper)).toBe(false);
  });
});

test("ramp grows on one target, and starts again after a stun or on the next", () => {
  const stage = scene([gunner({ keywords: "ramp 90 after 2s, ramp 30 after 1s" }), dummy("d", { health: 260 }), ZAP]);
  stage.put("a", 0, 9, 10);
  const [first, second] = [stage.put("d", 1, 9, 13), stage.put("d", 1, 9, 14.5)];
  stage.runTo(75);
  stage.put("zap", 1, 9, 10);
  stage.runTo(160);
  expect(blows(stage, first).map(([, damage]) => damage)).toEqual([10, 30, 90, 10, 30, 90]);
  expect(blows(stage, second)).toEqual([[157, 10]]);
});

test.each([
  [[12], [980]],
  [
    [12, 13.2, 14.4],
    [990, 990, 1000],
  ],
])("multi 2 shares its hits among enemies at %j", (rows, healths) => {
  const { put, runTo } = scene([gunner({ keywords: "multi 2" }), D]);
  put("a", 0, 9, 10);
  const enemies = rows.map((y) => put("d", 1, 9, y));
  runTo(31);
  expect(enemies.map(({ health }) => health)).toEqual(healths);
});

test.each([
  ["chain 3 within 2", [990, 990, 990, 1000]],
  ["chain 9 within 1", [990, 1000, 1000, 1000]],
])("%s jumps from each enemy to the next", (keywords, healths) => {
  const { put, runTo } = scene([gunner({ keywords }), D]);
  put("a", 0, 5, 10);
  const enemies = [7, 9, 11, 13].map((x) => put("d", 1, x, 12));
  runTo(31);
  expect(enemies.map(({ health }) => health)).toEqual(healths);
});

describe("pierce", () => {
  test("hits each enemy by its path once, and none beyond its end", () => {
    const { put, runTo } = scene([gunner({ keywords: "pierce 7", splash: 0.5, projectileSpeed: 8, hitSeconds: 9 }), D]);
    put("a", 0, 2, 12);
    const enemies = [put("d", 1, 4, 12), put("d", 1, 8, 12.9), put("d", 1, 6, 13.1), put("d", 1, 10.1, 12)];
    runTo(80);
    expect(enemies.map(({ health }) => health)).toEqual([990, 990, 1000, 1000]);
  });

  test("makes a spell roll from its owner's half, under fliers, to where it ends", () => {
    const log = spell("s", {
      keywords: "pierce 6",
      targets: "ground",
      projectileSpeed: 4,
      effects: "death: summon 1 d",
    });
    const { put, lay, runTo, arena } = scene([log, D, dummy("bat", { flying: true })]);
    const enemies = [put("d", 1, 9.5, 18), put("bat", 1, 9.5, 18)];
    expect([lay(0, 0, 9, 17), lay(0, 0, 9, 14)]).toEqual(["ILLEGAL_ACTION", null]);
    runTo(30);
    expect(enemies.map(({ health }) => health)).toEqual([990, 1000]);
    expect(arena.armies[0].units[3]).toMatchObject({ x: 9500, y: 20_500 });
  });
});

test("biggest strikes those with the most health left", () => {
  const { put, runTo } = scene([spell("s", { keywords: "biggest 2", splash: 3 }), D]);
  const enemies = [7, 9, 11].map((x) => put("d", 1, x, 12));
  enemies[0].health = 500;
  put("s", 0, 9, 12);
  runTo(1);
  expect(enemies.map(({ health }) => health)).toEqual([500, 990, 990]);
});

test("boost adds to the damage and health of what a mirror deploys, and of what that summons", () => {
  const first = gunner({ effects: "summon 1 d" });
  const { lay, put, runTo, arena, told } = scene([first, { id: "m", type: "mirror", keywords: "boost 50%" }, D]);
  lay(0, 0, 2, 12);
  lay(0, 1, 15, 12);
  const victim = put("d", 1, 15, 14);
  runTo(31);
  expect(arena.armies[0].units.slice(3).map(({ health }) => health)).toEqual([100, 150, 1000, 1500]);
  expect(told("hit")).toMatchObject([{ unit: victim.id, damage: 15 }]);
});
