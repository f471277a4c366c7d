// What every format is read into: tabs of cells, and a way to change some of them in the original file.

/** A cell whose value was lost before it reached us, such as a number that became a date. */
export interface Spoilt {
  readonly shown: string;
  readonly why: string;
}

export type Value = string | number | boolean;
export type Cell = Value | Spoilt | null;
export type Row = readonly Cell[];
export type Format = "csv" | "tsv" | "xlsx" | "json";

export interface Tab {
  readonly name: string;
  /** Blank rows included, so that a position gives the row's number. */
  readonly rows: readonly Row[];
  readonly hidden?: boolean;
  /** The first row holds JSON keys, and is no row of the user's. */
  readonly keyed?: boolean;
  /** Why it was not read. */
  readonly problem?: string;
  readonly notices?: readonly string[];
}

export interface CellChange {
  readonly row: number;
  readonly column: number;
  readonly value: Value;
}

/** What a patch does to whole rows. */
export interface RowChanges {
  readonly removed: readonly number[];
  /** The row that new ones are made to look like. */
  readonly model: number;
}

export type Notify = (notice: string) => void;

export interface Book {
  readonly format: Format;
  readonly delimiter?: string;
  readonly tabs: readonly Tab[];
  /** The file with these cells changed, and all else as it was. Changes past the tab's last row make new rows. */
  patch(tab: Tab, changes: readonly CellChange[], notify: Notify, rows?: RowChanges): Uint8Array;
}

/** How many of the wanted columns a row names. */
export type HeaderScore = (row: Row) => number;

export const isSpoilt = (cell: Cell | undefined): cell is Spoilt => typeof cell === "object" && cell !== null;

/** Normalising sorts a letter's accents in quadratic time. Unicode's own limit for real text is 30. */
const PILED_ACCENTS = /([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu;

/** A cell as it is seen: no padding or invisible marks, and one spelling of each accent and line break. */
export function textOf(cell: Cell | undefined): string {
  if (cell === null || cell === undefined || cell === "") return "";
  const text = String(isSpoilt(cell) ? cell.shown : cell);
  if (!/[^ -~]/.test(text)) return text.trim();
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/\r\n?/g, "\n")
    .replace(PILED_ACCENTS, "$1")
    .normalize("NFC")
    .trim();
}

export const isFilled = (cell: Cell | undefined): boolean => textOf(cell) !== "";

/** A, B, … Z, AA for 0, 1, … 25, 26. */
export function columnLetters(column: number): string {
  return (column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
}

export function columnIndex(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** The changes of each row from `first` on, in the order of the rows. */
export function newRows(changes: readonly CellChange[], first: number): CellChange[][] {
  const rows: CellChange[][] = [];
  for (const change of changes) {
    if (change.row < first) continue;
    rows[change.row - first] ??= [];
    rows[change.row - first].push(change);
  }
  return rows.filter(Boolean);
}

export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Replaces spans that do not overlap. Insertions at one place keep their order. */
export function splice(text: string, splices: readonly Splice[]): string {
  let at = 0;
  let result = "";
  for (const { start, end, text: put } of splices.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(at, start) + put;
    at = end;
  }
  return result + text.slice(at);
}

export const SAVE_AS = "Open it in a spreadsheet program, and save or download it as .xlsx or .csv.";
