import { InputError } from "@deckwright/engine";
import { strFromU8, strToU8, type Unzipped } from "fflate";
import { listed } from "../../problems.ts";
import { type CellChange, type Notify, type Splice, splice } from "../book.ts";
import { unshare } from "./formulas.ts";
import { type Layout, partOf } from "./layout.ts";
import {
  addressOf,
  attribute,
  cellXml,
  elements,
  first,
  type Place,
  placeOf,
  rowsOf,
  withCells,
  type XmlRow,
} from "./xml.ts";

/** Formulas that are stored in one cell and fill a range. A dynamic array that spills is stored as an array formula. */
const RANGE_FORMULAS = new Map([
  ["array", "an array formula"],
  ["dataTable", "a data table"],
]);

/** A value written into such a range would be undone at the next recalculation, or would break the formula. */
function refuseRanges(xml: string, changes: readonly CellChange[]): void {
  for (const formula of elements(xml, "f")) {
    const kind = RANGE_FORMULAS.get(attribute(formula, "t") ?? "");
    const corners = (attribute(formula, "ref") ?? "").replaceAll("$", "").split(":");
    const [from, to = from] = corners.map(placeOf);
    // A formula of one cell goes with that cell, like any other.
    if (kind === undefined || addressOf(from) === addressOf(to)) continue;
    const inside = changes.find(
      ({ row, column }) => row >= from.row && row <= to.row && column >= from.column && column <= to.column,
    );
    if (inside === undefined) continue;
    throw new InputError(
      `Cell ${addressOf(inside)} is filled by ${kind} over ${addressOf(from)}:${addressOf(to)}, which would undo the edit. Paste that range as values, or write a .csv file.`,
    );
  }
}

/** Drops the list of formulas, which must not name a cell that has none, and has the rest worked out on opening. */
function recalculated(parts: Unzipped, layout: Layout): Unzipped {
  const chain = partOf(layout, "calcChain");
  const { [chain]: _chain, ...rest } = parts;
  const rewrite = (path: string, change: (xml: string) => string): void => {
    if (path in rest) rest[path] = strToU8(change(strFromU8(rest[path])));
  };
  const withoutChain = (name: string) => (xml: string) => {
    const named = [...elements(xml, name)].filter(({ attributes }) => attributes.includes("calcChain"));
    return splice(
      xml,
      named.map((element) => ({ ...element, text: "" })),
    );
  };
  rewrite("[Content_Types].xml", withoutChain("Override"));
  rewrite(layout.relations, withoutChain("Relationship"));
  rewrite(layout.workbook, (xml) =>
    xml.replace(/\sfullCalcOnLoad="\w*"/, "").replace(/<(\w+:)?calcPr\b/, '$& fullCalcOnLoad="1"'),
  );
  return rest;
}

/** The rows from `first` on are new, and take the styles of the row `model`. */
interface NewRows {
  readonly first: number;
  readonly model: number;
}

/** The tab with an empty element for each of these rows that it lacks. */
function withRows(xml: string, wanted: ReadonlySet<number>): string {
  const rows = [...rowsOf(xml)];
  const held = new Set(rows.map(({ row }) => row));
  const last = rows[rows.length - 1];
  const missing = [...wanted].filter((row) => !held.has(row)).sort((a, b) => a - b);
  const splices = missing.map((row): Splice => {
    const start = rows.find((next) => next.row > row)?.start ?? last.end;
    return { start, end: start, text: `<${last.prefix}row r="${row + 1}"/>` };
  });
  // Some programs read no further than the size that a tab states, and it need not state one.
  const size = missing.length > 0 ? first(xml, "dimension") : undefined;
  return splice(xml, size ? [...splices, { ...size, text: "" }] : splices);
}

/** Replaces cells in one tab's XML. They keep their styles, and the other tabs keep their bytes. */
export function patchWorkbook(
  parts: Unzipped,
  layout: Layout,
  path: string,
  changes: readonly CellChange[],
  notify: Notify,
  fresh?: NewRows,
): Unzipped {
  const changed = new Set(changes.map(addressOf));
  const original = strFromU8(parts[path]);
  refuseRanges(original, changes);
  const grown = withRows(original, new Set(changes.map(({ row }) => row)));
  const xml = unshare(grown, (place) => changed.has(addressOf(place)));
  const rows = [...rowsOf(xml)];
  const model = rows.find(({ row }) => row === fresh?.model);
  const newStyle = ({ row, column }: Place): string | undefined => {
    const cell = fresh && row >= fresh.first && model?.cells.find((each) => each.column === column);
    return cell ? attribute(cell, "s") : undefined;
  };
  const ordered = changes.toSorted((a, b) => a.column - b.column);
  const replaced: string[] = [];
  const put = (row: XmlRow, change: CellChange): Splice => {
    const next = row.cells.find(({ column }) => column >= change.column);
    if (next?.column !== change.column) {
      const start = next?.start ?? row.body.length;
      return { start, end: start, text: cellXml(change, change.value, newStyle(change), row.prefix) };
    }
    if (first(next.body, "f") && change.value !== "") replaced.push(addressOf(change));
    return { ...next, text: cellXml(change, change.value, attribute(next, "s"), row.prefix) };
  };
  const splices = rows.map((row) =>
    withCells(
      row,
      ordered.filter((change) => change.row === row.row).map((change) => put(row, change)),
    ),
  );
  const patched = splice(xml, splices.flat());
  if (replaced.length > 0) notify(`A formula was replaced by its new value in ${listed(replaced)}.`);
  if (changes.length > 0 && first(patched, "f")) {
    // LibreOffice ignores the request to recalculate on opening.
    notify(
      "Other formulas keep their stored values until they are recalculated: Excel does so on opening, and LibreOffice on Ctrl+Shift+F9. Check the file again then.",
    );
  }
  return recalculated({ ...parts, [path]: strToU8(patched) }, layout);
}
