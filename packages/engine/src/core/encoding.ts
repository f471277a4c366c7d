// How a game looks to a learner: numbers of a fixed count, and actions numbered without gaps.
import type { Action, Game, Rules } from "./game.ts";
import { InputError } from "./input.ts";

/** A run of numbers in an observation. */
export interface Field {
  readonly name: string;
  /** Rows and columns, or just a count. */
  readonly shape: readonly number[];
  /** The names of the last dimension's places, if they differ in kind. */
  readonly columns?: readonly string[];
}

export interface Encoding<V = unknown> {
  /** In the order in which `observe` writes them. */
  readonly fields: readonly Field[];
  /** How many indexes actions may have. */
  readonly actions: number;
  /** Writes what the seat sees. `numbers` starts as zeros, and is as long as the fields together. */
  observe(view: V, numbers: Float32Array, seat: number): void;
  /** A legal action's index. No two that are legal at once may share one. */
  indexOf(action: Action, seat: number): number;
}

const isCount = (value: number): boolean => Number.isInteger(value) && value > 0;

/** Undefined for a game without one. Throws an InputError if a user's has the wrong form. */
export function encodingOf(game: Game, rules: Rules): Encoding | undefined {
  if (game.encoding === undefined) return undefined;
  const encoding: Partial<Encoding> = game.encoding(rules) ?? {};
  const { fields, actions = 0, observe, indexOf } = encoding;
  const isField = (field: Field): boolean => Array.isArray(field?.shape) && field.shape.every(isCount);
  const lacks = [
    !(Array.isArray(fields) && fields.every(isField)) && 'fields, a list such as [{ name: "hand", shape: [5] }]',
    !isCount(actions) && "actions, a whole number above 0",
    typeof observe !== "function" && "a function observe",
    typeof indexOf !== "function" && "a function indexOf",
  ].filter(Boolean);
  if (lacks.length > 0) throw new InputError(`The encoding of ${game.name} needs ${lacks.join("; ")}.`);
  return encoding as Encoding;
}

export function observationSize({ fields }: Pick<Encoding, "fields">): number {
  return fields.reduce((size, { shape }) => size + shape.reduce((product, length) => product * length, 1), 0);
}

/** A table of `rows`, or one row if none are given. */
export function fieldOf(name: string, columns: readonly string[], ...rows: number[]): Field {
  return { name, shape: [...rows, columns.length], columns };
}
