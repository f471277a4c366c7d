// Sums, rounding and long calculations, all with the same result on every JavaScript engine.

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** 0 for no values. */
export function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : sum(values) / values.length;
}

/** To six decimals, which hides the last bits in which JavaScript engines differ. Never -0. */
export function round(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}

/** A long calculation. Every so often it yields about how many multiplications it has done since. */
export type Work<T> = Generator<number, T>;

/** About a tenth of a second. */
const SLICE = 1e8;
/** Work this short is finished even after an interruption, so that the matches played are not wasted. */
const ALWAYS_FINISHED = 5 * SLICE;

/** Lets the thread attend to other things between slices. Null if the signal fires first. */
export async function finishUnlessAborted<T>(work: Work<T>, signal: AbortSignal | undefined): Promise<T | null> {
  for (let done = 0, pauseAt = SLICE; ; ) {
    const step = work.next();
    if (step.done) return step.value;
    done += step.value;
    if (done < pauseAt) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (signal?.aborted && done > ALWAYS_FINISHED) return null;
    pauseAt = done + SLICE;
  }
}
