import { expectEven } from "@deckwright/testing/evenness";
import { times } from "@deckwright/testing/times";
import { expect, test } from "vitest";
import { Random, Seed, Stream } from "./random.ts";

function sfc32(state: number[], count: number): number[] {
  const MOD = 2n ** 32n;
  let [a, b, c, counter] = state.map(BigInt);
  return times(count, () => {
    const word = (a + b + counter++) % MOD;
    [a, b, c] = [b ^ (b / 512n), (c * 9n) % MOD, (((c * 2n ** 21n) % MOD) + c / 2n ** 11n + word) % MOD];
    return Number(word);
  });
}

test.each([
  [0, 0, 0, 1],
  [0xdeadbeef, 0x80000000, 0x12345678, 0xfffffffe],
])("words match SFC32 in BigInt arithmetic from %i, %i, %i, %i", (a, b, c, d) => {
  const random = new Random(a | 0, b | 0, c | 0, d | 0);
  expect(times(1000, () => random.word() >>> 0)).toEqual(sfc32([a, b, c, d], 1000));
});

const stream = () => Seed.from("1").stream(Stream.bot);

test("below is even, also for a bound at which a plain remainder is not", () => {
  const random = stream();
  const thirds = times(9000, () => random.below(3 * 2 ** 29) >> 29);
  expectEven(thirds, 3);
  expect(() => random.below(0)).toThrow(RangeError);
});

test("every order is as likely from a shuffle", () => {
  const random = stream();
  const orders = times(12_000, () => random.shuffle([1, 2, 3, 4]).join());
  expectEven(orders, 24);
});

test.each<[string, (seed: Seed, i: number) => Random[]]>([
  ["seats", (seed, i) => [0, 1].map((seat) => seed.child(i).stream(Stream.deal, seat))],
  ["purposes", (seed, i) => [Stream.deal, Stream.draw].map((purpose) => seed.child(i).stream(purpose))],
  ["neighbouring children", (seed, i) => [0, 1].map((n) => seed.child(2 * i + n).stream(Stream.deal))],
  ["similar texts", (_, i) => [0, 1].map((n) => Seed.from(`${i}${n}`).stream(Stream.deal))],
])("the first draws of two %s are independent", (_, pair) => {
  const draws = times(6400, (i) => String(pair(Seed.from("1"), i).map((random) => random.below(8))));
  expectEven(draws, 64);
});

test("a copy and a like seed repeat the stream", () => {
  const random = stream();
  const [copied, first, again] = [random.copy(), random, stream()].map((source) => times(5, () => source.word()));
  expect([copied, again]).toEqual([first, first]);
});
