// read-excel-file gives a blank for an error cell, a formula with no stored value and the rest of a merged range, and
// 0.3 for 30%. Each would be misread in silence, so they are found here, along with the size of the tab.
import { fitsLimits } from "../../limits.ts";
import type { Cell } from "../book.ts";
import { addressOf, attribute, type Element, elements, first, isOn, type Place, placeOf, rowsOf } from "./xml.ts";

export interface TabScan {
  /** The tab without its empty cells, which can outnumber the others by millions. Null if it is too large. */
  readonly xml: string | null;
  readonly area: number;
  readonly corrections: readonly (Place & { readonly cell: Cell })[];
  readonly merges: readonly (readonly Place[])[];
  readonly hiddenRows: readonly number[];
}

const NO_VALUE = {
  shown: "=…",
  why: "is a formula with no stored value. Open the file in a spreadsheet program and save it again.",
};

/** The numbers of the cell styles that show a percentage. */
export function percentStyles(styles: string): Set<string> {
  const formats = new Set<string | undefined>(["9", "10"]);
  for (const format of elements(styles, "numFmt")) {
    const code = attribute(format, "formatCode")?.replace(/&quot;.*?&quot;|\\./g, "");
    if (code?.includes("%")) formats.add(attribute(format, "numFmtId") ?? "9");
  }
  const cellStyles = [...elements(first(styles, "cellXfs")?.body ?? "", "xf")];
  return new Set(cellStyles.flatMap((style, i) => (formats.has(attribute(style, "numFmtId")) ? [String(i)] : [])));
}

function correction(cell: Element, percents: ReadonlySet<string>): Cell | undefined {
  const type = attribute(cell, "t") ?? "n";
  const value = first(cell.body, "v")?.body;
  if (type === "e") return value?.startsWith("#") ? value : "#VALUE!";
  if (!value && (type !== "str" || value === undefined) && type !== "inlineStr" && first(cell.body, "f"))
    return NO_VALUE;
  if (type !== "n" || !value || !percents.has(attribute(cell, "s") ?? "")) return undefined;
  return `${Number((Number(value) * 100).toPrecision(15))}%`;
}

export function scan(xml: string, percents: ReadonlySet<string>): TabScan {
  const corrections: (Place & { cell: Cell })[] = [];
  const hiddenRows: number[] = [];
  let [kept, height, width] = ["", 0, 0];
  for (const row of rowsOf(xml)) {
    const filled = row.cells.filter(({ body }) => body !== "");
    if (filled.length === 0) continue;
    height = Math.max(height, row.row + 1);
    width = filled.reduce((most, { column }) => Math.max(most, column + 1), width);
    if (!fitsLimits(height, width)) return { xml: null, area: 0, corrections: [], merges: [], hiddenRows: [] };
    if (isOn(attribute(row, "hidden"))) hiddenRows.push(row.row);
    const cells = filled.map((cell) => {
      const corrected = correction(cell, percents);
      if (corrected !== undefined) corrections.push({ row: cell.row, column: cell.column, cell: corrected });
      const rest = cell.attributes.replace(/\sr\s*=\s*["']\w*["']/, "");
      return `<c r="${addressOf(cell)}"${rest}>${cell.body}</c>`;
    });
    kept += `<row r="${row.row + 1}">${cells.join("")}</row>`;
  }
  const merges = Array.from(elements(xml, "mergeCell"), (merge) =>
    (attribute(merge, "ref") ?? "").split(":").map(placeOf),
  );
  const slim = `<worksheet><sheetData>${kept}</sheetData></worksheet>`;
  return { xml: slim, area: height * width, corrections, merges, hiddenRows };
}
