// The lab's state lives outside its screen, so that a run goes on during a playtest.
import { messageOf } from "@deckwright/engine";
import { MAX_SHEET_BYTES, type SheetOptions } from "@deckwright/sheets";
import type { Remote } from "comlink";
import { createStore, del, get, set } from "idb-keyval";
import { create } from "zustand";
import { version } from "../../../../package.json";
import { type Finding, freshWork, type Source, type Work } from "./work.ts";
import type { Progress } from "./workers/job.worker.ts";
import { callOnce } from "./workers/link.ts";
import type { Reading, SheetWorker } from "./workers/sheet.worker.ts";

export const RELEASE: string = version;

export type View = "cards" | "report" | "tune";

export interface Job {
  readonly progress: Progress | null;
  readonly secondsLeft: number | null;
  readonly isStopping: boolean;
  cancel(): void;
}

export interface LabState {
  readonly work: Work | null;
  readonly reading: Reading | null;
  readonly isReading: boolean;
  /** False if the browser refuses to store the work. */
  readonly isKept: boolean;
  readonly view: View;
  readonly job: Job | null;
  readonly problem: string | null;
  /** What last happened, for the status line. */
  readonly news: string;
}

export const useLab = create<LabState>(() => ({
  work: null,
  reading: null,
  isReading: true,
  isKept: true,
  view: "cards",
  job: null,
  problem: null,
  news: "",
}));
export const { getState: labState, setState: update } = useLab;

/** Not localStorage, which has no room for a workbook. */
const database = createStore("deckwright", "lab");

// Only a change of the work is saved. zustand's `persist` would write the whole sheet at every step of a run.
useLab.subscribe(async ({ work }, before) => {
  if (work === before.work) return;
  try {
    await (work === null ? del("work", database) : set("work", { release: RELEASE, work }, database));
    update({ isKept: true });
  } catch {
    update({ isKept: false });
  }
});

export function changeWork(change: Partial<Work>): void {
  const { work } = labState();
  if (work !== null) update({ work: { ...work, ...change }, problem: null, news: "" });
}

export function askSheetWorker<R>(ask: (worker: Remote<SheetWorker>) => Promise<R>): Promise<R> {
  return callOnce(new Worker(new URL("./workers/sheet.worker.ts", import.meta.url), { type: "module" }), ask);
}

let latestRead = 0;

async function read(work: Work): Promise<void> {
  const turn = ++latestRead;
  labState().job?.cancel();
  update({ isReading: true, problem: null, news: "" });
  try {
    const reading = await askSheetWorker((worker) => worker.read(work.source));
    if (turn !== latestRead) return;
    const source = { ...work.source, game: reading.game };
    update({ work: { ...work, source }, reading, isReading: false, view: "cards" });
  } catch (error) {
    if (turn === latestRead) update({ isReading: false, problem: messageOf(error) });
  }
}

export function openBuiltIn(game: string): void {
  void read(freshWork({ name: `${game}.csv`, file: null, game, options: {} }));
}

export async function openFile(picked: File): Promise<void> {
  if (picked.size > MAX_SHEET_BYTES) {
    return update({ problem: `“${picked.name}” is too large: a sheet is ${MAX_SHEET_BYTES / 2 ** 20} MiB at most.` });
  }
  try {
    // A copy, as a File can no longer be read once it changes on disk.
    const file = new Blob([await picked.arrayBuffer()]);
    await read(freshWork({ name: picked.name, file, game: null, options: {} }));
  } catch {
    update({ problem: `“${picked.name}” could not be opened. Choose a file, not a folder.` });
  }
}

/** Reads the same file in another way. Edits stay, and results go. */
export function reread(options: SheetOptions): void {
  const { work } = labState();
  if (work !== null) void read({ ...work, source: { ...work.source, options }, simulation: null, tuning: null });
}

/** Columns and settings belong to a game, so only the tab stays chosen. */
export function chooseGame(source: Source, game: string): void {
  void read(freshWork({ ...source, game, options: { sheet: source.options.sheet } }));
}

export function closeSet(): void {
  latestRead++;
  labState().job?.cancel();
  update({ work: null, reading: null, isReading: false, problem: null, news: "" });
}

async function restore(): Promise<void> {
  const saved = await get<{ release: string; work: Work }>("work", database);
  if (saved === undefined) return update({ isReading: false });
  const { release, work } = saved;
  // 0.1.0 named its release once, and not in each result.
  const dated = <T>(finding: Finding<T> | null): Finding<T> | null =>
    finding && { ...finding, release: finding.release ?? release };
  await read({ ...work, simulation: dated(work.simulation), tuning: dated(work.tuning) });
}

restore().catch(() => update({ isReading: false }));
