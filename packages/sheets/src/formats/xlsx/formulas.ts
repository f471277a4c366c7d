// The references in a workbook's formulas, which are rewritten when a formula is copied or the cells that it names move.
import { columnIndex, columnLetters, type Splice, splice } from "../book.ts";
import {
  attribute,
  type Element,
  escapeXml,
  first,
  type Place,
  rowsOf,
  unescapeXml,
  withBody,
  withCells,
} from "./xml.ts";

/** In quotes, or bare. It may be another file's, or a run of tabs. */
const TAB = String.raw`'(?:[^']|'')*'|(?:\[\d+\])?[\p{L}\d_.]+(?::[\p{L}\d_.]+)?`;
const CELL = String.raw`\$?[A-Z]{1,3}\$?\d+`;
const RANGE = String.raw`${CELL}(?::${CELL})?|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+`;
/** A reference, or else quoted text or a table's column, which are left alone. */
const REFERENCE = new RegExp(
  String.raw`(?<![\p{L}\d_.$])(?:(${TAB})!)?(${RANGE})(?![\p{L}\d_(!])|"[^"]*"|'(?:[^']|'')*'|\[[^[\]]*\]`,
  "gu",
);

/** `formula` is as the XML has it. `change` gets each cell or range, and the name of its tab if the formula gives one. */
export function withReferences(formula: string, change: (range: string, tab: string | undefined) => string): string {
  const text = unescapeXml(formula);
  const changed = text.replace(REFERENCE, (whole, tab?: string, range?: string) => {
    if (range === undefined) return whole;
    return whole.slice(0, -range.length) + change(range, tab?.replace(/^'|'$/g, "").replaceAll("''", "'"));
  });
  return changed === text ? formula : escapeXml(changed);
}

/** A formula as it reads when filled from one cell into another. */
function filled(formula: string, from: Place, to: Place): string {
  const step = (part: string): string => {
    if (part.startsWith("$")) return part;
    if (/\d/.test(part)) return String(Number(part) + to.row - from.row);
    return columnLetters(columnIndex(part) + to.column - from.column);
  };
  return withReferences(formula, (range) => range.replace(/\$?([A-Z]+|\d+)/g, step));
}

/** A filled-down formula is stored in its first cell only. Where that one is to change, each cell gets its own. */
export function unshare(xml: string, isToChange: (cell: Place, formula: string) => boolean): string {
  const lost = new Map<string | undefined, Place & { formula: string }>();
  const rewrite = (cell: Element & Place): Splice[] => {
    const formula = first(cell.body, "f");
    if (formula === undefined || attribute(formula, "t") !== "shared") return [];
    const group = attribute(formula, "si");
    if (formula.body !== "" && isToChange(cell, formula.body)) lost.set(group, { ...cell, formula: formula.body });
    const source = lost.get(group);
    if (source === undefined) return [];
    const own = withBody({ ...formula, attributes: "" }, "f", filled(source.formula, source, cell));
    return [withBody(cell, "c", splice(cell.body, [own]))];
  };
  return splice(xml, Array.from(rowsOf(xml), (row) => withCells(row, row.cells.flatMap(rewrite))).flat());
}
