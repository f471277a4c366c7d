// Decides which of the sheet's columns holds each of ours.
import { type Column, printable, quote, suggest } from "@deckwright/engine";
import { columnIndex, columnLetters, isFilled } from "../formats/book.ts";
import { listed, type Problem, problemOf } from "../problems.ts";
import type { SheetOptions } from "../sheet.ts";
import type { Table } from "./find-table.ts";
import { headerMatcher, holdsAbilities, isDescriptive, plain, shellWord, spellingsOf } from "./spelling.ts";

export interface ColumnMap {
  /** The positions that hold each key. Only abilities have more than one. */
  readonly found: Map<string, number[]>;
  /** Left out with --ignore-column. */
  readonly ignored: ReadonlySet<number>;
  /** Positions that hold something and were given no meaning. */
  readonly spare: readonly number[];
  /** Keys whose place is in doubt, so that nothing more is said of their cells. */
  readonly doubtful: Set<string>;
  readonly problems: Problem[];
  readonly notices: string[];
}

/** What a flag calls a column: its header, or its letter where that would not single it out. */
export function nameOf({ headers }: Table, position: number): string {
  const header = headers[position];
  const isUnique = header !== "" && headers.filter((other) => other === header).length === 1;
  return isUnique ? printable(header) : columnLetters(position);
}

export function titleOf({ headers }: Table, position: number): string {
  return headers[position] === "" ? `column ${columnLetters(position)}` : quote(headers[position]);
}

export function columnFlag(table: Table, key: string, position: number): string {
  return `--column ${shellWord(`${key}=${nameOf(table, position)}`)}`;
}

/** The options that would read each of the positions as the key. */
export function columnChoices(table: Table, key: string, positions: readonly number[]): SheetOptions[] {
  return positions.map((position) => ({ column: { [key]: nameOf(table, position) } }));
}

function positionsOf({ headers }: Table, name: string): number[] {
  const where = (test: (header: string) => boolean): number[] =>
    headers.flatMap((header, i) => (test(header) ? [i] : []));
  const letter = /^[A-Z]{1,2}$/.test(name) && columnIndex(name) < headers.length ? [columnIndex(name)] : [];
  const exact = where((header) => header === name.trim());
  const loose = where((header) => plain(header) !== "" && plain(header) === plain(name));
  return [exact, loose].find(({ length }) => length > 0) ?? letter;
}

export function mapColumns(table: Table, columns: readonly Column[], options: SheetOptions): ColumnMap {
  const { headers, rows } = table;
  const match = headerMatcher(columns);
  const found = new Map<string, number[]>();
  const problems: Problem[] = [];
  const notices: string[] = [];
  const doubtful = new Set<string>();
  const absent = (flag: string, name: string): string =>
    `${flag}: there is no column ${quote(name)}. ${suggest(name, headers.filter(Boolean))}`;

  const ignored = new Set<number>();
  for (const name of options.ignoreColumn ?? []) {
    const positions = positionsOf(table, name);
    if (positions.length === 0) notices.push(absent("--ignore-column", name));
    for (const position of positions) ignored.add(position);
  }
  for (const [name, header] of Object.entries(options.column ?? {})) {
    const key = match(name)?.key;
    const positions = positionsOf(table, header);
    if (key === undefined) {
      const keys = columns.map((column) => column.key);
      problems.push(problemOf(`--column takes KEY=HEADER, and ${quote(name)} is no key. ${suggest(name, keys)}`));
    } else if (found.has(key) && String(found.get(key)) !== String(positions) && positions.length > 0) {
      const earlier = titleOf(table, found.get(key)?.[0] ?? 0);
      problems.push(problemOf(`--column gives both ${earlier} and ${quote(header)} for ${key}. Keep one.`));
      doubtful.add(key);
    } else if (positions.length > 0) found.set(key, positions);
    else {
      problems.push(problemOf(absent("--column", header)));
      doubtful.add(key);
    }
  }

  const taken = new Set([...ignored, ...[...found.values()].flat()]);
  const isUsed = (position: number): boolean => rows.some(({ cells }) => isFilled(cells[position]));
  for (const column of columns) {
    const { key } = column;
    let positions =
      found.get(key) ?? headers.flatMap((header, i) => (!taken.has(i) && match(header) === column ? [i] : []));
    if (positions.length > 1 && positions.some(isUsed)) positions = positions.filter(isUsed);
    else positions = positions.slice(0, 1);
    // A name decides nothing in play, so "Name" beside "Title" is not worth a question.
    const exact = positions.filter((i) => plain(headers[i]) === key);
    if (key === "name" && exact.length === 1) positions = exact;
    const stems = new Set(positions.map((i) => plain(headers[i]).replace(/s?\d?$/, "")));
    const isSpread = holdsAbilities(column) && stems.size === 1;
    if (positions.length > 1 && !isSpread && (isDescriptive(column) || column.optional)) {
      const rank = (i: number): number => [...spellingsOf(column), plain(headers[i])].indexOf(plain(headers[i]));
      const [first, second] = positions.toSorted((a, b) => rank(a) - rank(b));
      const other = `${titleOf(table, second)}: ${columnFlag(table, key, second)}`;
      notices.push(`Took ${titleOf(table, first)} for the ${key}. To take ${other}`);
      positions = [first];
    }
    if (positions.length > 1 && !isSpread) {
      const titles = positions.map((i) => titleOf(table, i));
      const flags = positions.map((i) => columnFlag(table, key, i));
      const message = `${listed(titles, " and ")} could ${titles.length > 2 ? "all" : "both"} be ${key}.`;
      problems.push(problemOf(message, `Choose: ${listed(flags, " or ")}`, columnChoices(table, key, positions)));
      doubtful.add(key);
    }
    if (positions.length > 0) found.set(key, positions);
  }
  const placed = new Set([...ignored, ...[...found.values()].flat()]);
  const spare = headers.flatMap((_, i) => (!placed.has(i) && isUsed(i) ? [i] : []));
  return { found, ignored, spare, doubtful, problems, notices };
}

export function ignoredNotices(table: Table, positions: readonly number[]): string[] {
  return positions.length > 0 ? [`Ignored columns: ${listed(positions.map((i) => titleOf(table, i)))}.`] : [];
}
