// Tuning's edits reach the sheet only from here.
import { counted } from "@deckwright/lab";
import { takeStep } from "../editor/edits.ts";
import { changeWork, currentSet, type OpenSet } from "../store.ts";
import { askSheetWorker } from "../workers/link.ts";
import { editStates } from "./standing.ts";

/** The positions of the tuning's edits that wait for a decision. */
export function openEdits(set: OpenSet): number[] {
  const { tuning } = set.work;
  return tuning === null ? [] : editStates(tuning, set).flatMap((state, i) => (state === "open" ? i : []));
}

let latest: Promise<unknown> = Promise.resolve();

/** Makes the edits at these positions, or takes them back. */
export function decide(positions: readonly number[], side: "after" | "before"): Promise<void> {
  async function apply(): Promise<void> {
    const { source, draft, tuning } = (await currentSet()).work;
    if (tuning === null || positions.length === 0) return;
    const edits = positions.map((i) => ({ ...tuning.value.edits[i], after: tuning.value.edits[i][side] }));
    const patch = await askSheetWorker((worker) => worker.patchFor({ source, draft }, edits));
    const what = edits.length === 1 ? `the edit to ${edits[0].name}` : counted(edits.length, "edit");
    takeStep({ label: `${side === "after" ? "accepting" : "taking back"} ${what}`, patch });
  }
  // One at a time, as two that each add a column would otherwise choose the same place for it.
  const done = latest.then(apply);
  latest = done.catch(() => {});
  return done;
}

export function setSkipped(position: number, isSkipped: boolean): void {
  changeWork(({ tuning }) => {
    const others = tuning?.skipped.filter((each) => each !== position) ?? [];
    return { tuning: tuning && { ...tuning, skipped: isSkipped ? [...others, position] : others } };
  });
}
