import { InputError, quote } from "@deckwright/engine";
import type { Benchmark } from "./benchmark.ts";
import { arenaTicks } from "./suites/arena.ts";
import { recordedDuels } from "./suites/batch.ts";
import { matchCopy } from "./suites/copy.ts";
import { cardDraws } from "./suites/draw.ts";
import { gaugeTick } from "./suites/gauge.ts";
import { matches } from "./suites/matches.ts";
import { peerDuels } from "./suites/peer.ts";

const ALL: readonly Benchmark[] = [
  gaugeTick,
  ...cardDraws,
  ...arenaTicks,
  matchCopy,
  ...matches,
  recordedDuels,
  peerDuels,
];

/** Those whose names hold any of the filters, or all if there is none. Throws an InputError. */
export function selectBenchmarks(filters: readonly string[]): Benchmark[] {
  const fits = ({ name }: Benchmark, filter: string): boolean => name.includes(filter.toLowerCase());
  const idle = filters.find((filter) => !ALL.some((benchmark) => fits(benchmark, filter)));
  if (idle !== undefined) {
    throw new InputError(
      [`No benchmark has ${quote(idle)} in its name. Choose from:`, ...ALL.map(({ name }) => name)].join("\n  "),
    );
  }
  return ALL.filter((benchmark) => filters.length === 0 || filters.some((filter) => fits(benchmark, filter)));
}
