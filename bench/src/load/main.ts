import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { InputError, messageOf, quote, requireWhole } from "@deckwright/engine";
import { quit } from "../figures.ts";
import { arenas } from "./arenas.ts";
import { frames } from "./frames.ts";
import { gauges } from "./gauges.ts";
import type { LoadOptions } from "./server.ts";

const USAGE = "Usage: pnpm bench:load [--matches N] [--seconds N] [--every-ticks N] [gauges] [frames] [arenas]";
const PARTS: Readonly<Record<string, (plan: LoadOptions) => Promise<void>>> = { gauges, frames, arenas };
const MAX_MINUTES = 10;

function readArguments(): [LoadOptions, string[]] {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      matches: { type: "string", default: "1000" },
      seconds: { type: "string", default: "3" },
      "every-ticks": { type: "string", default: "2" },
    },
  });
  const whole = (name: keyof typeof values, max: number): number =>
    requireWhole(`--${name}`, Number(values[name]), 1, max);
  const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown !== undefined) throw new InputError(`There is no part ${quote(unknown)}.`);
  const plan = { matches: whole("matches", 2500), seconds: whole("seconds", 15), everyTicks: whole("every-ticks", 20) };
  return [plan, positionals.length > 0 ? positionals : Object.keys(PARTS)];
}

async function run(plan: LoadOptions, parts: readonly string[]): Promise<void> {
  const machine = `${cpus().length} cores of ${cpus()[0]?.model ?? "an unknown processor"}`;
  console.log(`Node ${process.versions.node}, ${machine}, load average ${loadavg()[0].toFixed(2)}`);
  for (const part of parts) {
    console.log();
    await PARTS[part](plan);
  }
}

setTimeout(() => quit(`The load test ran past ${MAX_MINUTES} minutes.`, 1), MAX_MINUTES * 60_000).unref();
try {
  await run(...readArguments()).catch((error: unknown) => quit(messageOf(error), 1));
} catch (error) {
  quit(`${messageOf(error)}\n${USAGE}`, 2);
}
