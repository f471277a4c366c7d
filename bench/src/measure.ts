import { Bench, type BenchOptions } from "tinybench";
import type { Benchmark, Trial } from "./benchmark.ts";

export interface Measurement {
  readonly name: string;
  readonly unit: string;
  /** For one operation, in the median trial. */
  readonly nanoseconds: number;
  /** The median distance of a trial from the median, as a share of it. */
  readonly spread: number;
  readonly trials: number;
  readonly checksum: number;
}

export const FULL: BenchOptions = { time: 1500, iterations: 10, warmupTime: 500, warmupIterations: 3 };
export const QUICK: BenchOptions = { time: 150, iterations: 3, warmupTime: 75, warmupIterations: 1 };

/** Unlike the wall clock, this counts the garbage collector's threads, and no time spent waiting for a core. */
function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Times the benchmark. Throws if any two of its trials did different work. */
export function measure(benchmark: Benchmark, effort: BenchOptions): Measurement {
  const { name, unit, operations } = benchmark;
  const checksums = new Set<number>();
  let trial: Trial;
  const [{ result }] = new Bench({ ...effort, now: cpuMilliseconds, throws: true })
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
  const { p50, mad, samplesCount } = result.latency;
  const [checksum] = checksums;
  return { name, unit, nanoseconds: (p50 * 1e6) / operations, spread: mad / p50, trials: samplesCount, checksum };
}
