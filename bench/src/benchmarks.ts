import { InputError, quote } from "@deckwright/engine";
import type { Benchmark } from "./benchmark.ts";
import { reference } from "./reference.ts";
import { arenaTicks } from "./suites/arena.ts";
import { recordedDuels } from "./suites/batch.ts";
import { matchCopy } from "./suites/copy.ts";
import { cardDraws } from "./suites/draw.ts";
import { gaugeTick } from "./suites/gauge.ts";
import { defaultSetTicks, matches } from "./suites/matches.ts";

/** Each has a baseline. */
const HOT_PATHS: readonly Benchmark[] = [gaugeTick, ...cardDraws, ...arenaTicks, matchCopy, ...matches, recordedDuels];

/** The hot paths whose names hold any of the filters, or all if there is none. Throws an InputError. */
export function selectBenchmarks(filters: readonly string[]): Benchmark[] {
  const fits = ({ name }: Benchmark, filter: string): boolean => name.includes(filter.toLowerCase());
  const idle = filters.find((filter) => !HOT_PATHS.some((benchmark) => fits(benchmark, filter)));
  if (idle !== undefined) {
    const names = HOT_PATHS.map(({ name }) => name);
    throw new InputError([`No benchmark has ${quote(idle)} in its name. Choose from:`, ...names].join("\n  "));
  }
  return HOT_PATHS.filter((benchmark) => filters.length === 0 || filters.some((filter) => fits(benchmark, filter)));
}

export function findBenchmark(name: string): Benchmark {
  const found = [...HOT_PATHS, ...defaultSetTicks, reference].find((benchmark) => benchmark.name === name);
  if (found === undefined) throw new Error(`There is no benchmark ${quote(name)}.`);
  return found;
}
