// Finds the tab, the row of headers and the rows under it.
import { type Column, printable, quote, suggest } from "@deckwright/engine";
import { type Book, type HeaderScore, isFilled, type Row, type Tab, textOf } from "../formats/book.ts";
import { listed, problemOf, refuse, refuseUntilChosen } from "../problems.ts";
import type { SheetOptions } from "../sheet.ts";
import { headerMatcher, plain, shellWord } from "./spelling.ts";

export interface TableRow {
  /** Its position in the tab. */
  readonly index: number;
  /** As the user counts it. */
  readonly number: number;
  readonly cells: Row;
}

export interface Table {
  readonly book: Book;
  readonly tab: Tab;
  readonly headerIndex: number;
  /** One for each column that any row reaches, blank where it has no name. */
  readonly headers: readonly string[];
  readonly rows: readonly TableRow[];
  /** Rows that are no part of the data: titles, comments and repeated headers. */
  readonly passedOver: readonly TableRow[];
  /** The rows of a second table, from its headers on. */
  readonly strays: readonly TableRow[];
  readonly notices: readonly string[];
}

/** This many known headers in a row are no accident. */
const SURE = 3;
const MAX_TITLE_ROWS = 200;
const COMMENT = /^(#+\s+\D|\/\/)/;
/** Nothing, or a line drawn with dashes. */
const isBlank = (row: Row): boolean => row.every((cell) => /^[-=_:+\s]*$/.test(textOf(cell)));

export function headerScore(columns: readonly Column[], options: SheetOptions): HeaderScore {
  const match = headerMatcher(columns);
  const named = new Set(Object.values(options.column ?? {}).map((header) => header.trim().toLowerCase()));
  return (row) => {
    const keys = row.map(textOf).map((text) => match(text)?.key ?? (named.has(text.toLowerCase()) ? text : ""));
    return new Set(keys.filter(Boolean)).size;
  };
}

function findHeader(tab: Tab, score: HeaderScore): { tab: Tab; index: number; merit: number } {
  const scores = tab.rows.slice(0, tab.keyed ? 1 : MAX_TITLE_ROWS).map(score);
  const enough = Math.min(SURE, Math.max(0, ...scores));
  let index = scores.findIndex((merit) => merit >= enough);
  // A row that groups the columns may stand above their own headers.
  if (scores[index + 1] > scores[index]) index++;
  return { tab, index, merit: scores[index] ?? 0 };
}

function chooseTab(book: Book, fileName: string, score: HeaderScore, wanted: string | undefined): Tab | undefined {
  const { tabs } = book;
  if (wanted !== undefined && tabs.some(({ name }) => name !== "")) {
    const tab =
      tabs.find(({ name }) => name === wanted) ??
      tabs.find(({ name }) => name.trim().toLowerCase() === wanted.trim().toLowerCase()) ??
      tabs[Number(wanted) - 1];
    const names = tabs.map(({ name }) => name);
    return tab ?? refuse(fileName, [`It has no tab ${quote(wanted)}. ${suggest(wanted, names)}`]);
  }
  const found = tabs
    .map((tab) => findHeader(tab, score))
    .filter(({ tab, index }) => !tab.rows.slice(index + 1).every(isBlank));
  const enough = Math.min(SURE, Math.max(0, ...found.map(({ merit }) => merit)));
  const unread = tabs.find(({ problem }) => problem !== undefined);
  if (unread && enough < 2) return unread;
  const likely = found.filter(({ merit }) => merit >= enough).map(({ tab }) => tab);
  const shown = likely.filter(({ hidden }) => !hidden);
  const choices = shown.length > 0 ? shown : likely;
  if (choices.length < 2 || enough === 0) return choices[0] ?? tabs[0];
  const flags = choices.map(({ name }) => `--sheet ${shellWord(printable(name))}`);
  const ways = choices.map(({ name }) => ({ sheet: name }));
  return refuseUntilChosen(
    fileName,
    problemOf("Several tabs could be the one to read.", `Choose: ${listed(flags, " or ")}`, ways),
  );
}

function tabNotices({ tabs }: Book, tab: Tab): string[] {
  const others = tabs.filter((other) => other !== tab && (other.rows.length > 0 || other.problem));
  const names = listed(others.map(({ name }) => quote(name)));
  return [...(others.length > 0 ? [`Read the tab ${quote(tab.name)}, and not ${names}.`] : []), ...(tab.notices ?? [])];
}

/** `needs` says what the headers must include, for when there are none. Throws an InputError. */
export function findTable(
  book: Book,
  fileName: string,
  score: HeaderScore,
  options: SheetOptions,
  needs: string,
): Table {
  const tab = chooseTab(book, fileName, score, options.sheet);
  if (tab?.problem) refuse(fileName, [tab.problem]);
  if (tab === undefined || tab.rows.every(isBlank))
    refuse(fileName, [`It is empty. It needs a row of headers, with ${needs}.`]);
  const { index: headerIndex, merit } = findHeader(tab, score);
  if (merit < 2 && score(tab.rows.map((row) => row[0] ?? null)) >= SURE) {
    refuse(fileName, ["Its headers run down the first column. Transpose it, so that they run along a row."]);
  }
  if (merit === 0) {
    const start = (tab.rows.find((row) => !isBlank(row)) ?? []).filter(isFilled).map(textOf);
    const message = `It needs a row of headers, with ${needs}. It starts with ${listed(start.map((text) => quote(text)))}.`;
    const ways = start.map((name) => ({ column: { name } }));
    refuseUntilChosen(fileName, problemOf(message, "Name yours with --column KEY=HEADER.", ways));
  }
  const signature = (row: Row): string =>
    row
      .map((cell) => plain(textOf(cell)))
      .join()
      .replace(/,+$/, "");
  const own = signature(tab.rows[headerIndex]);
  const [rows, passedOver, strays]: TableRow[][] = [[], [], []];
  tab.rows.forEach((cells, index) => {
    if (index === headerIndex || isBlank(cells)) return;
    const row = { index, number: tab.keyed ? index : index + 1, cells };
    const numbers = cells.filter((cell) => /^\d/.test(textOf(cell))).length;
    const isHeader = !tab.keyed && numbers === 0 && score(cells) >= 2;
    const isComment = numbers < 2 && COMMENT.test(textOf(cells[0]));
    if (strays.length > 0) strays.push(row);
    else if (index < headerIndex || isComment || (isHeader && signature(cells) === own)) passedOver.push(row);
    else (isHeader ? strays : rows).push(row);
  });
  if (rows.length === 0) refuse(fileName, ["It has headers, and no rows under them."]);
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), tab.rows[headerIndex].length);
  const headers = Array.from({ length: width }, (_, i) => textOf(tab.rows[headerIndex][i]).replace(/\s+/g, " "));
  return { book, tab, headerIndex, headers, rows, passedOver, strays, notices: tabNotices(book, tab) };
}

