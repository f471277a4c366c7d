// The sets that this browser keeps. Several tabs may have one open, so a change is a function that can be made again
// on top of whatever another tab has stored.

import { newId } from "../ids.ts";
import { noteLoss } from "../storage/refusals.ts";
import { Shelf } from "../storage/shelf.ts";
import { isUntouched, type Work } from "./work.ts";

export type Change = (work: Work) => Partial<Work>;

/** The sets are under `keyOf` their IDs. It also holds which one is open, and what release 0.1.0 kept. */
export const labShelf = new Shelf<unknown>("deckwright", "lab");
const sets = labShelf as Shelf<Work>;
const PREFIX = "set ";
export const keyOf = (id: string): string => PREFIX + id;

const changed = (work: Work, change: Change): Work => ({
  ...work,
  ...change(work),
  stamp: newId(),
  changedAt: Date.now(),
});

/** By ID. They also serve for the visit if the browser refuses to store. */
const held = new Map<string, KeptWork>();

sets.onChangeElsewhere = (key) => void held.get(key.slice(PREFIX.length))?.catchUp();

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
    const stored = await sets.get(keyOf(this.work.id));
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
    do {
      let [written, count] = [this.work, 0];
      this.isKept = await sets.change(key, (stored) => {
        if (stored !== undefined && stored.stamp !== this.base) this.rebase(stored);
        [written, count] = [this.work, this.pending.length];
        return written;
      });
      if (!this.isKept) break;
      this.base = written.stamp;
      this.pending.splice(0, count);
    } while (this.pending.length > 0);
    this.isSaving = false;
    noteLoss(key, this.isKept ? null : `Download “${this.work.source.name}” from the lab before you leave.`);
  }
}

export function shelve(work: Work): KeptWork {
  const kept = new KeptWork(work);
  kept.change(() => ({}));
  return kept;
}

export async function takeDown(id: string): Promise<KeptWork | undefined> {
  const stored = await sets.get(keyOf(id));
  await held.get(id)?.catchUp();
  return held.get(id) ?? (stored && new KeptWork(stored));
}

/** The latest first. */
export async function shelved(): Promise<Work[]> {
  const all = [...(await sets.all())];
  const works = new Map(all.flatMap(([key, work]) => (key.startsWith(PREFIX) ? [[work.id, work]] : [])));
  for (const { work, isKept } of held.values()) if (!isKept) works.set(work.id, work);
  return [...works.values()].sort((a, b) => b.changedAt - a.changedAt);
}

/** With `ifUntouched`, a set that another tab has worked on stays. */
export async function discard(id: string, ifUntouched = false): Promise<void> {
  held.delete(id);
  noteLoss(keyOf(id), null);
  await sets.change(keyOf(id), (stored) => (ifUntouched && stored && !isUntouched(stored) ? stored : undefined));
}
