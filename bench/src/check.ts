import { readFileSync, writeFileSync } from "node:fs";
import { InputError, messageOf, toHex } from "@deckwright/engine";
import { medianBy } from "./figures.ts";
import type { Measurement } from "./measure.ts";

export const BASELINES_FILE = "bench/baselines.json";

export interface Baseline {
  /** Of one operation, in steps of the reference loop. */
  readonly cost: number;
  readonly checksum: string;
}

/** By the name of the hot path. */
export type Baselines = Readonly<Record<string, Baseline | undefined>>;

export function readBaselines(): Baselines {
  try {
    const baselines: Record<string, Baseline> = JSON.parse(readFileSync(BASELINES_FILE, "utf8"));
    for (const [name, { cost, checksum }] of Object.entries(baselines)) {
      if (!(cost > 0) || typeof checksum !== "string") throw new Error(`${name} needs a cost and a checksum`);
    }
    return baselines;
  } catch (error) {
    throw new InputError(`Cannot read ${BASELINES_FILE}: ${messageOf(error)}. \`pnpm bench --update\` writes it.`);
  }
}

export function writeBaselines(kept: Baselines, measurements: readonly Measurement[]): void {
  const baselines = { ...kept };
  for (const { name, cost, checksum } of measurements) {
    baselines[name] = { cost: Number(cost.toPrecision(3)), checksum: toHex(checksum) };
  }
  writeFileSync(BASELINES_FILE, `${JSON.stringify(baselines, null, 2)}\n`);
}

/** Above what noise, processors and versions of Node do to a cost. */
const MAX_SLOWDOWN = 2.5;
/** One small object in a hundred operations is more than this. */
const MAX_BYTES = 0.1;
/** A faster hot path could later lose that gain, and more, unnoticed. */
const STALE_BELOW = 0.7;
const MAX_TRIES = 5;
/** After a failed try, so many must pass: one lucky try does not clear a slow path. */
const PASSES_TO_CLEAR = 2;

export interface Verdict {
  readonly passed: boolean;
  readonly words: string;
  /** The cost over the baseline's. */
  readonly slowdown?: number;
  readonly tries: number;
}

export interface Outcome extends Measurement {
  readonly verdict?: Verdict;
}

export const allocatesNothing = (bytes: number): boolean => bytes < MAX_BYTES;

function judge({ cost, checksum, bytes = 0, unit }: Measurement, baseline: Baseline): Omit<Verdict, "tries"> {
  const slowdown = cost / baseline.cost;
  const fail = (words: string): Omit<Verdict, "tries"> => ({ passed: false, words, slowdown });
  if (toHex(checksum) !== baseline.checksum) return fail(`the checksum was ${baseline.checksum}`);
  if (!allocatesNothing(bytes)) return fail(`allocates ${bytes.toFixed(1)} bytes a ${unit}`);
  if (!(slowdown > 0 && Number.isFinite(slowdown))) return fail("no time was measured");
  if (slowdown > MAX_SLOWDOWN) return fail(`over ${MAX_SLOWDOWN} times as slow`);
  return { passed: true, words: slowdown < STALE_BELOW ? "ok, faster" : "ok", slowdown };
}

/** Measures a hot path until the verdict is sure. A changed checksum is never noise, so it gets no second try. */
export async function check(attempt: () => Promise<Measurement>, baseline: Baseline | undefined): Promise<Outcome> {
  if (baseline === undefined)
    return { ...(await attempt()), verdict: { passed: false, words: "no baseline", tries: 1 } };
  const failures: Measurement[] = [];
  for (let tries = 1; ; tries++) {
    const measurement = await attempt();
    const outcome = (shown: Measurement): Outcome => ({ ...shown, verdict: { ...judge(shown, baseline), tries } });
    if (toHex(measurement.checksum) !== baseline.checksum) return outcome(measurement);
    if (!judge(measurement, baseline).passed) failures.push(measurement);
    if (failures.length === 0 || tries - failures.length === PASSES_TO_CLEAR) return outcome(measurement);
    if (failures.length > MAX_TRIES - PASSES_TO_CLEAR) return outcome(medianBy(failures, ({ cost }) => cost));
  }
}
