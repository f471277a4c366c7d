// How results stand to the set as it is now.
import type { Summary, Tuning } from "@deckwright/lab";
import { patched } from "../draft.ts";
import type { OpenSet } from "../store.ts";
import { type Finding, hasSameRules, type Source, type TuningFinding, type Version } from "../work.ts";
import { askSheetWorker } from "../workers/link.ts";

/** Whether the cards, the rules or the bot have changed since. */
export function isStale({ print, fields }: Finding<unknown>, { cards, work }: OpenSet): boolean {
  return print !== cards.print || !hasSameRules(fields, work.fields);
}

/** Accepting a tuning's own edits does not make it stale. */
export function isTuningStale(tuning: TuningFinding, { cards, work }: OpenSet): boolean {
  const { draft, tuned, print, options, fields } = tuning;
  if (!hasSameRules(fields, work.fields)) return true;
  if (cards.print === print || cards.print === tuned.print) return false;
  const isForeign = (key: string): boolean => ![draft.get(key), tuned.draft.get(key)].includes(work.draft.get(key));
  const isReread = JSON.stringify(options) !== JSON.stringify(work.source.options);
  return isReread || [...work.draft.keys(), ...draft.keys()].some(isForeign);
}

export async function tunedVersion(
  source: Source,
  { value, draft: before, options }: Finding<Tuning>,
): Promise<Version> {
  const then = { ...source, options };
  const patch = await askSheetWorker((worker) => worker.patchFor({ source: then, draft: before }, value.edits));
  const draft = patched(before, patch);
  const { cards } = await askSheetWorker((worker) => worker.read({ source: then, draft }));
  return { options, draft, print: cards?.print ?? "" };
}

const checks = new WeakMap<Tuning, Finding<Summary>>();

/** Once all of a tuning's edits are accepted, the run that checked them stands in for a stale simulation. */
export function latestSimulation(set: OpenSet): Finding<Summary> | null {
  const { simulation, tuning } = set.work;
  if (!tuning?.value.comparison || (simulation !== null && !isStale(simulation, set))) return simulation;
  const { value, tuned, release, fields } = tuning;
  const check = checks.get(value) ?? {
    ...tuned,
    value: tuning.value.comparison.after,
    release,
    fields: { ...fields, settle: false },
  };
  checks.set(value, check);
  return isStale(check, set) ? simulation : check;
}

/** `changed` means that the cell holds neither number any more, or that the card is gone. */
export type EditState = "open" | "accepted" | "skipped" | "locked" | "changed";

/** One for each of the tuning's edits. */
export function editStates({ value, skipped }: TuningFinding, { cards, work }: OpenSet): EditState[] {
  const lines = new Map(cards.lines.filter(({ origin }) => origin !== null).map((line) => [line.card.id, line]));
  return value.edits.map(({ id, column, before, after }, i) => {
    const line = lines.get(id);
    const now = line && String(Reflect.get(line.card, column));
    if (now === String(after)) return "accepted";
    if (line === undefined || now !== String(before)) return "changed";
    return work.locks.has(line.row) ? "locked" : skipped.includes(i) ? "skipped" : "open";
  });
}
