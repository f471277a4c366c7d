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
