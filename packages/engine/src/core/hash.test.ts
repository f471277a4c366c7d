import { expectEven } from "@deckwright/testing/evenness";
import { times } from "@deckwright/testing/times";
import { expect, test } from "vitest";
import { Hasher, hashOf } from "./hash.ts";

test("order, zeros and the bounds between values all count", () => {
  const lists = [[], [[]], [[0]], [[0, 0]], [[1, 2]], [[2, 1]], [[1], [2]], [[1, 2], []]];
  const hashes = lists.map((list) => list.reduce((hasher, ints) => hasher.ints(ints), new Hasher()).finish());
  expect(new Set(hashes).size).toBe(lists.length);
  expect(new Hasher().text("ab").text("c").finish()).not.toBe(new Hasher().text("a").text("bc").finish());
});

test("near states give different, evenly spread, unsigned words", () => {
  const hashes = times(4096, (i) => new Hasher().ints([i >> 6, i & 63]).finish());
  expect(new Set(hashes).size).toBe(4096);
  const tops = hashes.map((hash) => Math.floor(hash / 2 ** 28));
  expectEven(tops, 16);
  expect(Math.min(...tops)).toBe(0);
});

test("hashOf goes by value", () => {
  expect(hashOf({ a: [1] })).toBe(hashOf({ a: [1] }));
  expect(hashOf({ a: [1] })).not.toBe(hashOf({ a: ["1"] }));
});
