// Opening and leaving sets. The one that is left stays on the shelf.
import { builtInCsv, findGame, games, InputError } from "@deckwright/engine";
import { counted } from "@deckwright/lab";
import { MAX_SHEET_BYTES, type SheetOptions } from "@deckwright/sheets";

import { ownDecks } from "../decks/deck.ts";
import { titleOf } from "../games/catalogue.ts";
import { newId } from "../ids.ts";
import { keepOwnSet, ownSetOf } from "../setup/own-set.ts";
import { adoptEarlierWork } from "./earlier/adopt.ts";
import { discard, type KeptWork, labShelf, shelve, shelved, takeDown } from "./kept-work.ts";
import { changeWork, complain, labState, show, update } from "./store.ts";
import { FIELDS, freshWork, hasChoices, isUntouched, NO_RESULTS, resultCount, type Source, type Work } from "./work.ts";
import { askSheetWorker } from "./workers/link.ts";

export const LAB_GAMES = games.filter(({ cards }) => cards !== undefined);
const MAX_SETS = 50;
/** The key of the ID of the set that the next visit opens. */
const OPEN = "open";

function withdraw(id: string): void {
  for (const { name } of LAB_GAMES) if (ownSetOf(name)?.id === id) keepOwnSet(name, null);
}

async function hasDeck({ id }: Work): Promise<boolean> {
  return [...(await ownDecks.all()).values()].some(({ labSet }) => labSet?.id === id);
}

/** Null leads to the list of sets. */
export async function switchTo(next: KeptWork | null): Promise<void> {
  const { work: left, job } = labState();
  // A run that is under way will still add its result.
  const isKept = left !== null && (!isUntouched(left) || job !== null || (await hasDeck(left)));
  if (left !== null && !isKept) await discard(left.id, true);
  void labShelf.change(OPEN, () => next?.work.id);
  show(next);
  if (isKept && next !== null && left.source.fileId !== next.work.source.fileId) {
    update({ news: { text: `“${left.source.name}” is kept under Another set.` } });
  }
}

export async function openShelved(id: string): Promise<void> {
  const kept = await takeDown(id);
  if (kept === undefined) throw new InputError("That set was deleted in another tab.");
  await switchTo(kept);
}

export async function deleteSet(id: string): Promise<void> {
  withdraw(id);
  await discard(id);
}

async function openSource(source: Source): Promise<void> {
  if ((await shelved()).length >= MAX_SETS) {
    throw new InputError(`The lab keeps ${MAX_SETS} sets at most. Delete one under Another set first.`);
  }
  await switchTo(shelve(freshWork(source)));
}

export function openBuiltIn(game: string): Promise<void> {
  const file = new Blob([builtInCsv(findGame(game)) ?? ""]);
  return openSource({ name: `${game}.csv`, file, fileId: newId(), game, options: {}, isBuiltIn: true });
}

export async function openFile(picked: File): Promise<void> {
  const { name, size } = picked;
  if (size > MAX_SHEET_BYTES) {
    throw new InputError(`“${name}” is too large: a sheet is ${MAX_SHEET_BYTES / 2 ** 20} MiB at most.`);
  }
  // A copy, as a File can no longer be read once it changes on disk.
  const bytes = await picked.arrayBuffer().catch(() => {
    throw new InputError(`“${name}” could not be opened. Choose a file, not a folder.`);
  });
  const source = { name, file: new Blob([bytes]), fileId: newId(), game: null, options: {} };
  const { cards, doubts } = await askSheetWorker((worker) => worker.read({ source, draft: new Map() }));
  const isNoSheet = cards === null && doubts.length > 0 && doubts.every(({ choices }) => choices.length === 0);
  if (isNoSheet) throw new InputError(doubts[0].message);
  await openSource(source);
}

/** The sets that are other tabs of the same workbook. */
export async function otherTabsOf({ id, source }: Work): Promise<Work[]> {
  return (await shelved()).filter((work) => work.id !== id && work.source.fileId === source.fileId);
}

/** Each tab is a set of its own, with its own edits, locks and results. */
export async function openTab(work: Work, sheet: string): Promise<void> {
  const known = (await otherTabsOf(work)).find(({ source }) => source.options.sheet === sheet);
  await (known ? openShelved(known.id) : openSource({ ...work.source, options: { sheet } }));
}

/** Reads the same tab in another way. Edits, locks and results all stay. */
export function reread(options: SheetOptions): void {
  changeWork(({ source }) => ({
    source: { ...source, options: { ...options, sheet: source.options.sheet ?? options.sheet } },
  }));
}

export function chooseGame(work: Work, game: string): void {
  const run = (): void => {
    labState().job?.cancel();
    withdraw(work.id);
    changeWork(({ source, fields }) => ({
      source: { ...source, game, options: { sheet: source.options.sheet } },
      fields: { ...fields, settings: {}, players: FIELDS.players, columns: null },
      ...NO_RESULTS,
    }));
  };
  const lost = [
    resultCount(work) > 0 && counted(resultCount(work), "result"),
    labState().job !== null && "the run under way",
    Object.keys(work.fields.settings).length > 0 && "your changes to the rules",
    hasChoices(work.source.options) && "your choices about columns",
  ].filter((part) => part !== false);
  const text = `Your edits and locks stay. You will lose ${new Intl.ListFormat("en-GB").format(lost)}.`;
  const offers = [
    { label: "Keep it as it is", run() {} },
    { label: `Change to ${titleOf(game)}`, run },
  ];
  if (lost.length === 0) run();
  else update({ question: { title: `Read it as a ${titleOf(game)} set?`, text, offers } });
}

async function restore(): Promise<void> {
  // What cannot be taken over now stays stored, for the next visit.
  const adopted = await adoptEarlierWork().catch(complain);
  const id = adopted ?? (await labShelf.get(OPEN));
  const kept = typeof id === "string" ? await takeDown(id) : undefined;
  if (kept !== undefined && labState().work === null) await switchTo(kept);
  else update({ isOpening: false });
}

void restore();
