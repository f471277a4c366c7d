import { printable } from "@deckwright/engine";
import { counted } from "@deckwright/lab";
import { everyCore, loadModule, ThreadRunner, type UserModule } from "@deckwright/runners";
import { joinPool } from "@deckwright/runners/queue";
import { stopSignal, tell } from "../terminal.ts";

/** Runs until it is told to stop. */
export async function work(url: string, paths: readonly string[], lanes: number = everyCore()): Promise<void> {
  const modules: UserModule[] = [];
  for (const path of paths) modules.push(await loadModule(path));
  const runner = new ThreadRunner(lanes, modules);
  try {
    const stopped = stopSignal();
    const joined = await Promise.race([joinPool(url, { runner, modules, notify: tell }), stopped]);
    // A Redis that does not answer must not delay a stop.
    if (typeof joined === "string") process.exit();
    const { label, fingerprint, stop } = joined;
    for (const { kind, path, hash } of modules) tell(`Offering the ${kind} "${path}" (${hash.slice(0, 8)}).`);
    const threads = counted(lanes, "thread");
    process.stdout.write(`Joined ${printable(label)} with ${threads} (fingerprint ${fingerprint.slice(0, 8)}).\n`);
    await stopped;
    tell(`Stopped after ${counted(await stop(), "chunk")}.`);
  } finally {
    await runner.close();
  }
  // BullMQ cannot close while Redis is away or a chunk is unfinished, and its timers would keep the process alive.
  process.exit();
}
