import { keep, recall } from "../storage.ts";

/** A set that the lab has handed over to be played. */
export interface OwnSet {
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

export function keepOwnSet(game: string, set: OwnSet): void {
  keep(`set.${game}`, set);
}
