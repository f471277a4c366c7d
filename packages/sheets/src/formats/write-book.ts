// Writes a new file of one table, in which no text can become a formula.
import { type Cell, columnLetters, type Format, isSpoilt, type Row, textOf, type Value } from "./book.ts";
import { encodeText } from "./encoding.ts";

export type CsvValue = string | number | boolean | null | undefined;

/** What a spreadsheet would run, behind any number of the apostrophes that stop it. */
const FORMULA = /^'*\s*[=+\-@]/;
/** A signed number, or dashes that stand for a blank. */
const HARMLESS = /^\s*([+-]\d[\d.,]*|-+)\s*$/;

/** Text that a spreadsheet shows and does not run. `unguard` gives the original back. */
export const guard = (text: string): string => (FORMULA.test(text) && !HARMLESS.test(text) ? `'${text}` : text);
export const unguard = (text: string): string => (text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text);

/** Every usual delimiter is quoted, as a spreadsheet splits on the one of its own locale. */
export function csvField(value: CsvValue): string {
  const text = typeof value === "string" ? guard(value) : String(value ?? "");
  return /[",;|\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Rows as CSV in which no text can become a formula. */
export function csvText(rows: readonly (readonly CsvValue[])[], delimiter = ","): string {
  return rows.map((row) => `${row.map(csvField).join(delimiter)}\n`).join("");
}

const shown = (cell: Cell | undefined): Value | null => (isSpoilt(cell) ? cell.shown : (cell ?? null));

function jsonText([headers, ...rows]: readonly (readonly (Value | null)[])[]): string {
  const keyOf = (column: number): string => {
    const header = textOf(headers[column]);
    const isFirst = header !== "" && headers.findIndex((other) => textOf(other) === header) === column;
    return isFirst ? header : `${header} ${columnLetters(column)}`.trim();
  };
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const keys = Array.from({ length: width }, (_, column) => keyOf(column));
  const cards = rows.map((row) =>
    Object.fromEntries(row.flatMap((value, column) => (value === null || value === "" ? [] : [[keys[column], value]]))),
  );
  return `${JSON.stringify({ cards }, null, 2)}\n`;
}

/** A new file of one table. For JSON, the first row holds the headers. */
export async function writeBook(format: Format, rows: readonly Row[]): Promise<Uint8Array> {
  const values = rows.map((row) => Array.from(row, shown));
  if (format === "xlsx") return (await import("./xlsx/write.ts")).writeXlsx(values);
  const text = format === "json" ? jsonText(values) : csvText(values, format === "tsv" ? "\t" : ",");
  // Excel reads accents rightly only after a byte order mark.
  return encodeText({ text, encoding: "utf-8", hasMark: format !== "json" && /\P{ASCII}/u.test(text) });
}
