import { expect, test } from "vitest";
import { leftOver, levels } from "./verdict.ts";

const samples = (heaps) => heaps.map((heap) => ({ heap, resident: 0 }));

test("a steady rise shows, while the warm-up and a lone spike do not", () => {
  expect(levels(samples(Array.from({ length: 15 }, (_, i) => 10 * i)), "heap")).toEqual([70, 130]);
  expect(levels(samples([1, 2, 3, 4, 5, 6, 7, 7, 7, 7, 7, 7, 7, 99, 7]), "heap")).toEqual([7, 7]);
});

test("only what has grown in number is left over", () => {
  expect(leftOver({ timers: 2, sockets: 1, rooms: 0 }, { timers: 2, sockets: 0, rooms: 1 })).toEqual(["rooms"]);
});
