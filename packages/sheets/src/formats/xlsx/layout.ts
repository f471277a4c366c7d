// A workbook's parts may have any names. Its relationships say which is which.
import { strFromU8, type Unzipped } from "fflate";
import { attribute, countElements, elements } from "./xml.ts";

export interface Link {
  readonly id: string | undefined;
  /** The last word of its type, such as `worksheet`. */
  readonly kind: string | undefined;
  /** The part's name in the archive. Undefined if it is not there. */
  readonly path: string | undefined;
}

export interface Layout {
  readonly workbook: string;
  /** The part that holds the workbook's links. */
  readonly relations: string;
  readonly links: readonly Link[];
  /** Those of another part, such as a tab's tables and comments. */
  linksOf(path: string): Link[];
}

export const USUAL_WORKBOOK = "xl/workbook.xml";
export const relationsOf = (path: string): string => path.replace(/[^/]*$/, "_rels/$&.rels");

/** A part's name is the path of a URL, in any case. */
const keyOf = (target: string, from = ""): string =>
  new URL(target.replaceAll("\\", "/"), `file:///${from}`).pathname.toLowerCase();

/** Undefined if the archive holds no workbook. */
export function layoutOf(parts: Unzipped): Layout | undefined {
  const names = new Map(Object.keys(parts).map((name) => [keyOf(`./${name}`), name]));
  const find = (target: string, from = ""): string | undefined => names.get(keyOf(target, from));
  const linksOf = (from: string): Link[] => {
    const relations = find(relationsOf(from));
    const all = relations === undefined ? [] : [...elements(strFromU8(parts[relations]), "Relationship")];
    return all
      .filter((link) => attribute(link, "TargetMode") !== "External")
      .map((link) => ({
        id: attribute(link, "Id"),
        kind: attribute(link, "Type")?.split("/").at(-1),
        path: find(attribute(link, "Target") ?? "", from),
      }));
  };
  const workbook = linksOf("").find(({ kind }) => kind === "officeDocument")?.path ?? find(USUAL_WORKBOOK);
  if (workbook === undefined || countElements(strFromU8(parts[workbook]), "workbook") === 0) return undefined;
  return {
    workbook,
    relations: find(relationsOf(workbook)) ?? relationsOf(workbook),
    links: linksOf(workbook),
    linksOf,
  };
}

/** A part that a workbook has one of, such as its `styles`. */
export function partOf({ links }: Layout, kind: string): string {
  return links.find((link) => link.kind === kind)?.path ?? `xl/${kind}.xml`;
}

/** Links each tab's ID to a part that is named after its position: 0.xml, 1.xml and so on. */
export function relationsXml(ids: readonly string[]): string {
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet";
  const links = ids.map((id, i) => `<Relationship Id="${id}" Type="${type}" Target="${i}.xml"/>`);
  return `<Relationships>${links.join("")}</Relationships>`;
}
