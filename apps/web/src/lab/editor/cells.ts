// The cells that a card has, and the patches that change them.
import { type Column, columnsOf, idFromName, MAX_CARDS, readCards } from "@deckwright/engine";
import { headerMatcher } from "@deckwright/sheets";
import { keyTitle } from "../../ui/plain-words.ts";
import { cellKey, type Draft, type Patch, patched, rowKey, rowOfKey } from "../draft.ts";
import type { OpenSet } from "../store.ts";
import type { Cards, Line } from "../workers/sheet.worker.ts";

/** A column of the sheet, or one of the game's that the sheet gains when something is typed in it. */
export interface Field {
  readonly title: string;
  /** Both are absent for a column of the designer's own. */
  readonly key?: string;
  readonly column?: Column;
  /** Its position in the file, or else the header that it will have. */
  readonly place: number | string;
}

/** The game's first, in its order. */
export function fieldsOf({ rules, reading, cards }: OpenSet): Field[] {
  const columns = columnsOf(rules);
  const match = headerMatcher(columns);
  const own = reading.columns.filter(({ position }) => position < cards.width);
  const games = columns.flatMap((column): Field[] => {
    const { key, header = key } = column;
    const held = own.filter((each) => each.key === key);
    // A second column under the name of one that is ignored, or read as another, could not be told from it.
    const isTaken = own.some(({ name }) => match(name) === column);
    if (held.length === 0) return isTaken ? [] : [{ title: keyTitle(key), key, column, place: header }];
    return held.map(({ name, position }) => ({
      title: held.length > 1 ? name : keyTitle(key),
      key,
      column,
      place: position,
    }));
  });
  const others = own.filter(({ position }) => !games.some(({ place }) => place === position));
  return [...games, ...others.map(({ name, position }) => ({ title: name, place: position }))];
}

/** For a column that the sheet lacks, where it would go. */
function positionOf({ headerRow, width }: Cards, draft: Draft, { place }: Field): number {
  if (typeof place === "number") return place;
  const headers = [...draft].filter(([key]) => rowOfKey(key) === headerRow);
  const found = headers.find(([, header]) => header === place);
  if (found) return Number(found[0].split(" ")[1]);
  let free = width;
  while (draft.has(cellKey(headerRow, free))) free++;
  return free;
}

export interface Cell {
  readonly text: string;
  /** What the file has, if that is something else. A new card has nothing to go back to. */
  readonly was?: string;
}

export function cellOf(cards: Cards, draft: Draft, row: number, field: Field): Cell {
  const column = positionOf(cards, draft, field);
  const [typed, own = ""] = [draft.get(cellKey(row, column)), cards.cells[row]?.[column]];
  return typed === undefined ? { text: own } : { text: typed, was: draft.has(rowKey(row)) ? undefined : own };
}

/** The patch with the headers taken away of any new columns that it leaves empty. */
function tidied({ headerRow }: Cards, draft: Draft, patch: Patch): Patch {
  const keys = [...patched(draft, patch).keys()];
  const used = new Set(keys.filter((key) => rowOfKey(key) !== headerRow).map((key) => key.split(" ")[1]));
  const spare = keys.filter((key) => rowOfKey(key) === headerRow && !used.has(key.split(" ")[1]));
  return [...patch, ...spare.map((key) => [key, null] as const)];
}

export function typing(cards: Cards, draft: Draft, row: number, field: Field, text: string): Patch {
  const column = positionOf(cards, draft, field);
  const value = text === (cards.cells[row]?.[column] ?? "") ? null : text;
  const header: Patch = typeof field.place === "string" ? [[cellKey(cards.headerRow, column), field.place]] : [];
  return tidied(cards, draft, [...header, [cellKey(row, column), value]]);
}

/** A card's name in the file, before a change and after it. */
type Names = Readonly<Record<"own" | "last" | "next", string>>;

