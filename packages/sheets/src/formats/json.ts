import { InputError, messageOf, printable } from "@deckwright/engine";
import { type MemberNode, type ObjectNode, parse, type ValueNode } from "@humanwhocodes/momoa";
import { fitsLimits, MAX_TABS, TOO_MANY_CELLS, TOO_MANY_TABS } from "../limits.ts";
import { plain } from "../table/spelling.ts";
import {
  type Book,
  type Cell,
  type CellChange,
  type Notify,
  newRows,
  type RowChanges,
  type Splice,
  splice,
  type Tab,
  textOf,
  type Value,
} from "./book.ts";
import { type Decoded, encodeText, encodingNotices } from "./encoding.ts";

/** A card, with the key that it stands under, if any. */
interface Entry {
  readonly key?: MemberNode;
  readonly node: ValueNode;
}

interface Place {
  readonly node?: ValueNode;
  /** Its stretch of the list that holds it, with its key. Absent if it is in no list. */
  readonly entry?: ValueNode["loc"];
  readonly cells: readonly (ValueNode | undefined)[];
}

interface JsonTab extends Tab {
  /** By row, as `rows` is: each card's node, and the node of each of its cells. */
  readonly places: readonly Place[];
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

function keyedTab(name: string, entries: readonly Entry[], isList = true): JsonTab {
  const headers: string[] = [];
  const columns = new Map<string, number>();
  const places = entries.map(({ key, node }, i): Place => {
    const entry = isList ? (key ?? node).loc : undefined;
    if (node.type === "Null") return { entry, cells: [] };
    if (node.type !== "Object") throw new InputError(`Entry ${i + 1} must be an object, as the others are.`);
    const leaves = leavesOf(node);
    if (key !== undefined && !leaves.some(([header]) => plain(textOf(header)) === "id")) {
      leaves.unshift(["ID", { type: "String", value: keyOf(key), loc: key.name.loc }]);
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
    return { node, entry, cells };
  });
  const rows = places.map(({ cells }) => Array.from(cells, cellOf));
  return { name, keyed: true, rows: [headers, ...rows], places: [{ cells: [] }, ...places] };
}

function tabOf(name: string, node: ValueNode): JsonTab[] {
  if (node.type === "Object") {
    const entries = node.members.map((member) => ({ key: member, node: member.value }));
    return entries.length > 0 && entries.every((entry) => entry.node.type === "Object")
      ? [keyedTab(name, entries)]
      : [];
  }
  if (node.type !== "Array") return [];
  const entries = node.elements.map(({ value }) => ({ node: value }));
  if (entries.some((entry) => entry.node.type === "Object")) return [keyedTab(name, entries)];
  const places = entries.map(({ node: row }) => ({
    node: row,
    entry: row.loc,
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
  return tabs.length > 0 ? tabs : [keyedTab(name, [{ node }], false)];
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

/** A list of words stays a list. */
function jsonOf(value: Value, old: ValueNode | undefined): string {
  if (old?.type !== "Array" || typeof value !== "string") return JSON.stringify(value);
  const words = value.split(";").map((word) => word.trim());
  return `[${words.flatMap((word) => (word === "" ? [] : JSON.stringify(word))).join(", ")}]`;
}

export function readJson(decoded: Decoded): Book {
  const { root, shift } = parseDocument(withoutFence(decoded.text));
  if (!isShallow(root, MAX_DEPTH)) throw new InputError(`Its lists and objects nest more than ${MAX_DEPTH} deep.`);
  const tabs = tabsOf("", root).map((tab) => ({ ...tab, notices: encodingNotices(decoded) }));
  if (tabs.length > MAX_TABS) throw new InputError(TOO_MANY_TABS);

  const spanOf = ({ start, end }: ValueNode["loc"]): Omit<Splice, "text"> => ({
    start: start.offset - shift,
    end: end.offset - shift,
  });

  function patch(tab: Tab, changes: readonly CellChange[], _notify: Notify, whole?: RowChanges): Uint8Array {
    const { places, rows, keyed } = tab as JsonTab;
    const put = ({ node, cells }: Place, { row, column, value }: CellChange): Splice[] => {
      const old = cells[column];
      if (old) return [{ ...spanOf(old.loc), text: jsonOf(value, old) }];
      if (!keyed) throw new InputError(`Row ${row + 1} has no cell to change. Give every row all of its cells.`);
      if (node === undefined) return [];
      const header = rows[0][column] ?? changes.find((change) => change.row === 0 && change.column === column)?.value;
      const start = spanOf(node.loc).start + 1;
      return [{ start, end: start, text: `${JSON.stringify(header)}: ${jsonOf(value, old)}, ` }];
    };
    const added = newRows(changes, rows.length);
    if (whole === undefined || whole.removed.length + added.length === 0) {
      const splices = changes.flatMap((change) => put(places[change.row], change));
      return encodeText({ ...decoded, text: splice(decoded.text, splices) });
    }

    const entries = places.flatMap((place, row) => (place.entry ? [{ ...spanOf(place.entry), place, row }] : []));
    const model = entries.find(({ row }) => row === whole.model);
    if (model === undefined) throw new InputError("It holds one card and no list, so no card can be added.");
    const written = ({ start, end, place }: typeof model, own: readonly CellChange[]): string =>
      splice(
        decoded.text.slice(start, end),
        own
          .flatMap((change) => put(place, change))
          .map((at) => ({ ...at, start: at.start - start, end: at.end - start })),
      );
    const gaps = entries.slice(1).map(({ start }, i) => decoded.text.slice(entries[i].end, start));
    const usualGap = gaps.find((gap) => /^[\s,]*$/.test(gap)) ?? ", ";
    const blanks = model.place.cells.flatMap((cell, column) => (cell ? [{ row: model.row, column, value: "" }] : []));
    const pieces = [
      ...entries.flatMap((entry, i) => {
        const own = changes.filter(({ row }) => row === entry.row);
        return whole.removed.includes(entry.row) ? [] : [written(entry, own), gaps[i] ?? usualGap];
      }),
      // A new card is the model's text with other values, so it has the same layout and nesting.
      ...added.flatMap((own) => {
        const rest = blanks.filter((blank) => !own.some(({ column }) => column === blank.column));
        return [written(model, [...own, ...rest]), usualGap];
      }),
    ];
    const list = { start: entries[0].start, end: entries[entries.length - 1].end, text: pieces.slice(0, -1).join("") };
    return encodeText({ ...decoded, text: splice(decoded.text, [list]) });
  }

  return { format: "json", tabs, patch };
}
