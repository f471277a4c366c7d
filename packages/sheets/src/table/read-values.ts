// Turns cells as they were typed into the values that the engine checks.
import { COPIES_COLUMN, type Column, quote, toFlag } from "@deckwright/engine";
import { type Cell, isSpoilt, textOf, type Value } from "../formats/book.ts";
import { listed } from "../problems.ts";
import type { Table, TableRow } from "./find-table.ts";
import type { ColumnMap } from "./map-columns.ts";
import { type NumberColumn, numberReader } from "./numbers.ts";
import { holdsAbilities, isDescriptive } from "./spelling.ts";
import { findWord, partsOf, type Synonyms, splitWords } from "./words.ts";

export interface ValueRow extends TableRow {
  readonly values: Record<string, Value | string[]>;
  /** What is wrong with cells that gave no value, by key. */
  readonly faults: Map<string, string>;
}

const NOTHING = /^([-–—]*|n\/a|null)$/i;
const NO_ABILITIES = /^(none|no|na|nil|vanilla|false|0|\(none\)|no (abilit(y|ies)|effects?|text))\.?$/i;
const NO_LIMIT = /^(unlimited|any( number)?|no (limit|max)|infinite|infinity|inf|∞|♾\ufe0f?)$/i;
const ERROR_CELL = /^(#(N\/A|NV|[A-Z][A-Z/0]+[!?])|Err:\d+|#{3,})$/;
const DATE =
  /^(\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?[-. ]+(jan|feb|m[aä]r|apr|ma[yi]|ju[nl]|aug|sep|o[ck]t|nov|de[cz]))/i;
const YES = /^(x|✓|✔\ufe0f?|☑|✅|ja|oui|s[ií]|wahr|vrai|verdadero)$/i;
const NO = /^(☐|nein|non|falsch|faux|falso)$/i;

/** Whether a cell of abilities or rules says anything. */
export const saysSomething = (text: string): boolean => !NOTHING.test(text) && !NO_ABILITIES.test(text);
export const flagOf = (text: string): Value => (YES.test(text) ? true : NO.test(text) ? false : text);

/** A no, an empty box or a zero. */
export const isOff = (text: string): boolean =>
  toFlag(flagOf(text)) === false || /^[-+$€£]?0+([.,]0+)? ?[%s€]?$/.test(text);
export const isErrorCell = (text: string): boolean => ERROR_CELL.test(text);

function isBlank(column: Column, text: string): boolean {
  if (holdsAbilities(column) || isDescriptive(column)) return !saysSomething(text);
  if (column === COPIES_COLUMN && NO_LIMIT.test(text)) return true;
  return column.kind === "text" ? text === "" : NOTHING.test(text);
}

/** A cell that is not blank. */
interface Filled {
  readonly cell: Cell;
  readonly text: string;
}

function faultOf(column: Column, { cell, text }: Filled): string | undefined {
  if (isSpoilt(cell)) return `${quote(text)} ${cell.why}`;
  if (ERROR_CELL.test(text)) return `${quote(text)} is a spreadsheet's error. Mend the formula, or type the value.`;
  if (column.kind !== "number" || /^\d{1,3}(\.\d{3})+$/.test(text) || !DATE.test(text)) return undefined;
  return `${quote(text)} is a date, which a spreadsheet makes of 1.5 or 1/2. Format it as a number and type it again.`;
}

function wordValue(column: Column, cells: readonly Filled[], synonyms: Synonyms): Value | string[] {
  const texts = cells.map(({ text }) => text);
  const [text] = texts;
  switch (column.kind) {
    case "words":
      return texts.flatMap((each) => splitWords(column.vocabulary, synonyms, each));
    case "word":
      return (
        findWord(column.vocabulary, synonyms, text) ??
        findWord(column.vocabulary, synonyms, partsOf(text).join("+")) ??
        text
      );
    case "flag":
      return flagOf(text);
    default:
      if (column.kind === "text" && column.prose) return text.replace(/\s*[\r\n]\s*/g, "\n");
      return holdsAbilities(column) ? texts.join("; ").replace(/;?\n+/g, "; ") : text.replace(/\s+/g, " ");
  }
}

export function readValues(
  table: Table,
  rows: readonly TableRow[],
  columns: readonly Column[],
  { found }: ColumnMap,
  synonyms: Synonyms,
): { rows: ValueRow[]; notices: string[] } {
  const present = columns.filter(({ key }) => found.has(key));
  const cellsOf = ({ cells }: TableRow, column: Column): Filled[] =>
    (found.get(column.key) ?? [])
      .map((i) => ({ cell: cells[i] ?? null, text: textOf(cells[i]) }))
      .filter(({ text }) => !isBlank(column, text));
  const typed: [string, NumberColumn][] = [];
  for (const column of present.filter((each) => each.kind === "number")) {
    for (const row of rows) {
      for (const { cell, text } of cellsOf(row, column)) if (typeof cell === "string") typed.push([text, column]);
    }
  }
  const readNumber = numberReader(typed, table.book.delimiter);
  const doubts = new Set<string>();

  function number({ cell, text }: Filled, column: NumberColumn, faults: Map<string, string>): Value {
    if (typeof cell === "number") return cell;
    const reading = readNumber(text, column);
    if (reading === undefined) return text;
    if ("either" in reading) {
      faults.set(column.key, `${quote(text)} could be ${reading.either.join(" or ")}. Write it as one of those.`);
      return text;
    }
    if (reading.wasDoubtful) doubts.add(`${quote(text)} as ${reading.value}`);
    return reading.value;
  }

  const read = rows.map((row) => {
    const values: ValueRow["values"] = {};
    const faults = new Map<string, string>();
    for (const column of present) {
      const cells = cellsOf(row, column);
      if (cells.length === 0) continue;
      const fault = cells.map((cell) => faultOf(column, cell)).find(Boolean);
      const isTooLong = column.kind === "text" && cells[0].text.length > column.maxLength;
      // A card whose text is passed over here is found to be unmodelled.
      if (isDescriptive(column) && (fault !== undefined || isTooLong)) continue;
      if (fault !== undefined) faults.set(column.key, fault);
      if (fault !== undefined && holdsAbilities(column)) continue;
      values[column.key] =
        column.kind === "number" ? number(cells[0], column, faults) : wordValue(column, cells, synonyms);
    }
    return { ...row, values, faults };
  });
  const notices =
    doubts.size > 0 ? [`Going by the sheet's numbers and what each column allows, read ${listed([...doubts])}.`] : [];
  return { rows: read, notices };
}
