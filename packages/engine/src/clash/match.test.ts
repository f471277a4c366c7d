import { describe, expect, test } from "vitest";
import { createRules, deal, Seed, snapshot } from "../core/index.ts";
import { clash } from "./game.ts";
import { scene, spell, troop } from "./testing/scene.ts";

const cards = [spell("bomb", { attack: 2000 }), spell("poke")];

describe("rule 3 in a match", () => {
  test("60:2 acts from tick 1201", () => {
    const { match, runTo } = scene(cards, { maxElixir: 100, startElixir: 0 });
    const read = (tick: number) => {
      runTo(tick);
      return match.view(null).sides.map(({ elixir, progress }) => elixir + progress);
    };
    expect([1200, 1201, 1210].flatMap(read)).toEqual([60, 60, 60.1, 60.1, 61, 61]);
  });

  test("a speed set by hand holds until the next listed change", () => {
    const { match, runTo } = scene(cards, { maxElixir: 100, startElixir: 0, speedUps: "1:2,4:0.5" });
    runTo(40);
    match.setSpeed(10);
    runTo(120);
    expect(match.view(0).sides[1]).toMatchObject({ elixir: 1 + 2 + 20 + 1, speed: 0.5 });
  });

  test.each([
    ["0:3", 3],
    ["none", 1],
  ])("speedUps=%s starts at speed %i", (speedUps, speed) => {
    const rules = createRules(clash, { cards: scene([]).rules.cards, settings: { speedUps } });
    expect(clash.start(deal(clash, rules, Seed.from("1"))).view(0).sides[0].speed).toBe(speed);
  });
});

describe("endings", () => {
  const LEFT = [3.5, 25.5, 6.5];
  const RIGHT = [14.5, 25.5, 6.5];
  const KING = [9, 29, 3];
  type Cast = [tick: number, id: string, seat: number, aim: number[]];
  const bomb = (tick: number, seat: number, aim: number[]): Cast => [tick, "bomb", seat, aim];
  const poke = (seat: number, aim: number[]): Cast => [0, "poke", seat, aim];

  test.each<[string, Cast[], number[], number, string]>([
    ["a fallen king wins at once", [bomb(0, 0, LEFT), bomb(0, 0, RIGHT), bomb(9, 1, KING)], [1], 10, "king"],
    ["both kings together draw", [bomb(0, 0, LEFT), bomb(9, 0, KING), bomb(9, 1, KING)], [0, 1], 10, "king"],
    ["most crowns win at full time", [bomb(0, 0, LEFT), bomb(0, 1, LEFT), bomb(5, 0, RIGHT)], [0], 1800, "crowns"],
    ["a crown in the last tick counts", [bomb(1799, 1, LEFT)], [1], 1800, "crowns"],
    ["the next crown wins overtime", [bomb(1800, 1, LEFT)], [1], 1801, "overtime"],
    ["two crowns at once settle nothing", [bomb(1900, 0, LEFT), bomb(1900, 1, LEFT)], [0, 1], 2400, "level"],
    ["the weakest tower decides", [poke(0, LEFT), poke(1, KING), poke(1, KING)], [0], 2400, "tiebreak"],
    ["only standing towers count", [bomb(0, 0, LEFT), bomb(0, 1, LEFT), poke(1, RIGHT)], [1], 2400, "tiebreak"],
    ["level weakest towers draw", [poke(0, LEFT), poke(0, RIGHT), poke(1, LEFT)], [0, 1], 2400, "level"],
  ])("%s", (_, casts, winners, length, ending) => {
    const { match, put, runTo, told } = scene(cards);
    for (const [tick, id, seat, aim] of casts) {
      runTo(tick);
      put(id, seat, aim[0], aim[1 + seat]);
    }
    runTo(9999);
    expect(match.result()).toMatchObject({ winners, length, ending });
    expect(told("ended")).toMatchObject([{ winners, tick: length }]);
    expect(told("overtime")).toHaveLength(length > 1800 ? 1 : 0);
  });

  test("with no overtime the match ends at full time, reports the leak, and stays as it is", () => {
    const { match, runTo, lay } = scene(cards, { matchSeconds: 8, overtimeSeconds: 0 });
    runTo(9999);
    expect(match.result()).toEqual({ winners: [0, 1], length: 160, ending: "level", measures: [6000] });
    const hash = match.hash();
    match.tick();
    match.resign(0);
    expect([lay(0, 0, 9, 9), match.actions(0), match.hash()]).toEqual(["MATCH_OVER", [], hash]);
  });

  test("a seat that resigns loses", () => {
    const { match } = scene(cards);
    match.resign(0);
    expect(match.result()).toMatchObject({ winners: [1], ending: "resigned" });
  });
});

test("a view is the same whatever the other seat holds", () => {
  const { rules } = scene(Array.from({ length: 16 }, (_, i) => troop(`c${i}`)));
  const deck = (from: number) => Array.from({ length: 8 }, (_, i) => from + i);
  const [a, b] = [0, 8].map((from) => clash.start({ rules, decks: [deck(0), deck(from)], seed: Seed.from("1") }));
  for (const viewer of [0, null]) {
    expect(snapshot(a.view(viewer))).toEqual(snapshot(b.view(viewer)));
    expect(a.view(viewer)).toEqual(b.view(viewer));
  }
  expect(snapshot(b.view(1))).toMatchObject({ hand: [8, 9, 10, 11], next: 12, deck: deck(8) });
  expect(snapshot(b.view(null))).toMatchObject({ hand: null, next: null, deck: null });
});
