import { strToU8, type Unzipped, zipSync } from "fflate";
import type { Value } from "../book.ts";
import { cellXml } from "./xml.ts";

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats";

/** With a fixed date, the same cells give the same bytes. */
export const pack = (parts: Unzipped): Uint8Array => zipSync(parts, { mtime: new Date(2000, 0, 1) });

export function relationsXml(links: readonly (readonly [id: string, kind: string, target: string])[]): string {
  const each = links.map(
    ([id, kind, target]) => `<Relationship Id="${id}" Type="${RELATION}/${kind}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join("")}</Relationships>`;
}

function tabXml(rows: readonly (readonly (Value | null)[])[]): string {
  const widths: number[] = [];
  const body = rows.map((values, row) => {
    const cells = values.map((value, column) => {
      widths[column] = Math.max(widths[column] ?? 6, Math.min(50, String(value ?? "").length + 2));
      return value === null || value === "" ? "" : cellXml({ row, column }, value);
    });
    return `<row r="${row + 1}">${cells.join("")}</row>`;
  });
  const columns = widths.map((width, i) => `<col min="${i + 1}" max="${i + 1}" width="${width}" customWidth="1"/>`);
  return `<worksheet xmlns="${MAIN}"><cols>${columns.join("")}</cols><sheetData>${body.join("")}</sheetData></worksheet>`;
}

/** A new workbook with one tab. */
export function writeXlsx(rows: readonly (readonly (Value | null)[])[]): Uint8Array {
  const parts = {
    "[Content_Types].xml": [
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
      `<Default Extension="rels" ContentType="${TYPE}-package.relationships+xml"/>`,
      '<Default Extension="xml" ContentType="application/xml"/>',
      `<Override PartName="/xl/workbook.xml" ContentType="${TYPE}-officedocument.spreadsheetml.sheet.main+xml"/>`,
      `<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}-officedocument.spreadsheetml.worksheet+xml"/>`,
      "</Types>",
    ].join(""),
    "_rels/.rels": relationsXml([["rId1", "officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${RELATION}"><sheets><sheet name="Cards" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationsXml([["rId1", "worksheet", "worksheets/sheet1.xml"]]),
    "xl/worksheets/sheet1.xml": tabXml(rows),
  };
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return pack(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(declaration + xml)])));
}
