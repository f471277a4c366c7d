// The calls that this thread makes into users' modules, each of which has a time limit.
import { createContext, Script } from "node:vm";
import { COUNT, callSeconds, MATCH, newPulse, type Pulse, SITE, Stall, siteOf } from "./pulse.ts";
import type { UserModule } from "./user-module.ts";

const ALIVE_MS = 20;

let pulse = newPulse();
/** Another thread watches the pulse, and hears here of each module that is about to run. */
let watcher: ((module: UserModule) => void) | undefined;
let inCall = false;
let sandbox: { readonly script: Script; readonly context: { work?: () => unknown } } | undefined;

export function reportCallsTo(watched: Pulse, onLoad = (_module: UserModule): void => {}): void {
  pulse = watched;
  watcher = onLoad;
}

/** Says which match the calls that follow belong to. */
export function noteMatch(index: number): void {
  pulse[MATCH] = index + 1;
}

/** What a module calls in its turn is part of the same call, or a loop that looks ahead would seem to be progress. */
export const isInCall = (): boolean => inCall;

/** Notes the start of a call, and leaves the stopping to whoever watches. Give what it returns to `leave`. */
export function enter(site: number): boolean {
  if (inCall) return false;
  inCall = true;
  pulse[COUNT]++;
  pulse[SITE] = site;
  return true;
}

export function leave(entered: boolean): void {
  if (!entered) return;
  inCall = false;
  pulse[SITE] = 0;
}

/** For what runs in matches. */
export function noted<T>(site: number, work: () => T): T {
  const entered = enter(site);
  try {
    return work();
  } finally {
    leave(entered);
  }
}

/** Runs work in which no call is limited. */
export const unlimited = <T>(work: () => T): T => noted(0, work);

/** For what also runs outside matches. With nobody watching, Node times the call, which costs about 0.1 ms. */
export function limited<T>(module: UserModule, site: number, work: () => T): T {
  if (watcher !== undefined || inCall) return noted(site, work);
  sandbox ??= { script: new Script("work()"), context: createContext() };
  const { script, context } = sandbox;
  const options = { timeout: Math.ceil(callSeconds() * 1000), displayErrors: false };
  context.work = work;
  try {
    return noted(site, () => script.runInContext(context, options) as T);
  } catch (error) {
    const isLate = (error as NodeJS.ErrnoException | null)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw isLate ? new Stall(site, [module]) : error;
  }
}

/** Runs a module's top level. While that only waits, timers run, and show that the thread is not stuck. */
export async function loading<T>(module: UserModule, body: () => Promise<T>): Promise<T> {
  watcher?.(module);
  const site = siteOf(module, "loading");
  const loaded = limited(module, site, body);
  const beat = (): void => {
    pulse[COUNT]++;
    pulse[SITE] = site;
  };
  beat();
  const timer = setInterval(beat, ALIVE_MS).unref();
  return loaded.finally(() => {
    clearInterval(timer);
    pulse[SITE] = 0;
  });
}
