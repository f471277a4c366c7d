// Whatever one client does within the default limits, another's match must stay on time.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { InputError, messageOf, quote, requireWhole } from "@deckwright/engine";
import { figure, percent, print, quit } from "../figures.ts";
import { Caller, type Ticket } from "../load/caller.ts";
import { MeasuredProcess } from "../load/measured-process.ts";
import type { AttackData } from "./attack.ts";
import { CASES, LOOPING_GAME } from "./cases.ts";
import { followTicks, probeHealth, timeBot } from "./victim.ts";

const USAGE = `Usage: pnpm bench:neighbour [--seconds N] [${Object.keys(CASES).join("|")}]...`;
const VICTIM = "127.0.0.1";
const NEIGHBOUR = "127.0.0.2";
const MAX_MINUTES = 30;
/** The other's match lasts longer than the longest measurement. */
const LONG_MATCH = { bots: ["idle", "idle"], settings: { matchSeconds: 600 } };

function serve(folder: string): Promise<MeasuredProcess> {
  const place = ["--host=127.0.0.1", "--port=0", `--db=${join(folder, "neighbour.db")}`, "--log-level=silent"];
  return MeasuredProcess.start("../../../dist/cli.js", ["serve", join(folder, "loop.mjs"), ...place]);
}

/** Says whether every target was met. */
async function measure(
  server: MeasuredProcess,
  attack: Omit<AttackData, "victim" | "url">,
  seconds: number,
): Promise<boolean> {
  const { url } = server;
  const victim = new Caller(url, { localAddress: VICTIM });
  const { match } = await victim.create(LONG_MATCH);
  // This also loads what `fetch` needs.
  await probeHealth(url, 0.1);
  const stopFollowing = await followTicks(victim, match.id);
  const workerData: AttackData = { ...attack, url, victim: match.id };
  const neighbour = new Worker(new URL("attack.js", import.meta.url), { workerData, execArgv: [] });
  neighbour.on("error", (error) => quit(`The neighbour failed. ${messageOf(error)}`, 1));
  try {
    const botTime = setTimeout(seconds * 500).then(() => timeBot(victim));
    const [healthMs, botMs] = await Promise.all([probeHealth(url, seconds), botTime]);
    const onTime = stopFollowing();
    const { peakBytes } = await server.usage();
    const met = [onTime >= 0.99, healthMs <= 250, peakBytes < 1e9];
    print("The other's ticks on time", percent(onTime), ["99%", met[0]]);
    print("Slowest /healthz", `${figure(healthMs)} ms`, ["250 ms", met[1]]);
    print("Peak memory", `${figure(peakBytes / 1e6)} MB`, ["under 1 GB", met[2]]);
    print("The other's new match and bot", `${figure(botMs)} ms`);
    return !met.includes(false);
  } finally {
    await neighbour.terminate();
    victim.leave();
  }
}

async function runCase(name: string, seconds: number): Promise<boolean> {
  const { about, prepare, restarts, sharesAddress } = CASES[name];
  console.log(`\n${name}: ${about}`);
  const folder = mkdtempSync(join(tmpdir(), "deckwright-neighbour-"));
  writeFileSync(join(folder, "loop.mjs"), LOOPING_GAME);
  const address = sharesAddress ? VICTIM : NEIGHBOUR;
  let startedAt = performance.now();
  let server = await serve(folder);
  try {
    const firstStartMs = performance.now() - startedAt;
    const caller = new Caller(server.url, { localAddress: address });
    const tickets: Ticket[] = (await prepare?.(caller)) ?? [];
    caller.leave();
    if (restarts) {
      await server.stop();
      startedAt = performance.now();
      server = await serve(folder);
      print("Start-up", `${figure(performance.now() - startedAt)} ms, against ${figure(firstStartMs)} ms when empty`);
    }
    return await measure(server, { name, address, tickets }, seconds);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

function readArguments(): [seconds: number, names: string[]] {
  try {
    const options = { seconds: { type: "string", default: "20" } } as const;
    const { values, positionals } = parseArgs({ allowPositionals: true, options });
    const unknown = positionals.find((name) => !Object.hasOwn(CASES, name));
    if (unknown !== undefined) throw new InputError(`There is no case ${quote(unknown)}.`);
    const seconds = requireWhole("--seconds", Number(values.seconds), 2, 90);
    return [seconds, positionals.length > 0 ? positionals : Object.keys(CASES)];
  } catch (error) {
    quit(`${messageOf(error)}\n${USAGE}`, 2);
  }
}

const [seconds, names] = readArguments();
globalThis.setTimeout(() => quit(`The run went past ${MAX_MINUTES} minutes.`, 1), MAX_MINUTES * 60_000).unref();
const missed: string[] = [];
for (const name of names) {
  if (!(await runCase(name, seconds).catch((error: unknown) => quit(messageOf(error), 1)))) missed.push(name);
}
if (missed.length > 0) quit(`A target was missed in: ${missed.join(", ")}.`, 1);
console.log("\nEvery case met its targets.");
