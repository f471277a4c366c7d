// Ends a command whose main thread is stuck in a user's module.
import { closeSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { callSeconds, newPulse, type Pulse, reportCallsTo, Stall } from "./modules/calls.ts";
import type { UserModule } from "./modules/user-module.ts";
import { bundledFile } from "./thread-pool.ts";

export interface WatchdogData {
  readonly pulse: Pulse;
  readonly seconds: number;
  /** What to run on the main thread when it is stuck. */
  readonly expression: string;
}

const HALT = "deckwright.halt";

/** `report` runs in the middle of the stuck call, and gives the exit status. No thread starts until a module loads. */
export function exitOnStall(report: (stall: Stall) => number): void {
  const pulse = newPulse();
  const modules: UserModule[] = [];
  Reflect.set(globalThis, Symbol.for(HALT), (): never => {
    const status = report(Stall.in(pulse, modules));
    // Node would add that it is waiting for a debugger, which it is not.
    process.on("exit", () => closeSync(process.stderr.fd));
    process.exit(status);
  });
  reportCallsTo(pulse, (module) => {
    if (modules.push(module) > 1) return;
    const workerData: WatchdogData = { pulse, seconds: callSeconds(), expression: `this[Symbol.for("${HALT}")]()` };
    new Worker(bundledFile("watchdog-worker.js"), { workerData }).unref();
  });
}
