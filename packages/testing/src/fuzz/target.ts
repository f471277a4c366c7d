import { type Random, Seed, Stream } from "@deckwright/engine";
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

export interface Plan {
  readonly seed: string;
  readonly from: number;
  readonly count: number;
}

export interface Failure {
  readonly index: number;
  readonly error: string;
  /** Absent if the case could not even be made. */
  readonly input?: string | Uint8Array;
}

export interface Summary {
  readonly outcomes: Record<string, number>;
  readonly failures: Failure[];
}

const MAX_FAILURES = 10;

export const commandFor = (name: string, seed: string, index: number): string =>
  `pnpm fuzz --seed ${seed} --${name} 1 --from ${index}`;

/** `onCase` hears each number before its case is made. */
export async function runTarget(target: Target, plan: Plan, onCase?: (index: number) => void): Promise<Summary> {
  const caseAt = target.cases(Seed.from(`${target.name} ${plan.seed}`));
  const { outcomes, failures }: Summary = { outcomes: {}, failures: [] };
  for (let index = plan.from; index < plan.from + plan.count && failures.length < MAX_FAILURES; index++) {
    onCase?.(index);
    let trial: Case | undefined;
    try {
      trial = await caseAt(index);
      const outcome = await trial.run();
      outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    } catch (error) {
      failures.push({ index, error: (error instanceof Error && error.stack) || String(error), input: trial?.input() });
    }
  }
  return { outcomes, failures };
}
