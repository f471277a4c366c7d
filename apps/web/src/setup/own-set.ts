import { keep, recall } from "../storage.ts";

/** A game's latest set in the lab, which keeps it up to date. */
export interface OwnSet {
  /** Which of the lab's sets it is. */
  readonly id?: string;
  readonly name: string;
  /** The text of a clean sheet, which holds only the columns that the game reads. */
  readonly sheet: string;
  /** The rules that the lab simulates it under, as typed. */
  readonly settings?: Readonly<Record<string, string>>;
  readonly players?: number;
}

export function ownSetOf(game: string): OwnSet | null {
  const kept = recall(`set.${game}`) as Partial<OwnSet> | null;
  return typeof kept?.name === "string" && typeof kept.sheet === "string" ? (kept as OwnSet) : null;
}

/** Null forgets it. */
export function keepOwnSet(game: string, set: OwnSet | null): void {
  keep(`set.${game}`, set);
}
