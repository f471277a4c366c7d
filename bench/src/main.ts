import { appendFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { isInputError, messageOf, toHex } from "@deckwright/engine";
import { type Options, readOptions, selectBenchmarks, USAGE } from "./benchmarks.ts";
import { BASELINES_FILE, type Baselines, check, type Outcome, readBaselines, writeBaselines } from "./check.ts";
import { medianBy, quit } from "./figures.ts";
import { type Effort, FULL, type Measurement, measureApart, QUICK } from "./measure.ts";
import { reference } from "./reference.ts";
import { hotPathHeader, hotPathRow, TARGET_HEADER, targetRow } from "./table.ts";
import { allocationTargets, commandTargets, engineTargets, type Target } from "./targets.ts";

const JSON_FILE = "bench/dist/results.json";
const MARKDOWN_FILE = "bench/dist/results.md";

function print(text: string): void {
  console.log(text);
  appendFileSync(MARKDOWN_FILE, `${text}\n`);
}

// A baseline is measured just as the check will measure it.
const effortOf = ({ mode }: Options): Effort => (mode === "full" ? FULL : QUICK);

async function hotPath(name: string, options: Options, baselines: Baselines): Promise<Outcome> {
  const attempt = (): Promise<Measurement> => measureApart(name, reference.name, effortOf(options));
  if (options.mode === "check") return check(attempt, baselines[name]);
  if (options.mode !== "update") return attempt();
  return medianBy([await attempt(), await attempt(), await attempt()], ({ cost }) => cost);
}

async function* targetsOf(options: Options, outcomes: readonly Outcome[]): AsyncGenerator<Target> {
  yield* allocationTargets(outcomes);
  if (options.filters.length === 0) yield* engineTargets(effortOf(options));
  if (options.slowTargets) yield* commandTargets();
}

function conclude(outcomes: readonly Outcome[]): void {
  const failed = outcomes.filter(({ verdict }) => !verdict?.passed).map(({ name }) => name);
  if (failed.length === 0) print("\nThe check passed.");
  else print(`\nThe check FAILED: ${failed.join("; ")}. If the change is meant, run \`pnpm bench --update\`.`);
  process.exitCode = failed.length === 0 ? 0 : 1;
}

async function bench(options: Options): Promise<void> {
  const { mode, filters } = options;
  const benchmarks = selectBenchmarks(filters);
  const baselines = mode === "check" || (mode === "update" && filters.length > 0) ? readBaselines() : {};
  for (const file of [JSON_FILE, MARKDOWN_FILE]) rmSync(file, { force: true });

  const processor = cpus()[0]?.model ?? "an unknown processor";
  const machine = { node: process.versions.node, cores: availableParallelism(), processor, load: loadavg()[0] };
  print(`Node ${machine.node}, ${machine.cores} cores of ${processor}, load average ${machine.load.toFixed(2)}.`);

  print(`\n${hotPathHeader(mode === "check")}`);
  const outcomes: Outcome[] = [];
  for (const { name } of benchmarks) {
    const outcome = await hotPath(name, options, baselines);
    outcomes.push(outcome);
    print(hotPathRow(outcome));
  }
  if (mode === "update") writeBaselines(baselines, outcomes);

  const targets: Target[] = [];
  for await (const target of targetsOf(options, outcomes)) {
    if (targets.push(target) === 1) print(`\n${TARGET_HEADER}`);
    print(targetRow(target));
  }

  if (mode === "check") conclude(outcomes);
  const hotPaths = outcomes.map((outcome) => ({ ...outcome, checksum: toHex(outcome.checksum) }));
  writeFileSync(JSON_FILE, `${JSON.stringify({ machine, hotPaths, targets }, null, 2)}\n`);
  console.error(`\nWrote ${mode === "update" ? `${BASELINES_FILE}, ` : ""}${JSON_FILE} and ${MARKDOWN_FILE}.`);
}

try {
  const args = process.argv.slice(2);
  if (args.includes("--help") || args.includes("-h")) console.log(USAGE);
  else await bench(readOptions(args));
} catch (error) {
  quit(messageOf(error), isInputError(error) ? 2 : 1);
}
