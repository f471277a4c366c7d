// What the table and the editor do to the open set.
import { InputError, MAX_CARDS } from "@deckwright/engine";
import { grouped } from "@deckwright/lab";
import { redone, type Step, undone, withStep } from "../draft.ts";
import { changeWork, currentSet, type OpenSet, update } from "../store.ts";
import type { Line } from "../workers/sheet.worker.ts";
import { adding, canAdd, deleting, type Field, renaming, typing } from "./cells.ts";

export const takeStep = (step: Step): void => changeWork((work) => withStep(work, step));
export const undo = (): void => changeWork(undone);
export const redo = (): void => changeWork(redone);

export function type(set: OpenSet, { row, card }: Line, field: Field, text: string, group?: string): void {
  const label = `the change to ${card.name}`;
  changeWork((work) => {
    const patch =
      field.key === "name"
        ? renaming({ ...set, work }, row, field, text)
        : typing(set.cards, work.draft, row, field, text);
    return withStep(work, { label, group, patch });
  });
}

/** Opens the new card in the editor. With a row, it is a copy of that card. */
export async function addCard(copyOf?: number): Promise<void> {
  const set = await currentSet();
  if (!canAdd(set.cards)) throw new InputError(`A set holds ${grouped(MAX_CARDS)} cards at most.`);
  const original = set.cards.lines.find(({ row }) => row === copyOf);
  const label = original ? `copying ${original.card.name}` : "adding a card";
  let added = 0;
  changeWork((work) => {
    const { row, patch } = adding({ ...set, work }, original);
    added = row;
    // A deleted new card may have left a lock on the row.
    return { ...withStep(work, { label, patch }), locks: new Set([...work.locks].filter((each) => each !== row)) };
  });
  await currentSet();
  update({ editing: added });
}

export function deleteCard({ cards }: OpenSet, { row, card }: Line): void {
  const label = `deleting ${card.name}`;
  changeWork((work) => withStep(work, { label, patch: deleting(cards, work.draft, row) }));
  update({ editing: null, news: { text: `Deleted ${card.name}.`, offers: [{ label: "Bring it back", run: undo }] } });
}

export const REVERT_ALL = "reverting all edits";

export function revertAll(): void {
  changeWork((work) => withStep(work, { label: REVERT_ALL, patch: [...work.draft.keys()].map((key) => [key, null]) }));
}

export function setLock(row: number, isLocked: boolean): void {
  changeWork(({ locks }) => ({
    locks: new Set(isLocked ? [...locks, row] : [...locks].filter((each) => each !== row)),
  }));
}
