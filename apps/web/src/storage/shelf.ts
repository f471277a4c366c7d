// What is too large for localStorage, or is changed a record at a time. The privacy page lists each shelf.
import { createStore, entries, get, promisifyRequest, type UseStore } from "idb-keyval";
import { useEffect, useState } from "react";
import { Listeners } from "../listeners.ts";

/** Records in IndexedDB. Each change starts from what is stored, so one tab cannot undo another's. */
export class Shelf<T> {
  /** Told of each change, in any tab. */
  readonly listeners = new Listeners();
  onChangeElsewhere = (_key: string): void => {};
  private readonly store: UseStore;
  private readonly tabs: BroadcastChannel;

  constructor(database: string, store = "records") {
    this.store = createStore(database, store);
    this.tabs = new BroadcastChannel(database);
    this.tabs.onmessage = ({ data }: MessageEvent<string>) => {
      this.onChangeElsewhere(data);
      this.listeners.tell();
    };
  }

  /** Undefined also in a browser that blocks storage. */
  async get(key: string): Promise<T | undefined> {
    try {
      return await get<T>(key, this.store);
    } catch {
      return undefined;
    }
  }

  /** Empty in a browser that blocks storage. */
  async all(): Promise<Map<string, T>> {
    try {
      return new Map(await entries<string, T>(this.store));
    } catch {
      return new Map();
    }
  }

  /** Reads and writes in one transaction. Undefined removes the record. Says whether the browser stored the change. */
  async change(key: string, changed: (stored: T | undefined) => T | undefined): Promise<boolean> {
    try {
      await this.store("readwrite", async (store) => {
        const value = changed(await promisifyRequest(store.get(key)));
        if (value === undefined) store.delete(key);
        else store.put(value, key);
        await promisifyRequest(store.transaction);
      });
    } catch {
      return false;
    }
    this.tabs.postMessage(key);
    this.listeners.tell();
    return true;
  }

  remove(key: string): Promise<boolean> {
    return this.change(key, () => undefined);
  }
}

/** Null until it has been read. It follows the changes of every tab. */
export function useShelf<T>(shelf: Shelf<T>): ReadonlyMap<string, T> | null {
  const [records, setRecords] = useState<ReadonlyMap<string, T> | null>(null);
  useEffect(() => {
    const read = (): void => void shelf.all().then(setRecords);
    read();
    return shelf.listeners.add(read);
  }, [shelf]);
  return records;
}
