import type { Bot } from "../core/bot.ts";
import type { Trial } from "./trial.ts";

export type CheckName =
  "repeats" | "ends" | "copies" | "actions" | "refusals" | "observers" | "hidden" | "guesses" | "bots";

export interface Check {
  readonly name: CheckName;
  readonly claim: string;
  /** Checks that it leans on. If one fails, this one is skipped, so that a fault is reported where it lies. */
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
