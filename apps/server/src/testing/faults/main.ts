import { parseArgs } from "node:util";
import { messageOf, requireWhole } from "@deckwright/engine";
import { emptyCounts, runFaults } from "./run.ts";

const USAGE = "Usage: pnpm faults [--seeds N] [--from SEED]";

function readSeeds(): { from: number; seeds: number } {
  try {
    const options = { seeds: { type: "string", default: "100" }, from: { type: "string", default: "1" } } as const;
    const { values } = parseArgs({ options });
    const whole = (name: keyof typeof values): number => requireWhole(`--${name}`, Number(values[name]), 1, 1e9);
    return { from: whole("from"), seeds: whole("seeds") };
  } catch (error) {
    console.error(`error: ${messageOf(error)}\n${USAGE}`);
    process.exit(2);
  }
}

const { from, seeds } = readSeeds();
const counts = emptyCounts();
let failed = 0;
for (let seed = from; seed < from + seeds; seed++) {
  await runFaults(seed, counts).catch((error: unknown) => {
    console.error(`Seed ${seed}: ${messageOf(error)}`);
    failed++;
  });
}
console.log(`${seeds - failed} of ${seeds} seeds passed.`, counts);
process.exitCode = failed === 0 ? 0 : 1;
