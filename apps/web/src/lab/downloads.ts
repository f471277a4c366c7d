import { messageOf } from "@deckwright/engine";
import { counted } from "@deckwright/lab";
import { download } from "../download.ts";
import { decide, openEdits } from "./results/accepting.ts";
import { otherTabsOf } from "./sets.ts";
import { complain, currentSet, update } from "./store.ts";
import { downloadName, type Version, type Work } from "./work.ts";
import { askSheetWorker } from "./workers/link.ts";
import type { Edited } from "./workers/sheet.worker.ts";

const FALLBACKS = ["csv", "xlsx"];

async function save(edited: Edited, otherTabs: readonly Edited[], name: string): Promise<void> {
  try {
    const { bytes, notices } = await askSheetWorker((worker) => worker.write(edited, otherTabs, name));
    download(name, bytes, "application/octet-stream");
    update({ news: { text: [`Downloaded ${name}.`, ...notices].join(" ") } });
  } catch (error) {
    if (!messageOf(error).startsWith("Cannot write")) throw error;
    const offers = FALLBACKS.filter((extension) => !name.toLowerCase().endsWith(`.${extension}`)).map((extension) => ({
      label: `Download as ${extension.toUpperCase()}`,
      run: () => save(edited, [], name.replace(/(\.\w+)?$/, `.${extension}`)),
    }));
    complain(error, offers);
  }
}

async function editedTabsOf(work: Work): Promise<Edited[]> {
  return (await otherTabsOf(work))
    .filter(({ draft }) => draft.size > 0)
    .map(({ source, draft }) => ({ source, draft }));
}

/** The name that Download sheet gives. */
export async function presentName(work: Work): Promise<string> {
  return downloadName(work.source, work.draft.size + (await editedTabsOf(work)).length > 0);
}

async function downloadPresent(): Promise<void> {
  const { work } = await currentSet();
  await save({ source: work.source, draft: work.draft }, await editedTabsOf(work), await presentName(work));
}

export async function downloadSheet(): Promise<void> {
  const waiting = openEdits(await currentSet());
  if (waiting.length === 0) return downloadPresent();
  const text = `Tuning found ${counted(waiting.length, "edit")} that you have neither accepted nor skipped. The sheet holds only those that you accept.`;
  const offers = [
    { label: "Review them", run: () => update({ view: "tune" }) },
    { label: "Accept and download", run: () => decide(waiting, "after").then(downloadPresent) },
    { label: "Download without them", run: downloadPresent },
  ];
  update({ question: { title: "Download without tuning's edits?", text, offers } });
}

/** The sheet as it was for some run. */
export function downloadVersion({ source }: Work, { options, draft, print }: Version): Promise<void> {
  return save({ source: { ...source, options }, draft }, [], downloadName(source, true, print));
}
