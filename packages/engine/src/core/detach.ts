// Copies of what a bot is shown. A view often holds the match's own lists, so a write to it would be a write to the match.

/** The public library does not export this symbol, because the method's result is trusted to be a full copy. */
export const detached: unique symbol = Symbol("detached");

/** A built-in game's view, which copies itself many times faster than `detach` could. */
export interface Detachable<V> {
  [detached](): V;
}

/** Each object's copy. */
export type Copies = Map<object, object>;

type Fields = Record<string, unknown>;

/** Gives `owner` a field that is worked out when it is first read, and that spreads, clones and is set like any other. */
export function defineLazy(owner: object, key: string, compute: () => unknown): void {
  let value: unknown;
  let isKnown = false;
  const set = (given: unknown): unknown => {
    isKnown = true;
    value = given;
    return value;
  };
  Object.defineProperty(owner, key, {
    enumerable: true,
    configurable: true,
    get: () => (isKnown ? value : set(compute())),
    set,
  });
}

/** Its getters may read # fields, which a copy lacks, so they are asked of the original. */
function copyGetters(original: Fields, copy: Fields, copyOf: (value: unknown) => unknown): void {
  for (
    let level = Object.getPrototypeOf(original);
    level && level !== Object.prototype;
    level = Object.getPrototypeOf(level)
  ) {
    for (const [key, { get }] of Object.entries(Object.getOwnPropertyDescriptors(level))) {
      if (get !== undefined && !Object.hasOwn(copy, key)) defineLazy(copy, key, () => copyOf(original[key]));
    }
  }
  const { toJSON } = original;
  if (typeof toJSON === "function")
    Object.defineProperty(copy, "toJSON", { value: () => copyOf(toJSON.call(original)) });
}

/**
 * A deep copy that reads as the original does. Unlike `snapshot` it keeps maps, sets, classes, cycles and what JSON
 * drops. An object that is in `fixed` is replaced by its copy there, and `copies` gains every other.
 */
export function detach<T>(root: T, fixed?: Copies, copies: Copies = new Map()): T {
  const begun = <C extends object>(original: object, copy: C): C => {
    copies.set(original, copy);
    return copy;
  };
  const copyOf = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    const known = copies.get(value) ?? fixed?.get(value);
    if (known !== undefined) return known;
    if (Array.isArray(value)) {
      const list = begun(value, value.slice());
      for (let i = 0; i < list.length; i++) if (typeof list[i] === "object") list[i] = copyOf(list[i]);
      return list;
    }
    const prototype: object | null = Object.getPrototypeOf(value);
    if (prototype !== Object.prototype) return copyInstance(value, prototype);
    const fields: Fields = begun(value, { ...value });
    for (const key in fields) if (typeof fields[key] === "object") fields[key] = copyOf(fields[key]);
    return fields;
  };
  const copyInstance = (value: object, prototype: object | null): unknown => {
    if (detached in value) return (value as Detachable<unknown>)[detached]();
    if (ArrayBuffer.isView(value)) return begun(value, Uint8Array.prototype.slice.call(value));
    if (value instanceof Date) return new Date(value);
    if (value instanceof Map) {
      const map = begun(value, new Map());
      for (const [key, item] of value) map.set(copyOf(key), copyOf(item));
      return map;
    }
    if (value instanceof Set) {
      const set = begun(value, new Set());
      for (const item of value) set.add(copyOf(item));
      return set;
    }
    const instance: Fields = begun(value, Object.create(prototype));
    for (const [key, field] of Object.entries(value)) instance[key] = copyOf(field);
    copyGetters(value as Fields, instance, copyOf);
    return instance;
  };
  return copyOf(root) as T;
}
