// Tells the rows that are cards from those that only stand among them.
import { type CardRules, COPIES_COLUMN, type Column, lookUp, quote, readCards, toFlag } from "@deckwright/engine";
import { isFilled, isSpoilt, textOf } from "../formats/book.ts";
import { isTotals, type Table, type TableRow } from "../table/find-table.ts";
import { isErrorCell, isOff, saysSomething, type ValueRow } from "../table/read-values.ts";
import { vocabularyOf } from "../table/words.ts";
import type { CardColumns } from "./card-columns.ts";

export interface SortedRows {
  readonly cards: TableRow[];
  readonly passedOver: TableRow[];
  /** By row index: the type that the card's section or tab is named after. */
  readonly headings: Map<number, { readonly title: string; readonly type: string }>;
}

const LABEL_KEYS = ["id", "name", "type"];
/** A whole card in one cell, as when its row has another delimiter. */
const UNSPLIT = /[,;\t|] *\d+ *[,;\t|] *\d/;

const FOREIGN_UNITS = /\b(ms|milli\w*|ticks?|frames?|min(utes?)?|px|pixels?)\b/i;

/** A line of units or remarks under the headers. One with units that are not ours stays, to be refused. */
function isUnitsRow({ cells }: TableRow, names: readonly number[]): boolean {
  const texts = cells.map(textOf);
  const isNameless = names.every((position) => /^([-([].*)?$/.test(texts[position] ?? ""));
  return isNameless && !texts.some((text) => /\d/.test(text) || FOREIGN_UNITS.test(text));
}

export function sortRows(table: Table, columns: readonly Column[], map: CardColumns): SortedRows {
  const positions = (keys: readonly string[]): number[] => keys.flatMap((key) => map.found.get(key) ?? []);
  const labels = positions(LABEL_KEYS);
  // A section's title may have the sum of its cards' copies beside it.
  const keys = columns.filter((column) => column !== COPIES_COLUMN).map(({ key }) => key);
  const all = [...new Set([...positions(keys), ...map.rules, ...map.unread])].sort((a, b) => a - b);
  const typeColumn = columns.find(({ key }) => key === "type");
  const headingOf = (title: string): { title: string; type: string } | undefined => {
    const word = title.replace(/\bcards?\b|\P{L}/giu, "").replace(/s$/i, "");
    const type = typeColumn && lookUp(vocabularyOf(typeColumn), word);
    // A tab called "Heroes" may well hold creatures.
    return type === undefined || type === "other" ? undefined : { title: quote(title), type };
  };
  const sorted: SortedRows = { cards: [], passedOver: [], headings: new Map() };
  const above = table.passedOver.findLast(({ index }) => index < table.headerIndex);
  let heading = headingOf(textOf(above?.cells.find(isFilled))) ?? headingOf(table.tab.name);
  // Where cards need nothing but a name, a name alone is a card.
  const hasData = all.some((position) => !labels.includes(position));
  for (const row of table.rows) {
    const filled = all.filter((position) => isFilled(row.cells[position]));
    const title = textOf(row.cells.find(isFilled));
    const isLabel = filled.length === 1 && (labels.includes(filled[0]) || (filled[0] === 0 && !/^\d+$/.test(title)));
    const isSection = hasData && !table.tab.keyed && isLabel && !UNSPLIT.test(title);
    const isUnits = row.index === table.headerIndex + 1 && isUnitsRow(row, positions(["id", "name"]));
    if (filled.length === 0 || isSection) {
      sorted.passedOver.push(row);
      heading = headingOf(title) ?? headingOf(table.tab.name);
    } else if (!table.tab.keyed && (isTotals(row.cells) || isUnits)) sorted.passedOver.push(row);
    else {
      sorted.cards.push(row);
      if (heading) sorted.headings.set(row.index, heading);
    }
  }
  return sorted;
}

/** Makes the test for a row that waits for a card: no name, and only what a formula or a default filled down. */
export function unusedRowTest(rules: CardRules, map: CardColumns): (row: ValueRow) => boolean {
  return ({ cells, values }) => {
    const isEmpty = (position: number): boolean => {
      const cell = cells[position];
      const text = textOf(cell);
      return !saysSomething(text) || isOff(text) || isErrorCell(text) || (isSpoilt(cell) && text.startsWith("="));
    };
    const lacks = (key: string): boolean => (map.found.get(key) ?? []).every(isEmpty);
    // IDs are often numbered in advance.
    const hasSpareId = map.found.has("name") && /\d$/.test(String(values.id));
    if (!lacks("name") || !(lacks("id") || hasSpareId) || ![...map.rules, ...map.unread].every(isEmpty)) return false;
    const { cards, defaulted, problems } = readCards(rules, [{ type: values.type }]);
    const isDefault = (key: string): boolean => {
      const usual: unknown = Reflect.get(cards[0], key);
      // A cell that a card must have is given a stand-in, which is no default.
      const isNeeded = problems.some(({ column }) => column === key);
      return (
        defaulted[0].includes(key) &&
        !isNeeded &&
        usual === (typeof usual === "boolean" ? toFlag(values[key]) : values[key])
      );
    };
    const isFiller = rules.columns.every(({ key }) => key === "type" || lacks(key) || isDefault(key));
    // A card may really be called "0" or "None".
    return isFiller && readCards(rules, [values]).problems.length > 0;
  };
}
