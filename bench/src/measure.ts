import { Bench } from "tinybench";
import { bytesPerOperation } from "./allocation.ts";
import type { Benchmark, Trial } from "./benchmark.ts";
import { median } from "./median.ts";

export interface Measurement {
  readonly name: string;
  readonly unit: string;
  /** For one operation, in the median round. */
  readonly nanoseconds: number;
  /** What one operation costs in operations of the benchmark that was timed beside it. */
  readonly cost: number;
  /** The median distance of a round's cost from `cost`, as a share of it. */
  readonly spread: number;
  readonly checksum: number;
  /** For one operation, where there must be none. */
  readonly bytes?: number;
}

export interface Effort {
  /** Counted, so that a slow machine gets as far with compiling as a fast one. */
  readonly warmUpRounds: number;
  readonly rounds: number;
  /** Of CPU time, for each side. */
  readonly roundMs: number;
}

export const FULL: Effort = { warmUpRounds: 40, rounds: 25, roundMs: 25 };
export const QUICK: Effort = { warmUpRounds: 25, rounds: 11, roundMs: 8 };

/** Unlike the wall clock, this counts no time spent waiting for a core. */
export function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Runs trials for this long, and at least one. Gives the nanoseconds of an operation in the median trial. */
function time(benchmark: Benchmark, milliseconds: number, checksums: Set<number>): number {
  const { name, operations } = benchmark;
  let trial: Trial;
  const [{ result }] = new Bench({
    time: milliseconds,
    iterations: 1,
    warmup: false,
    now: cpuMilliseconds,
    throws: true,
  })
    .add(name, () => trial.run(), {
      // Left unsaid, tinybench would call the function once to find out, with no trial prepared.
      async: false,
      beforeEach(): void {
        trial = benchmark.prepare();
      },
      afterEach(): void {
        checksums.add(trial.checksum());
      },
    })
    .runSync();
  if (result.state !== "completed") throw new Error(`${name} did not complete.`);
  if (checksums.size !== 1) throw new Error(`The trials of ${name} gave ${checksums.size} different checksums.`);
  return (result.latency.p50 * 1e6) / operations;
}

/** Times the two in turn, so that a busy spell slows both. Throws if any two trials of one did different work. */
export function measure(benchmark: Benchmark, beside: Benchmark, effort: Effort): Measurement {
  const [checksums, otherChecksums] = [new Set<number>(), new Set<number>()];
  const round = (): { nanoseconds: number; cost: number } => {
    const nanoseconds = time(benchmark, effort.roundMs, checksums);
    return { nanoseconds, cost: nanoseconds / time(beside, effort.roundMs, otherChecksums) };
  };
  const rounds = Array.from({ length: effort.warmUpRounds + effort.rounds }, round).slice(effort.warmUpRounds);
  const cost = median(rounds.map((each) => each.cost));
  return {
    name: benchmark.name,
    unit: benchmark.unit,
    nanoseconds: median(rounds.map((each) => each.nanoseconds)),
    cost,
    spread: median(rounds.map((each) => Math.abs(each.cost - cost))) / cost,
    checksum: [...checksums][0],
    bytes: benchmark.mustNotAllocate ? bytesPerOperation(benchmark) : undefined,
  };
}
