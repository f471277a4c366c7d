// What was typed over a sheet, and the way back. It names places in the tab, so it holds however the columns are read.
import type { Revision } from "@deckwright/sheets";

/** Text under a `cellKey`, and "added" or "removed" under a `rowKey`. */
export type Draft = ReadonlyMap<string, string>;

/** New values for keys of a draft. Null gives the sheet's own back. */
export type Patch = readonly (readonly [key: string, value: string | null])[];

export const cellKey = (row: number, column: number): string => `${row} ${column}`;
export const rowKey = (row: number): string => String(row);
export const rowOfKey = (key: string): number => Number.parseInt(key, 10);

export function patched(draft: Draft, patch: Patch): Draft {
  const next = new Map(draft);
  for (const [key, value] of patch) {
    if (value === null) next.delete(key);
    else next.set(key, value);
  }
  return next;
}

export function revisionOf(draft: Draft): Revision {
  const entries = [...draft].map(([key, text]) => ({ place: key.split(" ").map(Number), text }));
  return {
    cells: entries.flatMap(({ place: [row, column], text }) => (column === undefined ? [] : { row, column, text })),
    removed: entries.flatMap(({ place: [row, column], text }) =>
      column === undefined && text === "removed" ? row : [],
    ),
  };
}

export interface Step {
  /** Completes "Undo …". */
  readonly label: string;
  readonly patch: Patch;
  /** Steps that follow each other in one group are undone together, as the keystrokes of one visit to a cell are. */
  readonly group?: string;
}

export interface History {
  readonly draft: Draft;
  /** The steps that undo, and those that redo, with the next one last. */
  readonly past: readonly Step[];
  readonly future: readonly Step[];
}

export const MAX_UNDO_STEPS = 200;

const inverse = (draft: Draft, step: Step): Step => ({
  ...step,
  patch: step.patch.map(([key]) => [key, draft.get(key) ?? null]),
});

export function withStep({ draft, past }: History, step: Step): History {
  const [back, last] = [inverse(draft, step), past.at(-1)];
  const steps =
    last?.group !== undefined && last.group === step.group
      ? [...past.slice(0, -1), { ...last, patch: [...new Map([...back.patch, ...last.patch])] }]
      : [...past, back];
  return { draft: patched(draft, step.patch), past: steps.slice(-MAX_UNDO_STEPS), future: [] };
}

export function undone({ draft, past, future }: History): History {
  const step = past.at(-1);
  if (step === undefined) return { draft, past, future };
  return { draft: patched(draft, step.patch), past: past.slice(0, -1), future: [...future, inverse(draft, step)] };
}

export function redone({ draft, past, future }: History): History {
  const swapped = undone({ draft, past: future, future: past });
  return { draft: swapped.draft, past: swapped.future, future: swapped.past };
}
