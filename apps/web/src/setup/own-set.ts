import { useEffect, useState } from "react";
import { keep, recall } from "../storage/local.ts";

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
  /** It cannot be played until it is mended, and its sheet is blank. */
  readonly hasProblem?: boolean;
}

export const problemText = ({ name }: OwnSet): string => `“${name}” has a problem to mend before it can be played.`;

export function ownSetOf(game: string): OwnSet | null {
  const kept = recall(`set.${game}`) as Partial<OwnSet> | null;
  return typeof kept?.name === "string" && typeof kept.sheet === "string" ? (kept as OwnSet) : null;
}

/** The browser's `storage` event reaches only the other tabs. */
const CHANGED = "deckwright-own-set";

/** Null forgets it. */
export function keepOwnSet(game: string, set: OwnSet | null): void {
  keep(`set.${game}`, set);
  dispatchEvent(new Event(CHANGED));
}

/** Follows the lab, in any tab. It is the same object until the set changes. */
export function useOwnSet(game: string): OwnSet | null {
  const [set, setSet] = useState(() => ownSetOf(game));
  useEffect(() => {
    const read = (): void => {
      const now = ownSetOf(game);
      setSet((known) => (JSON.stringify(known) === JSON.stringify(now) ? known : now));
    };
    const stop = new AbortController();
    for (const type of ["storage", CHANGED]) addEventListener(type, read, { signal: stop.signal });
    read();
    return () => stop.abort();
  }, [game]);
  return set;
}
