// What is too large for localStorage, or is changed a record at a time. The privacy page lists each shelf.
import { createStore, del, entries, type UseStore, update } from "idb-keyval";
import { useEffect, useState } from "react";

/** Records in IndexedDB. Each change starts from what is stored, so one tab cannot undo another's. */
export class Shelf<T> {
  readonly name: string;
  private opened: UseStore | undefined;

  constructor(name: string) {
    this.name = `deckwright-${name}`;
  }

  /** Empty in a browser that refuses to store. */
  async all(): Promise<Map<string, T>> {
    try {
      return new Map(await entries<string, T>(this.store));
    } catch {
      return new Map();
    }
  }

  /** Rejects if it could not be stored. */
  async change(key: string, changed: (stored: T | undefined) => T): Promise<void> {
    await update<T>(key, changed, this.store);
    this.announce();
  }

  async remove(key: string): Promise<void> {
    await del(key, this.store);
    this.announce();
  }

  private get store(): UseStore {
    this.opened ??= createStore(this.name, "records");
    return this.opened;
  }

  /** Every other channel of that name hears it, in this tab too. */
  private announce(): void {
    const channel = new BroadcastChannel(this.name);
    channel.postMessage(null);
    channel.close();
  }
}

/** Null until it has been read. It follows the changes of every tab. */
export function useShelf<T>(shelf: Shelf<T>): ReadonlyMap<string, T> | null {
  const [records, setRecords] = useState<ReadonlyMap<string, T> | null>(null);
  useEffect(() => {
    const channel = new BroadcastChannel(shelf.name);
    const read = (): void => void shelf.all().then(setRecords);
    channel.onmessage = read;
    read();
    return () => channel.close();
  }, [shelf]);
  return records;
}
