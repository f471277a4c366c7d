import { quote } from "../core/wording.ts";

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
