// What the app keeps in this browser. The privacy page lists it, so a new key belongs there too.

export type StorageKey = "profile" | "pace" | "seats" | `match.${string}` | `set.${string}` | `seen.${string}`;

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

/** Null forgets it. Says whether it will outlast a reload. */
export function keep(key: StorageKey, value: unknown): boolean {
  const text = value === null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(`deckwright.${key}`);
    else localStorage.setItem(`deckwright.${key}`, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}
