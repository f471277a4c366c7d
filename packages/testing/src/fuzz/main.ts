import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { isMainThread } from "node:worker_threads";
import { messageOf, printable, requireWhole } from "@deckwright/engine";
import { commandFor, type Failure, type Plan } from "./target.ts";
import { TARGETS } from "./targets.ts";
import { runWatched, serve } from "./watch.ts";

const USAGE = `Usage: pnpm fuzz [--seed N] [--from CASE] [--limit SECONDS] [--TARGET COUNT]...
With no target, it runs ${TARGETS.map(({ name, count }) => `--${name} ${count}`).join(" ")}`;

function readFlags(): { plans: [string, Plan][]; limit: number } {
  try {
    const flags = ["seed", "from", "limit", ...TARGETS.map(({ name }) => name)];
    const { values } = parseArgs({
      options: Object.fromEntries(flags.map((name) => [name, { type: "string" as const }])),
    });
    const whole = (name: string, usual: number, min = 0): number =>
      requireWhole(`--${name}`, Number(values[name] ?? usual), min, 1e9);
    const named = TARGETS.filter(({ name }) => name in values);
    const start = { seed: String(whole("seed", 1)), from: whole("from", 0) };
    return {
      plans: (named.length > 0 ? named : TARGETS).map(({ name, count }) => [
        name,
        { ...start, count: whole(name, count, 1) },
      ]),
      limit: whole("limit", 20, 1),
    };
  } catch (error) {
    console.error(`error: ${messageOf(error)}\n${USAGE}`);
    process.exit(2);
  }
}

function report(name: string, seed: string, { index, error, input }: Failure): void {
  const lines = error.split("\n").map((line) => printable(line).slice(0, 300));
  console.error(`\n${lines.slice(0, 12).join("\n")}\nRun it again: ${commandFor(name, seed, index)}`);
  if (input === undefined) return;
  const file = join(mkdtempSync(join(tmpdir(), "deckwright-fuzz-")), `${name}-${index}`);
  writeFileSync(file, input);
  console.error(`Its input: ${file}`);
}

async function main(): Promise<void> {
  const { plans, limit } = readFlags();
  for (const [name, plan] of plans) {
    const { outcomes, failures } = await runWatched(new URL(import.meta.url), name, plan, limit);
    for (const failure of failures) report(name, plan.seed, failure);
    const tally = Object.entries(outcomes).map(([outcome, count]) => `${outcome} ${count}`);
    console.log(`${name}: ${failures.length > 0 ? "FAILED" : `${plan.count} passed (${tally.sort().join(", ")})`}`);
    if (failures.length > 0) process.exitCode = 1;
  }
}

await (isMainThread ? main() : serve());
