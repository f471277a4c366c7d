// Time limits on calls into users' modules. Each call is noted in shared memory, the pulse, where another thread can
// see that it has not returned.
import { createContext, Script } from "node:vm";
import { InputError, quote } from "@deckwright/engine";
import type { UserModule } from "./user-module.ts";

const LIMIT_VARIABLE = "DECKWRIGHT_CALL_SECONDS";
const DEFAULT_SECONDS = 10;
const MIN_SECONDS = 0.1;
const MAX_SECONDS = 86_400;
/** Time is counted in checks, not by a clock, so that suspending the process does not look like a stuck call. */
const CHECKS = 20;

/** The functions of a user's module that are timed. The first is its top level. */
// biome-ignore format: by owner.
export const CALLS = [
  "loading",
  "choose", "withBudget",
  "checkSettings", "maxSteps", "start", "guess", "narrate", "checkPosition", "encoding", "observe", "indexOf",
  "cards.build", "cards.isDealt", "cards.dealer", "cards.checkDeck", "cards.checkSet", "cards.supply", "cards.warnings",
  "cards.summons", "cards.readings", "cards.maxCost", "cards.maxFactions", "cards.lengthToAfford", "cards.settingsToAfford",
  "cards", "dealing",
  "turn", "tick", "actions", "check", "label", "apply", "resign", "isOut", "setDial", "view", "copy", "hash", "result",
] as const;
export type Call = (typeof CALLS)[number];

/** Its slots: how many calls have begun, the site of the one under way or 0, and the match's index plus 1 or 0. */
export type Pulse = Float64Array;
const COUNT = 0;
const SITE = 1;
const MATCH = 2;

export function newPulse(): Pulse {
  return new Float64Array(new SharedArrayBuffer(3 * Float64Array.BYTES_PER_ELEMENT));
}

/** A number for one function of one module, which is the same on every thread. */
export function siteOf({ hash }: UserModule, call: Call): number {
  return Number.parseInt(hash.slice(0, 6), 16) * CALLS.length + CALLS.indexOf(call) + 1;
}

/** How long one call may take. Throws an InputError. */
export function callSeconds(): number {
  const text = process.env[LIMIT_VARIABLE]?.trim();
  const seconds = text ? Number(text) : DEFAULT_SECONDS;
  if (seconds >= MIN_SECONDS && seconds <= MAX_SECONDS) return seconds;
  throw new InputError(
    `${LIMIT_VARIABLE} must be a number from ${MIN_SECONDS} to ${MAX_SECONDS}, not ${quote(text ?? "")}.`,
  );
}

/** A call that did not return in time. */
export class Stall extends Error {
  readonly call: Call;

  constructor(
    site: number,
    modules: readonly UserModule[],
    readonly match?: number,
  ) {
    const call = CALLS[(site - 1) % CALLS.length];
    const module = modules.find((each) => siteOf(each, call) === site);
    super(
      `${module ? `The ${module.kind} "${module.path}"` : "A module"} was stopped: ${call} took more than ` +
        `${callSeconds()} s. If it is slow and not stuck, set ${LIMIT_VARIABLE} to more seconds.`,
    );
    this.call = call;
  }

  static in(pulse: Pulse, modules: readonly UserModule[]): Stall {
    return new Stall(pulse[SITE], modules, pulse[MATCH] === 0 ? undefined : pulse[MATCH] - 1);
  }
}

/** Calls `stalled` once one call has lasted for `seconds`. Clear the timer to stop watching. */
export function watchPulse(pulse: Pulse, seconds: number, stalled: () => void): NodeJS.Timeout {
  let count = -1;
  let checks = 0;
  const check = (): void => {
    checks = pulse[SITE] !== 0 && pulse[COUNT] === count ? checks + 1 : 0;
    count = pulse[COUNT];
    if (checks === CHECKS) stalled();
  };
  return setInterval(check, (seconds * 1000) / CHECKS);
}

const ALIVE_MS = 20;

let pulse = newPulse();
/** Notes calls in a pulse that another thread watches. The callback is told of each module before it runs. */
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

/** A nested call counts as part of the outer one. Otherwise a bot's endless look-ahead would seem to make progress. */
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

/** Has Node stop the work after `ms`, and then throws what `overrun` gives. That costs about 0.1 ms a call. */
export function stopAfter<T>(ms: number, work: () => T, overrun: () => Error, site = 0): T {
  sandbox ??= { script: new Script("work()"), context: createContext() };
  const { script, context } = sandbox;
  context.work = work;
  try {
    return noted(site, () => script.runInContext(context, { timeout: Math.ceil(ms), displayErrors: false }) as T);
  } catch (error) {
    throw (error as NodeJS.ErrnoException | null)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? overrun() : error;
  } finally {
    context.work = undefined;
  }
}

/** For what also runs outside matches, where nobody may be watching. */
export function limited<T>(module: UserModule, site: number, work: () => T): T {
  if (watcher !== undefined || inCall) return noted(site, work);
  return stopAfter(callSeconds() * 1000, work, () => new Stall(site, [module]), site);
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
