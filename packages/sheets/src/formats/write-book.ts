import { type Cell, columnLetters, type Format, isSpoilt, type Row, textOf, type Value } from "./book.ts";
import { csvText } from "./csv-text.ts";
import { encodeText } from "./encoding.ts";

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
