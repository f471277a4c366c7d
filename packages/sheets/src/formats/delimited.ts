import { InputError } from "@deckwright/engine";
import { fitsLimits, TOO_MANY_CELLS } from "../limits.ts";
import { type Book, type CellChange, type HeaderScore, type Notify, type Splice, splice, type Tab } from "./book.ts";
import { csvField, guard, unguard } from "./csv-text.ts";
import { type Decoded, encodeText, encodingNotices } from "./encoding.ts";
import { type Field, splitFields } from "./split-fields.ts";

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

export function readDelimited(decoded: Decoded, score: HeaderScore): Book {
  const { text } = decoded;
  const stated = SEP_LINE.exec(text)?.[1];
  const delimiter = stated ?? chooseDelimiter(text, score);
  const fields = readFields(text, delimiter);
  if (stated !== undefined) fields[0] = [];
  const rows = fields.map((row) => row.map((field) => unguard(field.text)));

  function patch(_tab: Tab, changes: readonly CellChange[], notify: Notify): Uint8Array {
    let guarded = 0;
    const splices = fields.flatMap((cells, row) => {
      const own = changes.filter((change) => change.row === row);
      const formulas = cells.flatMap(({ text: value }, column) =>
        value !== unguard(value) || value === guard(value) || own.some((change) => change.column === column)
          ? []
          : [{ row, column, value }],
      );
      guarded += formulas.length;
      return cells.length === 0 ? [] : spliceRow(cells, [...own, ...formulas], delimiter);
    });
    if (guarded > 0) notify(`Cells that a spreadsheet would run as formulas now start with an apostrophe: ${guarded}.`);
    return encodeText({ ...decoded, text: splice(text, splices) });
  }

  const tab = { name: "", rows, notices: encodingNotices(decoded) };
  return { format: delimiter === "\t" ? "tsv" : "csv", delimiter, tabs: [tab], patch };
}
