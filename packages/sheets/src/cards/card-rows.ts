// Tells the rows that are cards from those that only stand among them.
import { type Column, lookUp, quote } from "@deckwright/engine";
import { isFilled, textOf } from "../formats/book.ts";
import { isTotals, type Table, type TableRow } from "../table/find-table.ts";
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
  const all = [...new Set([...positions(columns.map(({ key }) => key)), ...map.rules, ...map.unread])].sort(
    (a, b) => a - b,
  );
  const typeColumn = columns.find(({ key }) => key === "type");
  const headingOf = (title: string): { title: string; type: string } | undefined => {
    const word = title.replace(/\bcards?\b|\P{L}/giu, "").replace(/s$/i, "");
    const type = typeColumn && lookUp(vocabularyOf(typeColumn), word);
    return type === undefined ? undefined : { title: quote(title), type };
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
