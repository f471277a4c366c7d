import { anyScript, clashFaults, type Move, runs, type Script } from "@deckwright/testing/games/clash";
import fc from "fast-check";
import { expect, test } from "vitest";
import { act, snapshot } from "../core/act.ts";
import { layAction } from "./actions.ts";
import type { ClashMatch } from "./match.ts";
import { scene } from "./testing/scene.ts";

const SETTINGS = { elixirMs: 300, matchSeconds: 30, overtimeSeconds: 5, speedUps: "10:2.5" };

/** Nobody watches a copy. */
const start = ({ cards, towers }: Script, more = {}) => scene(cards, { ...SETTINGS, ...more }, towers).match.copy();

const lay = (match: ClashMatch, seat: number, { slot, x, row }: Move) =>
  act(match, seat, layAction(slot, x, seat === 0 ? row : 31 - row))?.code;

function play({ moves }: Script, matches: ClashMatch[], onMove: (move: Move) => void, onTick: () => void) {
  const run = (ticks: number) => {
    for (let i = 0; i < ticks && matches[0].result() === null; i++) {
      for (const match of matches) match.tick();
      onTick();
    }
  };
  for (const move of moves) {
    onMove(move);
    run(move.wait);
  }
  run(700);
}

/** A side as it looks from its own end of the arena. */
function fromOwnEnd(match: ClashMatch, seat: number): number[] {
  const { sides, shots } = match.view(null);
  const { elixir, crowns, units } = sides[seat];
  const depth = (y: number) => (seat === 0 ? y : 32_000 - y);
  const numbers = [elixir, crowns];
  for (const unit of units) {
    numbers.push(unit.card, unit.x, depth(unit.y), unit.health, unit.nextHitTick, (unit.targetId ?? -1) >> 1);
  }
  for (const shot of shots) if (shot.seat === seat) numbers.push(shot.card, shot.x, depth(shot.y));
  return numbers;
}

function expectSame(a: number[], b: number[]) {
  // `expect` on every tick would take most of the time.
  if (a.length !== b.length || a.some((value, i) => value !== b[i])) expect(a).toEqual(b);
}

const forAnyScript = (check: (script: Script) => void) => fc.assert(fc.property(anyScript, check), runs(20));

test("mirrored play gives a mirrored match, tick by tick", () => {
  forAnyScript((script) => {
    const [a, b] = [start(script), start(script)];
    play(
      script,
      [a, b],
      (move) => expect(lay(a, move.seat, move)).toBe(lay(b, 1 - move.seat, move)),
      () => {
        expectSame(fromOwnEnd(a, 0), fromOwnEnd(b, 1));
        expectSame(fromOwnEnd(a, 1), fromOwnEnd(b, 0));
      },
    );
    const winners = a.result()?.winners.map((seat) => 1 - seat);
    expect(b.result()).toEqual({ ...a.result(), winners: winners?.sort() });
  });
});

test("two seats that make the same moves at once stay mirror images, and draw", () => {
  forAnyScript((script) => {
    const match = start(script);
    play(
      script,
      [match],
      (move) => expect(lay(match, move.seat, move)).toBe(lay(match, 1 - move.seat, move)),
      () => expectSame(fromOwnEnd(match, 0), fromOwnEnd(match, 1)),
    );
    expect(match.result()?.winners).toEqual([0, 1]);
  });
});

test("the order of two seats' plays within a tick changes nothing", () => {
  forAnyScript((script) => {
    const [a, b] = [start(script), start(script)];
    let last = script.moves[0];
    const both = (move: Move) => {
      const codes = [lay(a, 0, move), lay(a, 1, last)];
      expect([lay(b, 1, last), lay(b, 0, move)].reverse()).toEqual(codes);
      last = move;
    };
    play(script, [a, b], both, () => expectSame([a.hash()], [b.hash()]));
  });
});

test("all state is whole numbers in the arena, and no ground unit is in the river", () => {
  forAnyScript((script) => {
    const { match: watched, rules } = scene(script.cards, SETTINGS, script.towers);
    const match = watched.copy();
    const deck = [0, 1, 2, 3, 4, 5, 6, 7];
    const check = () => {
      const faults = clashFaults(match, { rules, decks: [deck, deck] });
      if (faults.length > 0) expect(faults).toEqual([]);
    };
    play(script, [match], (move) => lay(match, move.seat, move), check);
    expect(match.result()?.length).toBeLessThanOrEqual(700);
  });
});

test("a match that is swapped for its copy at every move evolves like the original", () => {
  forAnyScript((script) => {
    const original = start(script, { draw: "random", shuffle: true });
    const matches = [original, original.copy()];
    const onMove = (move: Move) => {
      matches[1] = matches[1].copy();
      expect(lay(matches[1], move.seat, move)).toBe(lay(original, move.seat, move));
    };
    play(script, matches, onMove, () => expectSame([matches[1].hash()], [original.hash()]));
    expect(snapshot(matches[1].view(0))).toEqual(snapshot(original.view(0)));
  });
});

test("observers change nothing, and hear only what their viewer may know", () => {
  forAnyScript((script) => {
    const [quiet, watched] = [start(script), start(script)];
    const heard = ([0, 1, null] as const).map((viewer) => {
      const drawers: number[] = [];
      watched.events.watch((event) => event.type === "drew" && drawers.push(event.seat), { viewer });
      return drawers;
    });
    const laid: number[][] = [[], [], []];
    const onMove = (move: Move) => {
      lay(quiet, move.seat, move);
      if (lay(watched, move.seat, move) === undefined) laid[move.seat].push(move.seat);
    };
    play(script, [quiet, watched], onMove, () => expectSame([watched.hash()], [quiet.hash()]));
    expect(heard).toEqual(laid);
  });
});
