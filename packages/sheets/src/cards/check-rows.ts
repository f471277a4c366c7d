// Has the engine check the rows, says what is wrong in the sheet's own terms, and finds what can still be played.
import {
  type Card,
  type CardRules,
  type CardsReading,
  type Column,
  lookUp,
  quote,
  readCards,
  readsCopies,
} from "@deckwright/engine";
import { overflowProblem, type Table } from "../table/find-table.ts";
import { nameOf } from "../table/map-columns.ts";
import type { ValueRow } from "../table/read-values.ts";
import { holdsAbilities } from "../table/spelling.ts";
import type { CardColumns } from "./card-columns.ts";
import type { SortedRows } from "./card-rows.ts";

export interface RowProblem {
  readonly row: ValueRow;
  /** Absent when the fault is the whole row's. */
  readonly key?: string;
  readonly message: string;
}

export interface CheckedRows {
  readonly problems: RowProblem[];
  /** One for each row, with stand-ins for what could not be read. */
  readonly everyCard: Card[];
  /** The rows that can be played, and their cards. */
  readonly kept: ValueRow[];
  readonly reading: CardsReading;
  /** What each row that is played without some of its abilities lost, by row index. */
  readonly lost: Map<number, string>;
  /** The indexes of the rows that are cut, and that no card in play summons. Their problems are not listed. */
  readonly idle: ReadonlySet<number>;
  /** Why each other row is left out. */
  readonly leftOut: RowProblem[];
}

export function problemText(table: Table, map: CardColumns, { row, key, message }: RowProblem): string {
  if (key === undefined) return `Row ${row.number} ${message}`;
  const position = (map.found.get(key) ?? (key === "id" ? map.found.get("name") : undefined))?.[0];
  return `Row ${row.number}, column ${position === undefined ? key : nameOf(table, position)}: ${message}`;
}

function read(rules: CardRules, rows: readonly ValueRow[]): { reading: CardsReading; problems: RowProblem[] } {
  const reading = readCards(
    rules,
    rows.map(({ values }) => values),
  );
  const problems = reading.problems.map(({ index, column, message }) => ({ row: rows[index], key: column, message }));
  return { reading, problems };
}

/** The row without the abilities that could not be read. */
function without(row: ValueRow, column: Column): ValueRow {
  const { [column.key]: old, ...values } = row.values;
  const known =
    column.kind === "words" && Array.isArray(old) ? old.filter((word) => lookUp(column.vocabulary, word)) : [];
  const isShorter = Array.isArray(old) && known.length < old.length;
  return { ...row, values: isShorter ? { ...values, [column.key]: known } : values };
}

function idleRows(rules: CardRules, rows: readonly ValueRow[], cards: readonly Card[]): Set<number> {
  const isCut = (i: number): boolean => rows[i].values.copies === 0;
  if (!readsCopies(rules) || !rows.some((_, i) => isCut(i))) return new Set();
  const positions = new Map(cards.map(({ id }, i) => [id, i]));
  // A type of card that the game supplies is in every match, whatever its copies.
  const fixtures = new Set(rules.supply?.([]).map(({ type }) => type));
  const inPlay = new Set(cards.flatMap(({ type }, i) => (isCut(i) && !fixtures.has(type) ? [] : [i])));
  const readings = inPlay.size < cards.length ? rules.readings?.(cards) : undefined;
  // The set grows as it is walked, so this follows a chain of summons to its end.
  for (const i of inPlay) {
    for (const id of readings?.[i].names ?? rules.summons?.(cards[i]) ?? []) inPlay.add(positions.get(id) ?? i);
  }
  return new Set(rows.flatMap(({ index }, i) => (inPlay.has(i) ? [] : [index])));
}

export function checkRows(
  rules: CardRules,
  table: Table,
  map: CardColumns,
  rows: readonly ValueRow[],
  headings: SortedRows["headings"],
): CheckedRows {
  const whole = read(rules, rows);
  const own = rows.flatMap((row, i): RowProblem[] => {
    const overflow = overflowProblem(table, row.cells, map.ignored);
    const faults: RowProblem[] = [...row.faults].map(([key, message]) => ({ row, key, message }));
    const heading = headings.get(row.index);
    if (heading && row.values.type === undefined && heading.type !== whole.reading.cards[i].type) {
      const message = `It stands under ${heading.title}, but would be a ${whole.reading.cards[i].type}. Give it a type, such as ${quote(heading.type)}.`;
      faults.push({ row, key: "type", message });
    }
    for (const { key, mistakenFor } of rules.columns) {
      if (
        mistakenFor &&
        whole.reading.unused[i].includes(key) &&
        whole.reading.defaulted[i].includes(mistakenFor.key)
      ) {
        faults.push({ row, key, message: mistakenFor.message });
      }
    }
    return overflow === undefined ? faults : [{ row, message: overflow }, ...faults];
  });
  const problems = [...own, ...whole.problems.filter(({ row, key }) => !row.faults.has(key ?? ""))].sort(
    (a, b) => a.row.index - b.row.index,
  );

  const abilities = new Map(
    rules.columns.filter((column) => holdsAbilities(column) || column.optional).map((column) => [column.key, column]),
  );
  const kept = new Map(rows.map((row) => [row.index, row]));
  const lost = new Map<number, string>();
  const leftOut: RowProblem[] = [];
  let { reading } = whole;
  // Leaving a card out can break one that summons it, so this goes on until nothing is wrong.
  for (let open = problems; open.length > 0; ) {
    for (const problem of open) {
      const { row, key = "", message } = problem;
      const column = abilities.get(key);
      if (!kept.has(row.index)) continue;
      if (column === undefined || (row.values[key] === undefined && lost.has(row.index) && !row.faults.has(key))) {
        kept.delete(row.index);
        leftOut.push(problem);
        continue;
      }
      kept.set(
        row.index,
        without({ ...row, values: { ...kept.get(row.index)?.values, [key]: row.values[key] } }, column),
      );
      if (!lost.has(row.index)) lost.set(row.index, `Played without some ${key}: ${message}`);
    }
    ({ reading, problems: open } = read(
      rules,
      [...kept.values()].map((row) => ({ ...row, faults: new Map() })),
    ));
  }
  const idle = idleRows(rules, rows, whole.reading.cards);
  return {
    // A row with a stray delimiter may only seem to be cut.
    problems: problems.filter(({ row, key }) => key === undefined || !idle.has(row.index)),
    everyCard: whole.reading.cards,
    kept: [...kept.values()],
    reading,
    lost,
    idle,
    leftOut,
  };
}
