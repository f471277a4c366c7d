import { duel } from "@deckwright/engine";
import { readSheet, type Sheet, type SheetOptions } from "@deckwright/sheets";
import { strToU8, zipSync } from "fflate";

export const bytesOf = (file: string | Uint8Array) => (typeof file === "string" ? strToU8(file) : file);

export const read = (file: string | Uint8Array, options?: SheetOptions, game = duel, name = "my.csv") =>
  readSheet(game, bytesOf(file), name, options);

export const stats = ({ cards }: Sheet) =>
  cards.map(({ name, cost, attack, health }) => `${name} ${cost} ${attack}/${health}`);

const STYLES = `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="9"/><xf numFmtId="1"/></cellXfs></styleSheet>`;

/** A cell is a number, a text, or the rest of its XML after the address, such as ` s="1"><v>3</v>`. */
function tabXml(rows: (string | number | null)[][], tail: string) {
  const rest = (cell: string | number) =>
    typeof cell === "number" ? `><v>${cell}</v>` : cell.endsWith(">") ? cell : ` t="inlineStr"><is><t>${cell}</t></is>`;
  const body = rows.map((cells, r) => {
    const xml = cells.map((cell, c) => (cell === null ? "" : `<c r="${"ABCDEFGH"[c]}${r + 1}"${rest(cell)}</c>`));
    return `<row r="${r + 1}">${xml.join("")}</row>`;
  });
  return `<worksheet><sheetData>${body.join("")}</sheetData>${tail}</worksheet>`;
}

/** Styles 1, 2 and 3 are a date, a percentage and a whole number. */
export function workbook(tabs: Record<string, (string | number | null)[][]>, tail = "") {
  const names = Object.keys(tabs);
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const sheets = names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="r${i}"/>`);
  const links = names.map((_, i) => `<Relationship Id="r${i}" Type="${type}/worksheet" Target="worksheets/${i}.xml"/>`);
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${sheets.join("")}</sheets><calcPr/></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
    "xl/styles.xml": STYLES,
    "xl/calcChain.xml": "<calcChain/>",
    ...Object.fromEntries(names.map((name, i) => [`xl/worksheets/${i}.xml`, tabXml(tabs[name], tail)])),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}
