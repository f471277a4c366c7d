import { columnsOf, InputError, messageOf, printable, quote } from "@deckwright/engine";
import { type Cell, type CellChange, type Format, type Notify, type Row, textOf, type Value } from "./formats/book.ts";
import { extensionOf } from "./formats/open-book.ts";
import { writeBook } from "./formats/write-book.ts";
import { readSheet } from "./read-sheet.ts";
import { type Sheet, type Source, sourceOf } from "./sheet.ts";
import { headerOf } from "./table/spelling.ts";

export interface SheetEdit {
  readonly id: string;
  /** A column's key, such as `cost`. */
  readonly column: string;
  readonly after: Value;
}

const FORMATS: readonly Format[] = ["csv", "tsv", "xlsx", "json"];
const FOREIGN = ["xls", "xlsb", "xlsm", "ods", "numbers", "pdf", "html", "xml", "yaml", "yml"];

/** The format that a name's extension asks for, if any. Throws an InputError. */
function formatNamed(outName: string): Format | undefined {
  const extension = extensionOf(outName);
  if (FOREIGN.includes(extension)) {
    throw new InputError(`Cannot write a .${extension} file. End the name with .csv, .tsv, .xlsx or .json.`);
  }
  return FORMATS.find((format) => format === extension);
}

/** A new table, as CSV unless the name asks for another format. Throws an InputError. */
export function tableFile(rows: readonly Row[], outName: string): Promise<Uint8Array> {
  return writeBook(formatNamed(outName) ?? "csv", rows);
}

/** The format that a sheet takes under a name: its own, unless the extension asks for another. Throws an InputError. */
export function outputFormat(sheet: Sheet, outName: string): Format {
  const { fileName, table } = sourceOf(sheet);
  return (extensionOf(outName) === extensionOf(fileName) ? undefined : formatNamed(outName)) ?? table.book.format;
}

/** Words and numbers are at the odd places. */
const wordsOf = (text: string): string[] => text.split(/(\p{L}+|\d+)/u);

/**
 * The cells that a card's text was read from, with only the words replaced that the edit changes, so that their markup and
 * layout stay. Null if the edit does more than replace words.
 */
function reworded(cells: readonly string[], before: string, after: string): string[] | null {
  const [old, wanted] = [before, after].map(wordsOf);
  if (old.length !== wanted.length) return null;
  const parts = cells.map(wordsOf);
  const places = parts.flatMap((words) => words.map((word, at) => ({ word, words, at })));
  for (const [i, word] of old.entries()) {
    if (word === wanted[i]) continue;
    const found = places.filter((place) => place.word === word);
    if (found.length !== old.filter((other) => other === word).length) return null;
    const { words, at } = found[old.slice(0, i).filter((other) => other === word).length];
    words[at] = wanted[i];
  }
  return parts.map((words) => words.join(""));
}

/** The cells that make these edits, with the headers of any new columns. Throws an InputError. */
export function changesFor(sheet: Sheet, edits: readonly SheetEdit[]): CellChange[] {
  const { game, table, positions, played } = sourceOf(sheet);
  const changes = new Map<string, CellChange>();
  const put = (row: number, column: number, value: Value): unknown =>
    changes.set(`${row} ${column}`, { row, column, value });
  const added: string[] = [];
  for (const { id, column: key, after } of edits) {
    const index = sheet.cards.findIndex((card) => card.id === id);
    const row = played[index];
    const column = (game.cards ? columnsOf(game.cards) : []).find((candidate) => candidate.key === key);
    if (row === undefined) throw new InputError(`The sheet has no card with the ID ${quote(id)}.`);
    if (column === undefined) throw new InputError(`${game.name} has no column ${quote(key)} to change.`);
    if (!positions.has(key) && !added.includes(key))
      put(table.headerIndex, table.headers.length + added.push(key) - 1, headerOf(column));
    const places = positions.get(key) ?? [table.headers.length + added.indexOf(key)];
    const cells = places.map((place) => String(table.tab.rows[row][place] ?? ""));
    const before: unknown = Reflect.get(sheet.cards[index], key);
    const isText = column.kind === "text" && typeof before === "string" && typeof after === "string";
    const values = (isText ? reworded(cells, before, after) : null) ?? [after, ...cells.slice(1).fill("")];
    for (const [i, value] of values.entries()) if (value !== cells[i]) put(row, places[i], value);
  }
  return [...changes.values()];
}

