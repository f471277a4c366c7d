import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { GCProfiler, getHeapStatistics } from "node:v8";
import { Bench } from "tinybench";
import { median } from "./figures.ts";

/** One fixed piece of work, set up and ready to be timed once. */
export interface Trial {
  run(): void;
  /** Of what `run` did. It throws if that was not the work that the benchmark claims. */
  checksum(): number;
}

export interface Benchmark {
  readonly name: string;
  /** What one operation is, in the singular. */
  readonly unit: string;
  /** How many a trial holds: enough to dwarf the cost of reading the timer. */
  readonly operations: number;
  /** Whether the check fails if an operation allocates. */
  readonly mustNotAllocate?: boolean;
  /** Not timed. Every trial starts from the same state, so the checksum cannot depend on how many ran. */
  prepare(): Trial;
}

const TRIALS = 5;

/** The heap's growth, and whatever was collected meanwhile. */
function bytesAllocatedBy(work: () => void): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const growth = getHeapStatistics().used_heap_size - before;
  return profiler
    .stop()
    .statistics.reduce(
      (sum, { beforeGC, afterGC }) => sum + beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
      growth,
    );
}

/** The least of several trials, as compiling allocates too, less what measuring itself allocates. */
export function bytesPerOperation(benchmark: Benchmark): number {
  const least = (prepare: () => () => void): number =>
    Math.min(...Array.from({ length: TRIALS }, () => bytesAllocatedBy(prepare())));
  const bytes = least(() => benchmark.prepare().run) - least(() => () => {});
  return Math.max(0, bytes) / benchmark.operations;
}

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

const MAX_MINUTES = 10;

/** The path of another entry of this bundle. */
export const entry = (name: string): string => fileURLToPath(new URL(`${name}.js`, import.meta.url));

export function runNode(args: readonly string[]): Promise<{ stdout: string; stderr: string }> {
  return promisify(execFile)(process.execPath, args, { timeout: MAX_MINUTES * 60_000, killSignal: "SIGKILL" });
}

/** In a fresh process, so that no benchmark changes how another is compiled, and a retry owes nothing to the last try. */
export async function measureApart(name: string, beside: string, effort: Effort): Promise<Measurement> {
  // On a busy machine V8's compiler threads fall behind, which would leave the warm-up unfinished.
  const { stdout } = await runNode(["--single-threaded", entry("probe"), name, beside, JSON.stringify(effort)]);
  return JSON.parse(stdout);
}