/** A card of the file whose ID comes from its name has that ID written in, until the name is back as it was. */
function keepingId({ cards }: OpenSet, draft: Draft, row: number, id: Field, names: Names): Patch {
  const own = idFromName(names.own.trim());
  const { text, was = text } = cellOf(cards, draft, row, id);
  if (own === "" || was.trim() !== "") return [];
  if (idFromName(names.next) === own) return text === own ? typing(cards, draft, row, id, was) : [];
  // Renaming is how two cards of one name are mended.
  const isShared = cards.lines.some((line) => line.row !== row && line.card.id === own);
  const isLeaving = text.trim() === "" && idFromName(names.last) === own;
  return isLeaving && !isShared ? typing(cards, draft, row, id, own) : [];
}

/** A new card's ID follows its name, until it is given one of its own. Other cards keep theirs, which decks may name. */
export function renaming(set: OpenSet, row: number, field: Field, name: string): Patch {
  const {
    cards,
    work: { draft },
  } = set;
  const patch = typing(cards, draft, row, field, name);
  const id = fieldsOf(set).find(({ key }) => key === "id");
  if (id === undefined) return patch;
  const renamed = patched(draft, patch);
  const { text: last, was: own = last } = cellOf(cards, draft, row, field);
  if (!draft.has(rowKey(row))) return [...patch, ...keepingId(set, renamed, row, id, { own, last, next: name })];
  const follows = typeof id.place === "number" && cellOf(cards, draft, row, id).text === idFromName(last);
  return follows ? [...patch, ...typing(cards, renamed, row, id, idFromName(name))] : patch;
}

export function deleting(cards: Cards, draft: Draft, row: number): Patch {
  const own = [...draft.keys()].filter((key) => rowOfKey(key) === row).map((key) => [key, null] as const);
  return tidied(cards, draft, row < cards.cells.length ? [...own, [rowKey(row), "removed"]] : own);
}

function unused(wanted: string, isTaken: (name: string) => boolean, separator: string): string {
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = wanted + separator + count;
  return name;
}

/** Leaves room for "copy" and a number within the limits of a name and an ID. */
const MAX_STEM = 50;

export const canAdd = ({ lines }: Cards): boolean => lines.length < MAX_CARDS;

/** A new last row: a copy of a card, or else a plain one with the numbers of a card of middling cost. */
export function adding(set: OpenSet, original?: Line): { row: number; patch: Patch } {
  const { cards, rules, work } = set;
  const row = [...work.draft.keys()].reduce((next, key) => Math.max(next, rowOfKey(key) + 1), cards.cells.length);
  const ids = new Set(cards.lines.map(({ card }) => card.id));
  const names = new Set(cards.lines.map(({ card }) => card.name));
  const stem = original ? `${original.card.name.slice(0, MAX_STEM)} copy` : "New card";
  const name = unused(stem, (each) => names.has(each) || ids.has(idFromName(each)), " ");
  const [usual] = readCards(rules, [{ name, cost: 1, attack: 1, health: 1 }]).cards;
  const fighters = cards.lines.filter(({ card, faults }) => faults.length === 0 && card.type === usual.type);
  const model = fighters.toSorted((a, b) => (a.card.cost ?? 0) - (b.card.cost ?? 0))[fighters.length >> 1];
  const textOf = (field: Field): string => {
    const isInSheet = typeof field.place === "number";
    if (field.key === "id") return isInSheet ? idFromName(name) : "";
    if (field.key === "name") return name;
    if (original) return cellOf(cards, work.draft, original.row, field).text;
    if (!["type", "cost", "attack", "health"].includes(field.key ?? "")) return "";
    return model ? cellOf(cards, work.draft, model.row, field).text : field.key === "type" ? "" : "1";
  };
  let patch: Patch = [[rowKey(row), "added"]];
  for (const field of fieldsOf(set)) {
    const text = textOf(field);
    if (text !== "") patch = [...patch, ...typing(cards, patched(work.draft, patch), row, field, text)];
  }
  return { row, patch };
}

/** A new or deleted card counts as one. */
export function editCount({ headerRow }: Cards, draft: Draft): number {
  const isEdit = (key: string): boolean =>
    !key.includes(" ") || (rowOfKey(key) !== headerRow && !draft.has(rowKey(rowOfKey(key))));
  return [...draft.keys()].filter(isEdit).length;
}
