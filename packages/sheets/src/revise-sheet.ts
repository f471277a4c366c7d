// An editor's changes to a sheet. They name places in the tab and not cards, so they hold however its columns are read.
import { isInputError, messageOf } from "@deckwright/engine";
import { cannotWrite, changed, converted, OTHER_CHANGES, outputFormat, rowPrints } from "./edit-sheet.ts";
import { type CellChange, isFilled, type Notify, type Tab, type Value } from "./formats/book.ts";
import { writeBook } from "./formats/write-book.ts";
import { inspectBook, inspectSheet } from "./read-sheet.ts";
import { type Sheet, type SheetOptions, type Source, sourceOf } from "./sheet.ts";

export interface Revision {
  /** As typed. Rows and columns count from 0, and those past the tab's end are new. */
  readonly cells: readonly { readonly row: number; readonly column: number; readonly text: string }[];
  readonly removed: readonly number[];
}

/** As a spreadsheet takes what is typed, except that "007" and "1e3" stay as they are. */
function typedValue(text: string): Value {
  if (text === "true" || text === "false") return text === "true";
  return /^-?[\d.]{1,15}$/.test(text) && String(Number(text)) === text ? Number(text) : text;
}

function cellChanges({ table }: Source, { cells, removed }: Revision): CellChange[] {
  const gone = new Set(removed);
  const isText = table.book.delimiter !== undefined;
  return cells
    .filter(({ row }) => !gone.has(row))
    .map(({ row, column, text }) => ({ row, column, value: isText ? text : typedValue(text) }));
}

/** An edit must not make another tab the likelier one. */
const sameTab = ({ options, table }: Source): SheetOptions => ({ ...options, sheet: table.tab.name || options.sheet });

/**
 * How the sheet reads with the revision made. Rows keep their positions. Like `inspectSheet`'s, the result may have
 * problems, which `surveyOf` lists. Throws an InputError if no table is left.
 */
export function reviseSheet(sheet: Sheet, revision: Revision): Sheet {
  if (revision.cells.length + revision.removed.length === 0) return sheet;
  const source = sourceOf(sheet);
  const { book, tab } = source.table;
  const rows = changed(tab.rows, cellChanges(source, revision));
  for (const row of revision.removed) if (row < rows.length) rows[row] = [];
  const tabs = book.tabs.map((each) => (each === tab ? { ...tab, rows } : each));
  return inspectBook(source.game, { ...book, tabs }, source.fileName, sameTab(source)).sheet;
}

function patched(source: Source, revision: Revision, notify: Notify): Uint8Array {
  const { book, tab } = source.table;
  const { length } = tab.rows;
  const changes = cellChanges(source, revision).filter(({ row, value }) => row < length || value !== "");
  // A card that was added and then deleted leaves no gap.
  const added = [...new Set(changes.map(({ row }) => row).filter((row) => row >= length))].sort((a, b) => a - b);
  const closed = changes.map((cell) => (cell.row < length ? cell : { ...cell, row: length + added.indexOf(cell.row) }));
  const removed = revision.removed.filter((row) => row < length);
  return book.patch(tab, closed, notify, { removed, model: source.cardRows.at(-1)?.index ?? length - 1 });
}

/** Without empty rows, and without a JSON file's keys, which are there only while some card has them. */
function contentOf({ rows, keyed }: Tab): string {
  return String(rowPrints(rows, keyed).filter((_, i) => rows[i].some(isFilled) && !(keyed && i === 0)));
}

/**
 * The user's own file with the revision made, or its table in the format that `outName` asks for. It may have problems, so
 * that work can be saved before it is sound. The result is read back and compared. Throws an InputError.
 */
export async function writeRevision(
  sheet: Sheet,
  revision: Revision,
  outName: string,
  notify: Notify = () => {},
): Promise<Uint8Array> {
  const source = sourceOf(sheet);
  const revised = reviseSheet(sheet, revision);
  const wanted = sourceOf(revised);
  const format = outputFormat(sheet, outName);
  const isPatch = format === source.table.book.format;
  let bytes: Uint8Array;
  let result: Sheet;
  try {
    bytes = isPatch
      ? patched(source, revision, notify)
      : await writeBook(format, converted(wanted, [], format, notify));
    const options = isPatch ? sameTab(source) : { ...source.options, sheet: undefined };
    result = (await inspectSheet(source.game, bytes, outName, options)).sheet;
  } catch (error) {
    throw isInputError(error) ? cannotWrite(outName, messageOf(error)) : error;
  }
  const { tabs } = sourceOf(result).table.book;
  const hasSameCells = !isPatch || wanted.table.book.tabs.every((tab, i) => contentOf(tab) === contentOf(tabs[i]));
  if (hasSameCells && JSON.stringify(result.cards) === JSON.stringify(revised.cards)) return bytes;
  throw cannotWrite(outName, OTHER_CHANGES);
}
