import { InputError, messageOf, printable } from "@deckwright/engine";
import { type MemberNode, type ObjectNode, parse, type ValueNode } from "@humanwhocodes/momoa";
import { fitsLimits, MAX_TABS, TOO_MANY_CELLS, TOO_MANY_TABS } from "../limits.ts";
import { plain } from "../table/spelling.ts";
import { type Book, type Cell, type CellChange, type Splice, splice, type Tab, textOf } from "./book.ts";
import { type Decoded, encodeText, encodingNotices } from "./encoding.ts";

/** A card, with the key that it stands under, if any. */
interface Entry {
  readonly key?: string;
  readonly node: ValueNode;
}

interface JsonTab extends Tab {
  /** By row, as `rows` is: each card's node, and the node of each of its cells. */
  readonly places: readonly { readonly node?: ValueNode; readonly cells: readonly (ValueNode | undefined)[] }[];
}

const MAX_DEPTH = 100;

const keyOf = ({ name }: MemberNode): string => (name.type === "String" ? name.value : name.name);
const isNested = (node: ValueNode): boolean => node.type === "Object" || node.type === "Array";

/** The walks below recurse, so a file that nests without end would overflow the stack. */
function isShallow(node: ValueNode, levels: number): boolean {
  const parts = node.type === "Object" ? node.members : node.type === "Array" ? node.elements : [];
  return levels >= 0 && parts.every(({ value }) => isShallow(value, levels - 1));
}

function cellOf(node: ValueNode | undefined): Cell {
  if (node === undefined || node.type === "Null") return null;
  if (node.type === "String" || node.type === "Number" || node.type === "Boolean") return node.value;
  if (node.type === "Array" && !node.elements.some(({ value }) => isNested(value))) {
    return node.elements.map(({ value }) => cellOf(value) ?? "").join("; ");
  }
  if (node.type === "NaN" || node.type === "Infinity") return node.type;
  return { shown: "(a list or object)", why: "must be a single value or a list of words." };
}

/** Nested keys are joined with dots, but `stats` only groups what it holds. */
function leavesOf(node: ObjectNode, prefix = ""): [string, ValueNode][] {
  return node.members.flatMap((member): [string, ValueNode][] => {
    const key = prefix + keyOf(member);
    if (member.value.type !== "Object") return [[key, member.value]];
    return leavesOf(member.value, plain(textOf(key)) === "stats" ? "" : `${key}.`);
  });
}

function keyedTab(name: string, entries: readonly Entry[]): JsonTab {
  const headers: string[] = [];
  const columns = new Map<string, number>();
  const places = entries.map(({ key, node }, i) => {
    if (node.type === "Null") return { cells: [] };
    if (node.type !== "Object") throw new InputError(`Entry ${i + 1} must be an object, as the others are.`);
    const leaves = leavesOf(node);
    if (key !== undefined && !leaves.some(([header]) => plain(textOf(header)) === "id")) {
      leaves.unshift(["ID", { type: "String", value: key, loc: node.loc }]);
    }
    const cells: ValueNode[] = [];
    const repeats = new Map<string, number>();
    for (const [header, value] of leaves) {
      // A key that one object repeats gets a column of its own, so that neither value is lost unseen.
      const name = plain(textOf(header));
      repeats.set(name, (repeats.get(name) ?? 0) + 1);
      const slot = `${name} ${repeats.get(name)}`;
      if (!columns.has(slot)) columns.set(slot, headers.push(header) - 1);
      if (!fitsLimits(entries.length, headers.length)) throw new InputError(TOO_MANY_CELLS);
      cells[columns.get(slot) as number] = value;
    }
    return { node, cells };
  });
  const rows = places.map(({ cells }) => Array.from(cells, cellOf));
  return { name, keyed: true, rows: [headers, ...rows], places: [{ cells: [] }, ...places] };
}

function tabOf(name: string, node: ValueNode): JsonTab[] {
  if (node.type === "Object") {
    const entries = node.members.map((member) => ({ key: keyOf(member), node: member.value }));
    return entries.length > 0 && entries.every((entry) => entry.node.type === "Object")
      ? [keyedTab(name, entries)]
      : [];
  }
  if (node.type !== "Array") return [];
  const entries = node.elements.map(({ value }) => ({ node: value }));
  if (entries.some((entry) => entry.node.type === "Object")) return [keyedTab(name, entries)];
  const places = entries.map(({ node: row }) => ({
    node: row,
    cells: row.type === "Array" ? row.elements.map(({ value }) => value) : [],
  }));
  if (!places.every(({ cells }) => fitsLimits(places.length, cells.length))) throw new InputError(TOO_MANY_CELLS);
  return places.some(({ cells }) => cells.length > 0)
    ? [{ name, rows: places.map(({ cells }) => cells.map(cellOf)), places }]
    : [];
}

/** Each list of objects under a key is a tab. An object with none holds cards under their IDs, or is one card. */
function tabsOf(name: string, node: ValueNode): JsonTab[] {
  if (node.type !== "Object") return tabOf(name, node);
  const inner = node.members.flatMap((member) => {
    if (member.value.type === "Array") return tabOf(keyOf(member), member.value);
    return /^(cards|data)$/i.test(keyOf(member)) ? tabsOf(keyOf(member), member.value) : [];
  });
  const tabs = inner.length > 0 ? inner : tabOf(name, node);
  return tabs.length > 0 ? tabs : [keyedTab(name, [{ node }])];
}

/** The document, and how far its offsets are ahead of the file's. */
function parseDocument(text: string): { root: ValueNode; shift: number } {
  const read = (json: string): ValueNode => parse(json, { mode: "json5" }).body;
  try {
    return { root: read(text), shift: 0 };
  } catch (error) {
    try {
      // One object a line: a comma in place of the line break makes a list, and moves nothing.
      return { root: read(`[${text.replace(/\}[\r\n](?=\s*\{)/g, "},")}\n]`), shift: 1 };
    } catch {
      throw new InputError(`It is not valid JSON: ${printable(messageOf(error))}`);
    }
  }
}

/** Blanks out the Markdown fence that pasted JSON may stand in. */
const withoutFence = (text: string): string => text.replace(/^```\w*/gm, (fence) => " ".repeat(fence.length));

export function readJson(decoded: Decoded): Book {
  const { root, shift } = parseDocument(withoutFence(decoded.text));
  if (!isShallow(root, MAX_DEPTH)) throw new InputError(`Its lists and objects nest more than ${MAX_DEPTH} deep.`);
  const tabs = tabsOf("", root).map((tab) => ({ ...tab, notices: encodingNotices(decoded) }));
  if (tabs.length > MAX_TABS) throw new InputError(TOO_MANY_TABS);

  function patch(tab: Tab, changes: readonly CellChange[]): Uint8Array {
    const { places, rows, keyed } = tab as JsonTab;
    const splices = changes.flatMap(({ row, column, value }): Splice[] => {
      const text = JSON.stringify(value);
      const { node, cells } = places[row];
      const old = cells[column]?.loc;
      if (old) return [{ start: old.start.offset - shift, end: old.end.offset - shift, text }];
      if (!keyed) throw new InputError(`Row ${row + 1} has no cell to change. Give every row all of its cells.`);
      if (node === undefined) return [];
      const header = rows[0][column] ?? changes.find((change) => change.row === 0 && change.column === column)?.value;
      const start = node.loc.start.offset - shift + 1;
      return [{ start, end: start, text: `${JSON.stringify(header)}: ${text}, ` }];
    });
    return encodeText({ ...decoded, text: splice(decoded.text, splices) });
  }

  return { format: "json", tabs, patch };
}
