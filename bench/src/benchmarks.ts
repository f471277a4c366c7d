import { InputError, quote } from "@deckwright/engine";
import type { Benchmark } from "./measure.ts";
import { reference } from "./reference.ts";
import { arenaTicks, matchCopy } from "./suites/arena.ts";
import { cardDraws, gaugeTick } from "./suites/elixir.ts";
import { defaultSetTicks, matches, recordedDuels } from "./suites/matches.ts";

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

export const USAGE = "Usage: pnpm bench [--check | --update | --quick] [--targets] [NAME...]";

const MODES = ["check", "update", "quick"] as const;

export interface Options {
  readonly mode: (typeof MODES)[number] | "full";
  /** Whether to time the built command too, which takes minutes. */
  readonly slowTargets: boolean;
  readonly filters: readonly string[];
}

/** Throws an InputError. */
export function readOptions(args: readonly string[]): Options {
  const known = ["--", "--targets", ...MODES.map((mode) => `--${mode}`)];
  const unknown = args.find((arg) => arg.startsWith("-") && !known.includes(arg));
  if (unknown !== undefined) throw new InputError(`Unknown option ${quote(unknown)}. ${USAGE}`);
  const modes = MODES.filter((mode) => args.includes(`--${mode}`));
  if (modes.length > 1) throw new InputError(`--${modes[0]} cannot go with --${modes[1]}. ${USAGE}`);
  const filters = args.filter((arg) => !arg.startsWith("-"));
  return { mode: modes.at(0) ?? "full", slowTargets: args.includes("--targets"), filters };
}
