import type { Bot } from "../core/bot.ts";
import { quote } from "../core/wording.ts";
import type { Trial } from "./trial.ts";

export type CheckName =
  "repeats" | "ends" | "copies" | "actions" | "refusals" | "observers" | "hidden" | "guesses" | "bots" | "encoding";

export interface Check {
  readonly name: CheckName;
  readonly claim: string;
  /** Checks that it depends on. If one fails, this one is skipped, so that a fault is reported where it lies. */
  readonly needs: readonly CheckName[];
  /** Why it may find nothing to test. */
  readonly whenIdle?: string;
  /** Gives the number of cases tested. Throws a Fault, or whatever the game throws. */
  run(trial: Trial, bots: readonly Bot[]): number;
}

/** The game broke a promise of the contract. */
export class Fault extends Error {}

/** Throws a Fault if `difference` found something. */
export function requireSame(found: string | null, problem: string): void {
  if (found !== null) throw new Fault(`${problem}: ${found}.`);
}

type Bag = Record<string, unknown>;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** Own fields, and the getters of its classes: all that a reader of a live view could reach. */
function keysOf(value: object): string[] {
  const keys = Object.keys(value);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return keys;
  for (let up = Object.getPrototypeOf(value); up !== null && up !== Object.prototype; up = Object.getPrototypeOf(up)) {
    for (const [key, { get }] of Object.entries(Object.getOwnPropertyDescriptors(up))) if (get) keys.push(key);
  }
  return keys;
}

const opened = (value: object): object => (value instanceof Map || value instanceof Set ? [...value] : value);

/** The first place where two values differ, in words, or null. `path` names the values. */
export function difference(path: string, a: unknown, b: unknown, met = new Map<object, object>()): string | null {
  if (a === b || Object.is(a, b) || (typeof a === "function" && typeof b === "function")) return null;
  if (!isObject(a) || !isObject(b)) return `${path} is ${quote(a)} in one and ${quote(b)} in the other`;
  if (met.get(a) === b) return null;
  met.set(a, b);
  const [left, right] = [opened(a), opened(b)];
  for (const key of new Set([...keysOf(left), ...keysOf(right)])) {
    const place = Array.isArray(left) ? `${path}[${key}]` : `${path}.${key}`;
    const found = difference(place, (left as Bag)[key], (right as Bag)[key], met);
    if (found !== null) return found;
  }
  return null;
}
