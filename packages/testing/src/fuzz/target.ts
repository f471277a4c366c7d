import { type Random, type Seed, Stream } from "@deckwright/engine";
import fc from "fast-check";

/** One trial. It is a pure function of the run's seed and its number, so it can be run again alone. */
export interface Case {
  /** What it tries, for whoever must find the fault. */
  readonly input: () => string | Uint8Array;
  /** Throws on a fault, and otherwise names the outcome. */
  run(): string | Promise<string>;
}

export interface Target {
  /** Also its flag. */
  readonly name: string;
  /** The cases in a full run. */
  readonly count: number;
  /** Makes the function that gives each case by its number. */
  cases(seed: Seed): (index: number) => Case | Promise<Case>;
}

/** A stream that no match draws from. */
export const randomOf = (seed: Seed): Random => seed.stream(Stream.bot, 9);

export const oneIn = (random: Random, count: number): boolean => random.below(count) === 0;

export function sample<T>(random: Random, arbitrary: fc.Arbitrary<T>): T {
  return fc.sample(arbitrary, { seed: random.word(), numRuns: 1 })[0];
}
