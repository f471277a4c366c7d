import { InputError, isInputError } from "@deckwright/engine";
import { strFromU8, strToU8, type Unzipped, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import {
  MAX_CELLS,
  MAX_STORED_CELLS,
  MAX_STORED_ROWS,
  MAX_TABS,
  TOO_MANY_CELLS,
  TOO_MANY_TABS,
  TOO_MUCH_STORED,
} from "../../limits.ts";
import { listed } from "../../problems.ts";
import { type Book, type Cell, isFilled, SAVE_AS, type Tab } from "../book.ts";
import { withoutRows } from "./delete-rows.ts";
import { type Layout, layoutOf, partOf, relationsOf, relationsXml, USUAL_WORKBOOK } from "./layout.ts";
import { patchWorkbook } from "./patch.ts";
import { percentStyles, scan, type TabScan } from "./scan.ts";
import { attribute, countElements, elements } from "./xml.ts";
import { pack, unpack } from "./zip.ts";

const EMPTY_TAB = "<worksheet><sheetData></sheetData></worksheet>";
const ROW_KEPT =
  "A deleted card leaves an empty row, as the tab has comments or pictures, or something in the workbook names that row.";

function foreignKind(parts: Unzipped): string {
  const names = Object.keys(parts);
  if (names.includes("content.xml")) return `It is an OpenDocument file (.ods). ${SAVE_AS}`;
  if (names.some((name) => name.endsWith(".iwa"))) return "It is a Numbers file. Export it as Excel or CSV.";
  if (names.includes("xl/workbook.bin")) return `It is a binary workbook (.xlsb). ${SAVE_AS}`;
  if (names.includes("word/document.xml")) return "It is a Word document. Copy its table into a spreadsheet.";
  return "It is a zip archive, not a workbook. Unpack it, and name the sheet inside.";
}

/** The tabs that hold cells, in order: a chart's tab has none. */
function listTabs(
  workbook: string,
  { links }: Layout,
): { id: string; path: string; hidden: boolean; position: number }[] {
  const linksById = new Map(links.map((link) => [link.id, link]));
  const sheets = [...elements(workbook, "sheet")];
  if (sheets.length > MAX_TABS) throw new InputError(TOO_MANY_TABS);
  return sheets.flatMap((sheet, i) => {
    const { id, kind, path } = linksById.get(attribute(sheet, "id")) ?? {};
    if (kind !== "worksheet") return [];
    if (id === undefined || path === undefined) throw new Error("A tab has no part");
    return [{ id, path, hidden: (attribute(sheet, "state") ?? "visible") !== "visible", position: i + 1 }];
  });
}

/** read-excel-file knows only the usual names of the parts, so it is given a workbook that has those. */
function underUsualNames(parts: Unzipped, layout: Layout, tabs: readonly { id: string; xml: string }[]): Unzipped {
  const shared = ["styles", "sharedStrings"].filter((kind) => partOf(layout, kind) in parts);
  return {
    [USUAL_WORKBOOK]: parts[layout.workbook],
    [relationsOf(USUAL_WORKBOOK)]: strToU8(relationsXml(tabs.map(({ id }) => id))),
    ...Object.fromEntries(shared.map((kind) => [`xl/${kind}.xml`, parts[partOf(layout, kind)]])),
    ...Object.fromEntries(tabs.map(({ xml }, i) => [`xl/${i}.xml`, strToU8(xml)])),
  };
}

function checkStored(tabs: readonly string[]): void {
  const count = (name: string): number => tabs.reduce((sum, xml) => sum + countElements(xml, name), 0);
  if (count("row") > MAX_STORED_ROWS || count("c") > MAX_STORED_CELLS) throw new InputError(TOO_MUCH_STORED);
}

function cellOf(value: unknown): Cell {
  // A spreadsheet shows 15 digits, which hides the noise that a formula leaves in the last two.
  if (typeof value === "number") return Number(value.toPrecision(15));
  if (!(value instanceof Date)) return value as Cell;
  const shown = Number.isNaN(value.getTime()) ? "a date" : value.toISOString().slice(0, 10);
  return {
    shown,
    why: "is a date, which a spreadsheet makes of 1.5 or 1/2. Format it as a number or text and type it again.",
  };
}

function rowsOf(data: readonly (readonly unknown[])[], { corrections, merges }: TabScan): Cell[][] {
  const rows = data.map((row) => row.map(cellOf));
  for (const { row, column, cell } of corrections) {
    while (rows.length <= row) rows.push([]);
    while (rows[row].length < column) rows[row].push(null);
    rows[row][column] = cell;
  }
  const hasCells = rows.map((row) => row.some(isFilled));
  let merged = 0;
  for (const [top, bottom = top] of merges) {
    const value = rows[top.row]?.[top.column] ?? null;
    for (let row = top.row + 1; row <= bottom.row && row < rows.length; row++) {
      if (++merged > MAX_CELLS) throw new InputError(TOO_MANY_CELLS);
      if (hasCells[row]) rows[row][top.column] = value;
    }
  }
  return rows;
}

function refuseDamaged(cause: unknown): never {
  throw isInputError(cause) ? cause : new InputError(`The workbook is damaged or cut short. ${SAVE_AS}`, { cause });
}

async function read(bytes: Uint8Array): Promise<Book> {
  const parts = unpack(bytes);
  const layout = layoutOf(parts);
  if (layout === undefined) throw new InputError(foreignKind(parts));
  const text = (path: string): string => strFromU8(parts[path]);
  const styles = partOf(layout, "styles");
  const percents = percentStyles(styles in parts ? text(styles) : "");
  const list = listTabs(text(layout.workbook), layout);
  if (new Set(list.map(({ path }) => path)).size < list.length) throw new Error("Two tabs share a part");
  const xmls = list.map(({ path }) => text(path));
  checkStored(xmls);
  let area = 0;
  const scans = xmls.map((xml) => {
    const found = scan(xml, percents);
    area += found.area;
    if (area > MAX_CELLS) throw new InputError(TOO_MANY_CELLS);
    return found;
  });
  const slim = list.map(({ id }, i) => ({ id, xml: scans[i].xml ?? EMPTY_TAB }));
  const packed = zipSync(underUsualNames(parts, layout, slim), { level: 0 }).buffer as ArrayBuffer;
  const options = { trim: false, sheets: list.map(({ position }) => position) };
  const tabs = (await readWorkbook(packed, options)).map(({ sheet, data }, i): Tab => {
    const hidden = scans[i].hiddenRows.map((row) => String(row + 1));
    return {
      name: sheet,
      hidden: list[i].hidden,
      rows: rowsOf(data, scans[i]),
      problem: scans[i].xml === null ? TOO_MANY_CELLS : undefined,
      notices: hidden.length > 0 ? [`Hidden rows were read like the others: ${listed(hidden)}.`] : [],
    };
  });
  return {
    format: "xlsx",
    tabs,
    patch(tab, changes, notify, whole): Uint8Array {
      const removed = whole?.removed ?? [];
      const cleared = removed.flatMap((row) =>
        tab.rows[row].flatMap((cell, column) => (cell === null ? [] : [{ row, column, value: "" }])),
      );
      const fresh = whole && { first: tab.rows.length, model: whole.model };
      try {
        const { path } = list[tabs.indexOf(tab)];
        const patched = patchWorkbook(parts, layout, path, [...changes, ...cleared], notify, fresh);
        const closed = removed.length === 0 ? patched : withoutRows(patched, layout, { ...tab, path }, removed);
        if (closed === undefined) notify(ROW_KEPT);
        return pack(closed ?? patched);
      } catch (cause) {
        // Patching reads parts that reading the cells did not.
        return refuseDamaged(cause);
      }
    },
  };
}

export function readXlsx(bytes: Uint8Array): Promise<Book> {
  return read(bytes).catch(refuseDamaged);
}
