import type { Action } from "../game.ts";

/** Anything that changes a match, other than a tick. A timeout is the action taken for a seat that was too slow. */
export type Move =
  | { readonly kind: "act" | "timeout"; readonly seat: number; readonly action: Action }
  | { readonly kind: "resign"; readonly seat: number }
  | { readonly kind: "dial"; readonly name: string; readonly value: number };

/** A move as it was made. */
export interface Step {
  /** The ticks that came before it: always 0 in a game of turns. */
  readonly tick: number;
  readonly move: Move;
  /** Of the match just after it. */
  readonly hash: number;
}

/** Turns a step's hash into its checksum in a file, and back. A timeout plays like an act, so only this tells them apart. */
export function checksumOf(kind: Move["kind"], hash: number): number {
  return kind === "timeout" ? ~hash >>> 0 : hash;
}
