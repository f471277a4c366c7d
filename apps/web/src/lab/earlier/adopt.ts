// Takes over the one set that release 0.1.0 kept. Its edits and locks named cards by ID.
import type { Summary, Tuning } from "@deckwright/lab";

import { newId } from "../../ids.ts";
import { type Draft, patched } from "../draft.ts";
import { fieldsOf, typing } from "../editor/cells.ts";
import { keyOf, labShelf } from "../kept-work.ts";
import { tunedVersion } from "../results/standing.ts";
import { openSetOf } from "../store.ts";
import { FIELDS, type Fields, type Finding, freshWork, type Source, type Work } from "../work.ts";
import { askSheetWorker } from "../workers/link.ts";

/** By the column's key, a space and the card's ID. */
type Typed = ReadonlyMap<string, string>;

interface EarlierFinding<T> {
  readonly value: T;
  readonly typed: Typed;
  readonly fields: Partial<Fields>;
}

interface Earlier {
  readonly release: string;
  readonly work: {
    /** It has no file if it is a built-in set. */
    readonly source: Omit<Source, "file" | "fileId"> & { readonly file: Blob | null };
    readonly typed: Typed;
    readonly locks: ReadonlySet<string>;
    readonly fields: Partial<Fields>;
    readonly simulation: EarlierFinding<Summary> | null;
    readonly tuning: EarlierFinding<Tuning> | null;
  };
}

const KEY = "work";

/** The built-in sets as they were, as the edits and results are of those. */
async function releasedSet(game: string | null): Promise<Blob> {
  return new Blob([(await (game === "clash" ? import("./clash.csv?raw") : import("./duel.csv?raw"))).default]);
}

async function converted({ release, work: old }: Earlier): Promise<Work> {
  const source = { ...old.source, file: old.source.file ?? (await releasedSet(old.source.game)), fileId: newId() };
  const fresh = { ...freshWork(source), fields: { ...FIELDS, ...old.fields } };
  const set = openSetOf(fresh, await askSheetWorker((worker) => worker.read(fresh)));
  if (set === null) return fresh;
  const { cards } = set;
  const rows = new Map(cards.lines.toReversed().map(({ card, row }) => [card.id, row]));
  const fields = fieldsOf(set);

  function draftOf(typed: Typed): Draft {
    return [...typed].reduce((draft: Draft, [key, text]) => {
      const [column, ...id] = key.split(" ");
      const [row, field] = [rows.get(id.join(" ")), fields.find((each) => each.key === column)];
      return row === undefined || field === undefined ? draft : patched(draft, typing(cards, draft, row, field, text));
    }, new Map());
  }

  async function findingOf<T>({ value, typed, fields }: EarlierFinding<T>): Promise<Finding<T>> {
    const draft = draftOf(typed);
    const print = (await askSheetWorker((worker) => worker.read({ source, draft }))).cards?.print ?? "";
    return { value, release, fields: { ...FIELDS, ...fields }, options: source.options, draft, print };
  }

  const tuning = old.tuning && (await findingOf(old.tuning));
  return {
    ...fresh,
    draft: draftOf(old.typed),
    locks: new Set([...old.locks].flatMap((id) => rows.get(id) ?? [])),
    simulation: old.simulation && (await findingOf(old.simulation)),
    // Edits to cards that no longer read as they did cannot be made, but their report can be shown.
    tuning: tuning && { ...tuning, tuned: await tunedVersion(source, tuning).catch(() => tuning), skipped: [] },
  };
}

/** Gives the set's ID, if there was one to take over. */
export async function adoptEarlierWork(): Promise<string | undefined> {
  const earlier = (await labShelf.get(KEY)) as Earlier | undefined;
  if (earlier === undefined) return undefined;
  const work = await converted(earlier);
  let isTaken = false;
  const take = (stored: unknown): undefined => {
    isTaken = stored === undefined;
  };
  const isMoved = (await labShelf.change(keyOf(work.id), () => work)) && (await labShelf.change(KEY, take));
  if (isMoved && !isTaken) return work.id;
  // Another tab was quicker, or the earlier work is still there and would be taken over a second time.
  await labShelf.remove(keyOf(work.id));
  if (isMoved) return undefined;
  throw new Error("This browser's storage is full or blocked, so your earlier work cannot be opened yet.");
}
