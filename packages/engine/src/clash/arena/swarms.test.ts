import { inRiver } from "@deckwright/testing/games/clash";
import { expect, test } from "vitest";
import { scene, troop } from "../testing/scene.ts";

test("a swarm is paid for once, and stands round its tile", () => {
  const { lay, arena, match } = scene([troop("ants", { count: 4, cost: 3, radius: 0.3 })]);
  lay(0, 0, 9, 10);
  const places = arena.armies[0].units.slice(3).map(({ x, y }) => `${x},${y}`);
  expect(places).toEqual(["9200,10800", "9800,10800", "9200,10200", "9800,10200"]);
  expect(match.view(0).sides[0].elixir).toBe(2);
});

test("the largest swarm, laid on the bank, lands dry and on its own side", () => {
  const { lay, arena } = scene([troop("herd", { count: 30, radius: 2 })]);
  lay(0, 0, 0, 14);
  const herd = arena.armies[0].units.slice(3);
  expect(herd).toHaveLength(30);
  expect(herd.filter((unit) => inRiver(unit) || unit.x <= 0 || unit.y > 17_000)).toEqual([]);
});
