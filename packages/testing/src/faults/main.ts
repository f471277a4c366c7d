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

/** Fails the seed that is running. */
let abandon = (_error: unknown): void => {};
// Either would otherwise end the process with no seed named and no summary.
process.on("uncaughtException", (error: unknown) => abandon(error));
process.on("beforeExit", () => {
  // Node comes back here only after more work in its loop, and the next seed may hang before it has any.
  if (!isDone) setImmediate(abandon, new Error("It waits for something that will never happen."));
});

const { from, seeds } = readSeeds();
const counts = emptyCounts();
let failed = 0;
let isDone = false;
for (let seed = from; seed < from + seeds; seed++) {
  await new Promise((resolve, reject) => {
    abandon = reject;
    runFaults(seed, counts).then(resolve, reject);
  }).catch((error: unknown) => {
    console.error(`Seed ${seed}: ${messageOf(error)}`);
    failed++;
  });
}
isDone = true;
console.log(`${seeds - failed} of ${seeds} seeds passed.`, counts);
process.exitCode = failed === 0 ? 0 : 1;
