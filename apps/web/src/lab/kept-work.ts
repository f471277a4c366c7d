// The sets that this browser keeps. Several tabs may have one open, so a change is a function that can be made again
// on top of whatever another tab has stored.
import { createStore, entries, get, promisifyRequest, type UseStore } from "idb-keyval";
import { newId } from "../ids.ts";
import { isUntouched, type Work } from "./work.ts";

export type Change = (work: Work) => Partial<Work>;

/** Not localStorage, which has no room for a workbook. */
const labStore = createStore("deckwright", "lab");
/** A browser that blocks storage throws at once, and here that becomes a rejection like any other failure. */
export const database: UseStore = async (mode, use) => labStore(mode, use);
const PREFIX = "set ";
export const keyOf = (id: string): string => PREFIX + id;

/** Reads a key and acts on it in one transaction, so that no other tab comes between. */
export function transact<T>(key: string, act: (stored: T | undefined, store: IDBObjectStore) => void): Promise<void> {
  return database("readwrite", (store) => {
    const request = store.get(key);
    request.onsuccess = () => act(request.result, store);
    return promisifyRequest<void>(store.transaction);
  });
}

const changed = (work: Work, change: Change): Work => ({
  ...work,
  ...change(work),
  stamp: newId(),
  changedAt: Date.now(),
});

/** By ID. They also serve for the visit if the browser refuses to store. */
const held = new Map<string, KeptWork>();

const tabs = new BroadcastChannel("deckwright.lab");
tabs.onmessage = ({ data }: MessageEvent<string>) => void held.get(data)?.catchUp();

export class KeptWork {
  /** False while the browser refuses to store it. */
  isKept = true;
  onChange = (): void => {};
  /** The changes that are not stored yet, and the stamp of what they were made on. */
  private pending: Change[] = [];
  private base: string;
  private isSaving = false;

  constructor(public work: Work) {
    this.base = work.stamp;
    held.set(work.id, this);
  }

  change(change: Change): void {
    this.work = changed(this.work, change);
    this.pending.push(change);
    this.onChange();
    if (!this.isSaving) void this.save();
  }

  /** Takes up what another tab has stored. */
  async catchUp(): Promise<void> {
    const { base } = this;
    const stored = await get<Work>(keyOf(this.work.id), database).catch(() => undefined);
    // A save since then has seen the same, or something newer.
    if (stored !== undefined && base === this.base && stored.stamp !== base && !this.isSaving) this.rebase(stored);
  }

  private rebase(stored: Work): void {
    this.base = stored.stamp;
    this.work = this.pending.reduce(changed, stored);
    this.onChange();
  }

  private async save(): Promise<void> {
    const key = keyOf(this.work.id);
    this.isSaving = true;
    try {
      while (this.pending.length > 0) {
        let [written, count] = [this.work, 0];
        await transact<Work>(key, (stored, store) => {
          if (stored !== undefined && stored.stamp !== this.base) this.rebase(stored);
          [written, count] = [this.work, this.pending.length];
          store.put(written, key);
        });
        this.base = written.stamp;
        this.pending.splice(0, count);
        tabs.postMessage(written.id);
      }
      this.isKept = true;
    } catch {
      this.isKept = false;
    }
    this.isSaving = false;
    this.onChange();
  }
}

export function shelve(work: Work): KeptWork {
  const kept = new KeptWork(work);
  kept.change(() => ({}));
  return kept;
}

export async function takeDown(id: string): Promise<KeptWork | undefined> {
  const stored = await get<Work>(keyOf(id), database).catch(() => undefined);
  await held.get(id)?.catchUp();
  return held.get(id) ?? (stored && new KeptWork(stored));
}

/** The latest first. */
export async function shelved(): Promise<Work[]> {
  const all = await entries<string, Work>(database).catch(() => []);
  const works = new Map(all.flatMap(([key, work]) => (key.startsWith(PREFIX) ? [[work.id, work]] : [])));
  for (const { work, isKept } of held.values()) if (!isKept) works.set(work.id, work);
  return [...works.values()].sort((a, b) => b.changedAt - a.changedAt);
}

/** With `ifUntouched`, a set that another tab has worked on stays. */
export async function discard(id: string, ifUntouched = false): Promise<void> {
  held.delete(id);
  const removal = transact<Work>(keyOf(id), (stored, store) => {
    if (!ifUntouched || stored === undefined || isUntouched(stored)) store.delete(keyOf(id));
  });
  await removal.catch(() => {});
}
