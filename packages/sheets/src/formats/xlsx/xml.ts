// Just enough of a workbook's XML to find and replace cells while every other byte stays as it is.
import { columnIndex, columnLetters, type Splice, splice, type Value } from "../book.ts";

export interface Element {
  readonly start: number;
  readonly end: number;
  /** The namespace prefix with its colon, which a few programs write. */
  readonly prefix: string;
  readonly attributes: string;
  readonly body: string;
}

/** No program writes so long a tag, and reading one takes quadratic time. */
const MAX_ATTRIBUTES_LENGTH = 10_000;

/** The elements of a name that never nests. Throws if one is not closed. */
export function* elements(xml: string, name: string): Generator<Element> {
  // Making the pattern is costly, and a tab may have very many empty rows.
  if (xml === "") return;
  const opening = new RegExp(`<(\\w+:)?${name}(?=[\\s/>])((?:[^<>"']|"[^<"]*"|'[^<']*')*)>`, "g");
  for (let match = opening.exec(xml); match !== null; match = opening.exec(xml)) {
    const [, prefix = "", attributes] = match;
    if (attributes.length > MAX_ATTRIBUTES_LENGTH) throw new Error(`<${name}> is too long`);
    const inside = opening.lastIndex;
    const closing = attributes.endsWith("/") ? "" : `</${prefix}${name}>`;
    const close = xml.indexOf(closing, inside);
    if (close < 0) throw new Error(`<${name}> is not closed`);
    opening.lastIndex = close + closing.length;
    const body = xml.slice(inside, close);
    yield { start: match.index, end: opening.lastIndex, prefix, attributes: attributes.replace(/\/$/, ""), body };
  }
}

/** Far quicker than reading them. */
export function countElements(xml: string, name: string): number {
  const opening = new RegExp(`<(?:\\w+:)?${name}[\\s/>]`, "g");
  let count = 0;
  while (opening.test(xml)) count++;
  return count;
}

export function first(xml: string, name: string): Element | undefined {
  for (const element of elements(xml, name)) return element;
  return undefined;
}

export function attribute({ attributes }: Element, name: string): string | undefined {
  for (const [, key, double, single] of attributes.matchAll(/\s(?:\w+:)?(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g)) {
    if (key === name) return double ?? single;
  }
  return undefined;
}

export const isOn = (flag: string | undefined): boolean => flag === "1" || flag === "true";

export interface Place {
  readonly row: number;
  readonly column: number;
}

export const addressOf = ({ row, column }: Place): string => `${columnLetters(column)}${row + 1}`;

export function placeOf(address: string): Place {
  const [, letters = "", digits = "0"] = /^([A-Z]{1,3})(\d+)$/.exec(address) ?? [];
  return { row: Number(digits) - 1, column: columnIndex(letters) };
}

export interface XmlRow extends Element {
  readonly row: number;
  /** Their spans count from the start of the row's body. */
  readonly cells: (Element & Place)[];
}

/** A row or cell that gives no address follows the one before it. */
export function* rowsOf(xml: string): Generator<XmlRow> {
  let row = -1;
  for (const element of elements(xml, "row")) {
    row = Number(attribute(element, "r") ?? row + 2) - 1;
    let column = -1;
    const cells = Array.from(elements(element.body, "c"), (cell) => {
      const address = attribute(cell, "r");
      column = address === undefined ? column + 1 : placeOf(address).column;
      return Object.assign(cell, { row, column });
    });
    // A spread here would take most of the time that a long tab needs.
    yield Object.assign(element, { row, cells });
  }
}

export function withBody({ start, end, prefix, attributes }: Element, name: string, body: string): Splice {
  return { start, end, text: `<${prefix}${name}${attributes}>${body}</${prefix}${name}>` };
}

export function withCells(row: XmlRow, cells: readonly Splice[]): Splice[] {
  // `spans` is a hint of the row's width, which a new cell would make false.
  const attributes = row.attributes.replace(/\sspans="[^"]*"/, "");
  return cells.length === 0 ? [] : [withBody({ ...row, attributes }, "row", splice(row.body, cells))];
}

/** A workbook writes the characters that XML cannot hold as _x001b_. */
export function escapeControls(text: string): string {
  const code = (character: string): string => `_x${character.charCodeAt(0).toString(16).padStart(4, "0")}_`;
  return text.replace(/_(?=x[\da-f]{4}_)|[^\P{Cc}\t\n]|[\ufdd0-\ufdef\ufffd-\uffff]/giu, code);
}

export const escapeXml = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

export const unescapeXml = (xml: string): string =>
  xml.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d+|x[\da-f]+));/gi, (_, name: string, code?: string) =>
    code === undefined ? ENTITIES[name] : String.fromCodePoint(Number(`0${code}`)),
  );

/** Text is written inline, where it is never taken for a formula. */
export function cellXml(place: Place, value: Value, style?: string, p = ""): string {
  const open = `<${p}c r="${addressOf(place)}"${style === undefined ? "" : ` s="${style}"`}`;
  if (value === "") return `${open}/>`;
  if (typeof value === "string") {
    return `${open} t="inlineStr"><${p}is><${p}t xml:space="preserve">${escapeXml(escapeControls(value))}</${p}t></${p}is></${p}c>`;
  }
  return `${open}${typeof value === "boolean" ? ' t="b"' : ""}><${p}v>${Number(value)}</${p}v></${p}c>`;
}
