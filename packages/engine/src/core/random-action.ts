import type { Action } from "./game.ts";
import type { Random } from "./random.ts";

/** A symbol that the library does not export, as what this method gives is applied unchecked. */
export const randomAction: unique symbol = Symbol("randomAction");

/** A built-in match of turns that spares the `random` bot its list. */
export interface RandomActions {
  /** Exactly `random.pick(actions(turn()))`. */
  [randomAction](random: Random): Action;
}
