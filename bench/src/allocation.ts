import { GCProfiler, getHeapStatistics } from "node:v8";
import type { Benchmark } from "./benchmark.ts";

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
