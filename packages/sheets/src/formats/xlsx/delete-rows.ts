// Deletes rows as a spreadsheet does: those below move up, and every formula and range that names them follows.
import { strFromU8, strToU8, type Unzipped } from "fflate";
import { type Splice, splice } from "../book.ts";
import { unshare, withReferences } from "./formulas.ts";
import type { Layout } from "./layout.ts";
import { countElements, elements, rowsOf, withBody } from "./xml.ts";

/** The elements that hold a formula: of a cell, a chart, a rule, a name or a table's column. */
const FORMULAS = "f formula formula1 formula2 definedName calculatedColumnFormula totalsRowFormula sqref".split(" ");
/** The ranges that a merge, a filter, a rule, a link or a table covers. Where the cursor stands does not matter. */
const RANGES = /(?<=<(?!(?:\w+:)?selection\s)[\w:]+\s(?:[^<>]{0,1000}\s)?(?:sq)?ref=["'])[^"'<>]*/g;

/** Whether the tab has something that is tied to its rows in a way that is not rewritten here. */
function isPinned(parts: Unzipped, layout: Layout, path: string): boolean {
  const pins = ({ kind = "", path: part = "" }): boolean =>
    /comment/i.test(kind) || (kind === "drawing" && part in parts && countElements(strFromU8(parts[part]), "pic") > 0);
  return layout.linksOf(path).some(pins) || /\st=["']dataTable["']/.test(strFromU8(parts[path]));
}

/**
 * The workbook without those rows of a tab. Undefined if that would break something: a formula or a range that names
 * nothing but deleted cells, or a comment or picture that would end up beside another card.
 */
export function withoutRows(
  parts: Unzipped,
  layout: Layout,
  tab: { readonly name: string; readonly path: string },
  removed: readonly number[],
): Unzipped | undefined {
  if (isPinned(parts, layout, tab.path)) return undefined;
  const gone = new Set(removed);
  /** By row, counted from 0, up to the last that goes: how many go above it. */
  const above = [0];
  for (let row = 0, last = Math.max(...gone); row <= last; row++) above.push(above[row] + (gone.has(row) ? 1 : 0));
  const raised = (row: number): number => row - (above[row] ?? gone.size);
  let isBroken = false;

  function moved(range: string): string {
    const [top, bottom = top] = range.match(/\d+/g)?.map(Number) ?? [];
    if (top === undefined) return range;
    const rows = [raised(top - 1) + 1, raised(bottom)];
    isBroken ||= rows[0] > rows[1];
    return range.replace(/\d+/g, () => String(rows.shift()));
  }

  function closedUp(xml: string): string {
    const splices = Array.from(rowsOf(xml), (row): Splice[] => {
      if (gone.has(row.row)) return [{ ...row, text: "" }];
      if (raised(row.row) === row.row) return [];
      const number = raised(row.row) + 1;
      const attributes = ` r="${number}"${row.attributes.replace(/\sr\s*=\s*["']\d*["']/, "")}`;
      const cells = row.cells.map((cell) => {
        const own = cell.attributes.replace(/(?<=\sr\s*=\s*["'][A-Z]+)\d+/, String(number));
        return withBody({ ...cell, attributes: own }, "c", cell.body);
      });
      return [withBody({ ...row, attributes }, "row", splice(row.body, cells))];
    });
    return splice(xml, splices.flat());
  }

  const tables = layout.linksOf(tab.path).flatMap(({ kind, path }) => (kind === "table" ? (path ?? []) : []));
  const isOfTab = (name: string): boolean => name.toLowerCase() === tab.name.toLowerCase();

  function rewritten(path: string, original: string): string {
    const isOwn = path === tab.path || tables.includes(path);
    const follow = (formula: string): string =>
      withReferences(formula, (range, name) => ((name === undefined ? isOwn : isOfTab(name)) ? moved(range) : range));
    // Cells that share a formula may now need different ones.
    let xml = unshare(original, (_, formula) => isOwn || formula.includes("!"));
    if (path === tab.path) xml = closedUp(xml);
    if (isOwn) xml = xml.replace(RANGES, (ranges) => ranges.replace(/\S+/g, moved));
    const formulas = FORMULAS.flatMap((name) =>
      [...elements(xml, name)].flatMap((element) => {
        const body = follow(element.body);
        return body === element.body ? [] : withBody(element, name, body);
      }),
    );
    return splice(xml, formulas);
  }

  const others = layout.links.flatMap(({ kind, path }) => (kind === "worksheet" ? (path ?? []) : []));
  const charts = Object.keys(parts).filter((path) => /(^|\/)charts\/[^/]+\.xml$/i.test(path));
  const changed = [layout.workbook, ...others, ...tables, ...charts].map((path) => [
    path,
    strToU8(rewritten(path, strFromU8(parts[path]))),
  ]);
  return isBroken ? undefined : { ...parts, ...Object.fromEntries(changed) };
}