export function changed(rows: readonly Row[], changes: readonly CellChange[]): Cell[][] {
  const copy = rows.map((row) => [...row]);
  for (const { row, column, value } of changes) {
    while (copy.length <= row) copy.push([]);
    copy[row][column] = value;
  }
  return copy;
}

/** The table for another format, in which numbers are numbers, as the next reader may not share the writer's locale. */
export function converted(source: Source, changes: readonly CellChange[], format: Format, notify: Notify): Row[] {
  const { table, positions, cardRows } = source;
  const numbers = cardRows.flatMap(({ index, values }) =>
    Object.entries(values).flatMap(([key, value]) => {
      const column = positions.get(key)?.[0];
      return typeof value === "number" && column !== undefined ? [{ row: index, column, value }] : [];
    }),
  );
  const rows = changed(table.tab.rows, [...numbers, ...changes]);
  if (table.book.format === "xlsx")
    notify("The new file holds this tab's values only: no formulas, formatting or other tabs.");
  if (format !== "json") return rows;
  if (table.passedOver.length + table.strays.length + table.rows.length > cardRows.length) {
    notify("JSON has no place for rows that are not cards, so they are left out.");
  }
  return [rows[table.headerIndex], ...cardRows.map(({ index }) => rows[index])];
}

function sameCards(before: Sheet, after: Sheet, edits: readonly SheetEdit[]): boolean {
  const isSame = (i: number): boolean => {
    const own = edits.filter(({ id }) => id === before.cards[i].id);
    const wanted: Record<string, unknown> = {
      ...before.cards[i],
      ...Object.fromEntries(own.map((edit) => [edit.column, edit.after])),
    };
    // A default may follow from an edited value.
    const isFree = (key: string): boolean => own.length > 0 && after.origins[i].defaulted.includes(key);
    return Object.entries(after.cards[i]).every(([key, value]) => isFree(key) || String(value) === String(wanted[key]));
  };
  return (
    after.cards.length === before.cards.length &&
    after.cards.every((_, i) => isSame(i)) &&
    String(after.coverage.unmodelled) === String(before.coverage.unmodelled)
  );
}

/** Each row's filled cells, in a form that can be compared. */
export function rowPrints(rows: readonly Row[], keyed = false): string[] {
  // A key that is new to a JSON file may take another place among the others.
  const label = (i: number): string => (keyed ? textOf(rows[0][i]) : String(i));
  return rows.map((row) =>
    JSON.stringify(row.flatMap((cell, i) => (textOf(cell) === "" ? [] : `${label(i)} ${textOf(cell)}`)).sort()),
  );
}

function sameCells(before: Source, after: Source, changes: readonly CellChange[]): boolean {
  return before.table.book.tabs.every((tab, i) => {
    const wanted = tab === before.table.tab ? changed(tab.rows, changes) : tab.rows;
    return String(rowPrints(wanted, tab.keyed)) === String(rowPrints(after.table.book.tabs[i].rows, tab.keyed));
  });
}

export const cannotWrite = (outName: string, cause: string): InputError =>
  new InputError(`Cannot write ${printable(outName)}: ${cause}`);

export const OTHER_CHANGES =
  "it would read back with other changes than those asked for, as when cards share a merged cell. Try a .csv file.";

/**
 * The user's own file with these cells changed, or its table in the format that `outName` asks for. The result is read
 * back and compared before it is given. `notify` hears of replaced formulas and the like. Throws an InputError.
 */
export async function editSheet(
  sheet: Sheet,
  edits: readonly SheetEdit[],
  outName: string,
  notify: Notify = () => {},
): Promise<Uint8Array> {
  const source = sourceOf(sheet);
  const { book, tab } = source.table;
  const format = outputFormat(sheet, outName);
  const changes = changesFor(sheet, edits);
  const isPatch = format === book.format;
  const bytes = isPatch
    ? book.patch(tab, changes, notify)
    : await writeBook(format, converted(source, changes, format, notify));
  const options = isPatch ? source.options : { ...source.options, sheet: undefined };
  const result = await readSheet(source.game, bytes, outName, options).catch((error: unknown) => {
    throw cannotWrite(outName, `it would not read back. ${messageOf(error)}`);
  });
  if (sameCards(sheet, result, edits) && (!isPatch || sameCells(source, sourceOf(result), changes))) return bytes;
  throw cannotWrite(outName, OTHER_CHANGES);
}
