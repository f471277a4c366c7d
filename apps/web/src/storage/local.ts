// What the app keeps in localStorage. The privacy page lists it, so a new key belongs there too.
import { noteLoss } from "./refusals.ts";

export type StorageKey = "profile" | "pace" | "seats" | `match.${string}` | `set.${string}` | `seen.${string}`;

/** By a key's first word. The others are preferences, which are not worth a warning. */
const LOSSES: Readonly<Record<string, string | undefined>> = {
  match: "A reload will lose your match.",
  seats: "A reload will lose your seat online.",
  set: "A playtest in another tab will not have your latest cards.",
};

/** Serves for the visit when the browser refuses to store, as in a private window or with a full disk. */
const unsaved = new Map<StorageKey, string | null>();

/** Unchecked, as another release may have written it. Null if there is none. */
export function recall(key: StorageKey): unknown {
  try {
    return JSON.parse((unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(`deckwright.${key}`)) ?? "null");
  } catch {
    return null;
  }
}

/** Null forgets it. */
export function keep(key: StorageKey, value: unknown): void {
  const text = value === null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(`deckwright.${key}`);
    else localStorage.setItem(`deckwright.${key}`, text);
    unsaved.delete(key);
    noteLoss(key, null);
  } catch {
    unsaved.set(key, text);
    noteLoss(key, LOSSES[key.split(".")[0]] ?? null);
  }
}
