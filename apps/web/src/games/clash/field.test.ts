import { expect, test } from "vitest";
import { middleOf, nudge, spotOf, tileAt } from "./field.ts";

test("each seat sees its own king at the bottom, and the arena turned rather than mirrored", () => {
  expect(spotOf(0, 9000, 3000)).toEqual({ left: 9, top: 29 });
  expect(spotOf(1, 9000, 29_000)).toEqual({ left: 9, top: 29 });
  expect(tileAt(0, { left: 0.2, top: 31.9 })).toEqual({ x: 0, y: 0 });
  expect(tileAt(1, { left: 0.2, top: 31.9 })).toEqual({ x: 17, y: 31 });
});

test.each([0, 1])("for seat %i, a press anywhere on a tile as drawn gives that tile", (home) => {
  for (let index = 0; index < 18 * 32; index++) {
    const tile = { x: index % 18, y: Math.floor(index / 18) };
    const { left, top } = middleOf(home, tile);
    for (const off of [-0.5, 0.49]) expect(tileAt(home, { left: left + off, top: top + off })).toEqual(tile);
  }
});

test("there is no tile outside the arena", () => {
  for (const [left, top] of [
    [-0.01, 5],
    [18, 5],
    [5, -0.01],
    [5, 32],
    [Number.NaN, 5],
  ]) {
    expect(tileAt(0, { left, top })).toBeNull();
  }
});

test("the arrows move as the viewer sees it, and stop at the edge", () => {
  expect(nudge(0, { x: 5, y: 5 }, 1, -1)).toEqual({ x: 6, y: 6 });
  expect(nudge(1, { x: 5, y: 5 }, 1, -1)).toEqual({ x: 4, y: 4 });
  expect(nudge(1, { x: 0, y: 5 }, 1, 0)).toEqual({ x: 0, y: 5 });
});