export function strayProblems({ strays, headerIndex }: Table): string[] {
  if (strays.length === 0) return [];
  const headers = listed(strays[0].cells.filter(isFilled).map((cell) => quote(textOf(cell))));
  return [
    `Row ${strays[0].number} starts a second table, with other headers: ${headers}. Give both the headers of row ${headerIndex + 1}, or move one to a tab of its own.`,
  ];
}

export function passedOverNotices(rows: readonly TableRow[]): string[] {
  const items = rows
    .toSorted((a, b) => a.index - b.index)
    .map(({ number, cells }) => `row ${number} ${quote(textOf(cells.find(isFilled)))}`);
  return items.length > 0 ? [`Passed over as titles, sections or totals: ${listed(items)}.`] : [];
}

const TOTALS =
  /^((grand|sub)[ -]?)?(totals?|sum|summe|gesamt|averages?|avg|mean|median)( (cost|cards?|stats|values?|of .{0,200}))?[.:]?( ?\(.{0,200}\))?$/i;

/** Whether the row has a label such as "Total" and no other words. */
export function isTotals(cells: Row): boolean {
  const words = cells.map(textOf).filter((text) => /\p{L}/u.test(text) && !text.startsWith("#"));
  return words.length > 0 && words.every((word) => TOTALS.test(word)) && TOTALS.test(textOf(cells.find(isFilled)));
}

/** Cells past the last header may be a side note, but in a text file they may have been pushed there by a stray delimiter. */
export function overflowProblem(
  { book, tab, headerIndex, headers }: Table,
  cells: Row,
  ignored: ReadonlySet<number>,
): string | undefined {
  if (book.delimiter === undefined) return undefined;
  const named = headers.findLastIndex(Boolean) + 1;
  const { length } = tab.rows[headerIndex];
  const isPushed = (cell: Row[number], i: number): boolean =>
    !ignored.has(i) && (i >= length ? isFilled(cell) : i === named && cells.length > length && isFilled(cell));
  return cells.some(isPushed)
    ? `has more cells than there are headers. Put text or a number that holds ${quote(book.delimiter)} in quotation marks.`
    : undefined;
}
