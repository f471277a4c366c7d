import { cpus } from "node:os";
import { InputError, isInputError, messageOf, quote } from "@deckwright/engine";
import { selectBenchmarks } from "./benchmarks.ts";
import { FULL, measure, QUICK } from "./measure.ts";
import { HEADER, row } from "./table.ts";

const USAGE = "Usage: pnpm bench [--quick] [NAME...]";

function bench(args: readonly string[]): void {
  const unknown = args.find((arg) => arg.startsWith("-") && arg !== "--quick" && arg !== "--");
  if (unknown !== undefined) throw new InputError(`Unknown option ${quote(unknown)}. ${USAGE}`);
  const benchmarks = selectBenchmarks(args.filter((arg) => !arg.startsWith("-")));
  const effort = args.includes("--quick") ? QUICK : FULL;
  console.log(
    `Node ${process.versions.node}, one thread of ${cpus()[0]?.model ?? "an unknown processor"}\n\n${HEADER}`,
  );
  for (const benchmark of benchmarks) console.log(row(measure(benchmark, effort)));
}

try {
  const args = process.argv.slice(2);
  if (args.includes("--help") || args.includes("-h")) console.log(USAGE);
  else bench(args);
} catch (error) {
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = isInputError(error) ? 2 : 1;
}
