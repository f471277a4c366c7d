import { readFileSync, writeFileSync } from "node:fs";
import { InputError, messageOf, toHex } from "@deckwright/engine";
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
