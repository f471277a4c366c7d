// How a game looks to a learner: numbers of a fixed count, and actions numbered without gaps.
import type { Action } from "./game.ts";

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

export function observationSize({ fields }: Pick<Encoding, "fields">): number {
  return fields.reduce((size, { shape }) => size + shape.reduce((product, length) => product * length, 1), 0);
}

/** A table of `rows`, or one row if none are given. */
export function fieldOf(name: string, columns: readonly string[], ...rows: number[]): Field {
  return { name, shape: [...rows, columns.length], columns };
}
