import { type Card, type CardRules, quote } from "@deckwright/engine";
import { textOf } from "../formats/book.ts";
import type { Table } from "../table/find-table.ts";
import { titleOf } from "../table/map-columns.ts";
import { flagOf, saysSomething, type ValueRow } from "../table/read-values.ts";
import { holdsAbilities } from "../table/spelling.ts";
import type { CardColumns } from "./card-columns.ts";
import type { CheckedRows } from "./check-rows.ts";

/** Why each card is not played in full, by ID. */
export function findUnmodelled(
  rules: CardRules,
  table: Table,
  map: CardColumns,
  { kept, reading, lost }: CheckedRows,
): Map<string, string> {
  const abilities = rules.columns.filter(holdsAbilities);
  const reasonOf = ({ index, cells, values }: ValueRow, unused: readonly string[]): string | undefined => {
    const hasOwn = abilities.some(({ key }) => String(values[key] ?? "") !== "");
    const position = [...map.unread, ...(hasOwn ? [] : map.rules)].find((i) => {
      const text = textOf(cells[i]);
      return saysSomething(text) && flagOf(text) !== false;
    });
    if (lost.has(index)) return lost.get(index);
    if (position === undefined) {
      // A spell with an attack and no effects, or a building with a count, was meant to do more than it will.
      const isBare = abilities.length > 0 && !hasOwn;
      const key = unused.find((each) => (each === "count" ? values.count !== 1 : isBare));
      return key && `Its ${key} of ${values[key]} means nothing for a card of its type.`;
    }
    const text = textOf(cells[position]);
    if (map.found.get("unmodelled")?.includes(position)) return text.slice(0, 300);
    return `${titleOf(table, position)} is not read: ${quote(text)}`;
  };
  const reasons = new Map<string, string>();
  const users = new Map<string, Card[]>();
  reading.cards.forEach((card, i) => {
    const reason = reasonOf(kept[i], reading.unused[i]);
    if (reason !== undefined) reasons.set(card.id, reason);
    for (const id of rules.summons?.(card) ?? []) {
      const others = users.get(id) ?? [];
      others.push(card);
      users.set(id, others);
    }
  });
  // The map grows as it is walked, so this follows a chain of summons to its end.
  for (const id of reasons.keys()) {
    for (const user of users.get(id) ?? []) {
      if (!reasons.has(user.id)) reasons.set(user.id, `It summons ${quote(id)}, which is unmodelled.`);
    }
  }
  return reasons;
}
