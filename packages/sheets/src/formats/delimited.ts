// Reads and edits delimited text. The splitter keeps each field's position, so that an edit touches nothing else, and
// allows spaces round quotation marks, as people type them. CSV libraries do neither.
import { InputError } from "@deckwright/engine";
import { fitsLimits, TOO_MANY_CELLS } from "../limits.ts";
import {
  type Book,
  type CellChange,
  type HeaderScore,
  type Notify,
  newRows,
  type RowChanges,
  type Splice,
  splice,
  type Tab,
} from "./book.ts";
import { type Decoded, encodeText, encodingNotices } from "./encoding.ts";
import { csvField, guard, unguard } from "./write-book.ts";

interface Field {
  readonly text: string;
  /** The span of the field in the file, with its quotation marks and without its padding. */
  readonly start: number;
  readonly end: number;
  /** Its quotation mark is never closed, or closed in a doubtful place. */
  readonly broken?: boolean;
}

function closingQuote(text: string, open: number): number {
  let at = text.indexOf('"', open + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** Gives each row's fields in turn. A row with more than `maxFields` is cut just past that, and is the last. */
function* splitFields(text: string, delimiter: string, maxFields: number): Generator<Field[]> {
  const isEnd = (at: number): boolean =>
    at >= text.length || text[at] === delimiter || text[at] === "\n" || text[at] === "\r";
  let at = 0;
  const skipPadding = (): void => {
    while (text[at] === " ") at++;
  };
  const field = (): Field => {
    skipPadding();
    const start = at;
    let broken = false;
    if (text[start] === '"') {
      const close = closingQuote(text, start);
      const inside = text.slice(start + 1, Math.max(close, start));
      at = Math.max(close, start) + 1;
      skipPadding();
      if (close >= 0 && isEnd(at)) return { text: inside.replaceAll('""', '"'), start, end: close + 1 };
      // `"Lucky" Jim` is a name that starts with a quotation. Anything longer may have swallowed other cells.
      broken = close < 0 || inside.includes(delimiter) || /[\r\n]/.test(inside);
      at = start;
    }
    while (!isEnd(at)) at++;
    const bare = text.slice(start, at).trimEnd();
    return { text: bare, start, end: start + bare.length, broken };
  };
  while (at < text.length) {
    const fields = [field()];
    while (text[at] === delimiter && fields.length <= maxFields) {
      at++;
      fields.push(field());
    }
    yield fields;
    if (text[at] === delimiter) return;
    // Text that passed through two conversions ends its lines with CR CR LF.
    at += text.startsWith("\r\r\n", at) ? 3 : text.startsWith("\r\n", at) ? 2 : 1;
  }
}

const DELIMITERS = [",", ";", "\t", "|"];
const SEP_LINE = /^"?sep=(.)"?[,;\t]*(?=[\r\n])/i;
const SAMPLE_LENGTH = 20_000;
/** A spreadsheet's own width, as it may pad every row to that. */
const MAX_FIELDS = 16_384;

/** The one under which some row names the most columns, or else the one that splits the most. */
function chooseDelimiter(text: string, score: HeaderScore): string {
  const merits = DELIMITERS.map((delimiter) => {
    const rows = [...splitFields(text.slice(0, SAMPLE_LENGTH), delimiter, MAX_FIELDS)].slice(0, 200);
    const best = Math.max(0, ...rows.map((fields) => score(fields.map((field) => field.text))));
    return best * SAMPLE_LENGTH + rows.filter((fields) => fields.length > 1).length;
  });
  return DELIMITERS[merits.indexOf(Math.max(...merits))];
}

function readFields(text: string, delimiter: string): Field[][] {
  const rows: Field[][] = [];
  let count = 0;
  let width = 0;
  for (const fields of splitFields(text, delimiter, MAX_FIELDS)) {
    count++;
    const used = fields.findLastIndex((field) => field.text !== "") + 1;
    if (used === 0 && fields.length <= MAX_FIELDS) continue;
    width = Math.max(width, used);
    if (fields.length > MAX_FIELDS || !fitsLimits(count, width)) throw new InputError(TOO_MANY_CELLS);
    if (fields.some((field) => field.broken)) {
      throw new InputError(`Row ${count} has a quotation mark that is not closed. Write one inside a cell as "".`);
    }
    while (rows.length < count - 1) rows.push([]);
    rows.push(fields);
  }
  return rows;
}

function spliceRow(fields: readonly Field[], changes: readonly CellChange[], delimiter: string): Splice[] {
  const { end } = fields[fields.length - 1];
  let width = fields.length;
  return changes
    .toSorted((a, b) => a.column - b.column)
    .map(({ column, value }) => {
      if (column < fields.length) return { ...fields[column], text: csvField(value) };
      const padding = delimiter.repeat(column + 1 - width);
      width = column + 1;
      return { start: end, end, text: padding + csvField(value) };
    });
}

function lineEnd(text: string, fields: readonly Field[]): number {
  let at = fields[fields.length - 1].end;
  while (at < text.length && text[at] !== "\r" && text[at] !== "\n") at++;
  return at;
}

/** The line goes with the break before it, so that the file still ends as it did. */
function removal(text: string, fields: readonly Field[]): Splice {
  let { start } = fields[0];
  while (text[start - 1] === " ") start--;
  const lineBreak = /(\r{0,2}\n|\r)$/.exec(text.slice(Math.max(0, start - 3), start))?.[0] ?? "";
  return { start: start - lineBreak.length, end: lineEnd(text, fields), text: "" };
}

function newLine(changes: readonly CellChange[], width: number, delimiter: string): string {
  const cells: string[] = Array(width).fill("");
  for (const { column, value } of changes) cells[column] = csvField(value);
  return cells.join(delimiter);
}

export function readDelimited(decoded: Decoded, score: HeaderScore): Book {
  const { text } = decoded;
  const stated = SEP_LINE.exec(text)?.[1];
  const delimiter = stated ?? chooseDelimiter(text, score);
  const fields = readFields(text, delimiter);
  if (stated !== undefined) fields[0] = [];
  const rows = fields.map((row) => row.map((field) => unguard(field.text)));

  function patch(_tab: Tab, changes: readonly CellChange[], notify: Notify, whole?: RowChanges): Uint8Array {
    let guarded = 0;
    const splices = fields.flatMap((cells, row) => {
      if (whole?.removed.includes(row)) return removal(text, cells);
      const own = changes.filter((change) => change.row === row);
      const formulas = cells.flatMap(({ text: value }, column) =>
        value !== unguard(value) || value === guard(value) || own.some((change) => change.column === column)
          ? []
          : [{ row, column, value }],
      );
      guarded += formulas.length;
      return cells.length === 0 ? [] : spliceRow(cells, [...own, ...formulas], delimiter);
    });
    const end = lineEnd(text, fields[fields.length - 1]);
    const lineBreak = /\r{0,2}\n|\r/.exec(text)?.[0] ?? "\n";
    for (const row of newRows(changes, fields.length)) {
      splices.push({ start: end, end, text: lineBreak + newLine(row, fields[whole?.model ?? 0].length, delimiter) });
    }
    if (guarded > 0) notify(`Cells that a spreadsheet would run as formulas now start with an apostrophe: ${guarded}.`);
    return encodeText({ ...decoded, text: splice(text, splices) });
  }

  const tab = { name: "", rows, notices: encodingNotices(decoded) };
  return { format: delimiter === "\t" ? "tsv" : "csv", delimiter, tabs: [tab], patch };
}
