import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { messageOf, requireWhole } from "@deckwright/engine";
import { percent, print, quit } from "../figures.ts";
import { MeasuredProcess } from "../load/measured-process.ts";
import { Client, Counts } from "./client.ts";
import { type Census, leftOver, levels, MAX_RISE, type Memory } from "./verdict.ts";
import { fillRuleCache, simulate, visit } from "./visits.ts";
import { fillDocumentCaches } from "./watchers.ts";

const VISIT_EVERY_MS = 400;
const SAMPLE_EVERY_MS = 10_000;
/** A client's rate is remembered for a minute. */
const DRAIN_MS = 63_000;
const MAX_MINUTES = 600;
const OVERTIME_MINUTES = 10;

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

/** Gives the samples of memory. Each is taken between simulations, whose threads would blur it. */
async function applyLoad(server: MeasuredProcess, minutes: number, counts: Counts): Promise<Memory[]> {
  let clients = 0;
  const visits = new Set<Promise<unknown>>();
  const samples: Memory[] = [];
  const regular = new Client(server.url, clients++, counts);
  await fillDocumentCaches(regular);
  await fillRuleCache(regular);
  const arrivals = setInterval(() => {
    const visiting: Promise<unknown> = visit(new Client(server.url, clients++, counts)).then(
      () => visits.delete(visiting),
      (error: unknown) => quit(messageOf(error), 1),
    );
    visits.add(visiting);
  }, VISIT_EVERY_MS);
  const startedAt = performance.now();
  for (let ms = 0; ms < minutes * 60_000; ) {
    await Promise.all([simulate(regular), setTimeout(SAMPLE_EVERY_MS)]);
    const { heap, resident } = await server.ask<Memory>("memory");
    samples.push({ heap, resident });
    ms = performance.now() - startedAt;
    if (samples.length % 3 === 0)
      print(`After ${Math.round(ms / 1000)} s`, `heap ${megabytes(heap)}, resident ${megabytes(resident)}`);
  }
  clearInterval(arrivals);
  await Promise.all(visits);
  if (samples.length * SAMPLE_EVERY_MS < (minutes * 60_000) / 2) {
    throw new Error(
      `Only ${samples.length} samples could be taken, which is too few to judge. The machine is too busy.`,
    );
  }
  return samples;
}

/** Says whether the server passed. */
async function soak(server: MeasuredProcess, minutes: number): Promise<boolean> {
  const counts = new Counts();
  const before = await server.ask<Census>("census");
  const samples = await applyLoad(server, minutes, counts);
  const { cpuMicros, ms } = await server.usage();
  console.log(`\nThe load, on ${percent(cpuMicros / ms / 1000)} of a core`);
  for (const deed of [...counts.keys()].sort()) print(deed, String(counts.get(deed)));
  console.log("\nMemory after the warm-up");
  const areFlat = (["heap", "resident"] as const).map((kind) => {
    const [early, late] = levels(samples, kind);
    const isFlat = late - early <= MAX_RISE[kind];
    print(`${kind}, from ${megabytes(early)}`, `to ${megabytes(late)}`, [`+${megabytes(MAX_RISE[kind])}`, isFlat]);
    return isFlat;
  });
  console.log("\nHeld a minute after the last client left");
  await setTimeout(DRAIN_MS);
  const after = await server.ask<Census>("census");
  const left = leftOver(before, after);
  for (const kind in after)
    print(kind, String(after[kind]), [`${before[kind]}, as at the start`, !left.includes(kind)]);
  return !areFlat.includes(false) && left.length === 0 && !counts.has("Subscriptions refused");
}

function readMinutes(): number {
  try {
    const { values } = parseArgs({ options: { minutes: { type: "string", default: "10" } } });
    return requireWhole("--minutes", Number(values.minutes), 1, MAX_MINUTES);
  } catch (error) {
    quit(`${messageOf(error)}\nUsage: pnpm soak [--minutes N]`, 2);
  }
}

const minutes = readMinutes();
const folder = mkdtempSync(join(tmpdir(), "deckwright-soak-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
globalThis.setTimeout(() => quit("The soak hung.", 1), (minutes + OVERTIME_MINUTES) * 60_000).unref();
console.log(`Soaking a server for ${minutes} min`);
const server = await MeasuredProcess.start("server.js", [join(folder, "soak.db")], ["--expose-gc", "--no-warnings"]);
const hasPassed = await soak(server, minutes).catch((error: unknown) => quit(messageOf(error), 1));
await server.stop();
if (!hasPassed) quit("The soak failed.", 1);
console.log("\nThe soak passed.");
