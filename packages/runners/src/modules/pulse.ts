// How one thread sees that another is stuck in a user's code: each call is noted in memory that they share.
import { InputError, quote } from "@deckwright/engine";
import type { UserModule } from "./user-module.ts";

const LIMIT_VARIABLE = "DECKWRIGHT_CALL_SECONDS";
const DEFAULT_SECONDS = 10;
const MIN_SECONDS = 0.1;
const MAX_SECONDS = 86_400;
/** Time is counted in looks, not by a clock, so that a process that was suspended blames nobody. */
const LOOKS = 20;

/** Whatever of a user's module is called. The first is the module itself. */
// biome-ignore format: by owner.
export const CALLS = [
  "loading",
  "choose", "withBudget",
  "checkSettings", "maxSteps", "start", "guess", "narrate",
  "cards.build", "cards.isDealt", "cards.dealer", "cards.checkDeck", "cards.checkSet", "cards.supply", "cards.warnings",
  "cards.summons", "cards.maxCost", "cards", "dealing",
  "turn", "tick", "actions", "check", "label", "apply", "resign", "isOut", "setDial", "view", "copy", "hash", "result",
] as const;
export type Call = (typeof CALLS)[number];

/** Its slots: how many calls have begun, the site of the one under way or 0, and the match's index plus 1 or 0. */
export type Pulse = Float64Array;
export const COUNT = 0;
export const SITE = 1;
export const MATCH = 2;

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
  let looks = 0;
  const look = (): void => {
    looks = pulse[SITE] !== 0 && pulse[COUNT] === count ? looks + 1 : 0;
    count = pulse[COUNT];
    if (looks === LOOKS) stalled();
  };
  return setInterval(look, (seconds * 1000) / LOOKS);
}
