import { type Card, type CardRules, columnsOf, type Game, InputError, MAX_CARDS, quote } from "@deckwright/engine";
import { type CardColumns, mapCardColumns } from "./cards/card-columns.ts";
import { sortRows, unusedRowTest } from "./cards/card-rows.ts";
import { type CheckedRows, checkRows, problemText, type RowProblem } from "./cards/check-rows.ts";
import { findUnmodelled } from "./cards/unmodelled.ts";
import type { Book, HeaderScore } from "./formats/book.ts";
import { readDelimited } from "./formats/delimited.ts";
import { openBook } from "./formats/open-book.ts";
import { flagAdvice, listed, problemOf, refuse } from "./problems.ts";
import { type Inspection, type Sheet, type SheetOptions, sources } from "./sheet.ts";
import { findTable, headerScore, passedOverNotices, strayProblems, type Table } from "./table/find-table.ts";
import { columnChoices, nameOf, titleOf } from "./table/map-columns.ts";
import { readValues } from "./table/read-values.ts";
import { holdsAbilities } from "./table/spelling.ts";
import { synonymsOf } from "./table/words.ts";

export const CARD_HEADERS = "a column called name or ID";

function cardRulesOf(game: Game): CardRules {
  if (game.cards === undefined) throw new InputError(`${game.name} has no card set to replace.`);
  return game.cards;
}

const scoreFor = (game: Game, options: SheetOptions): HeaderScore => headerScore(columnsOf(cardRulesOf(game)), options);

/** A column that cards need and the sheet lacks is one problem, not one a row. */
function missingColumns(rules: CardRules, map: CardColumns, problems: readonly RowProblem[]): string[] {
  const needed = rules.columns.filter(
    ({ kind, key }) => kind === "number" && !map.found.has(key) && !map.doubtful.has(key),
  );
  return needed.map(({ key }) => key).filter((key) => problems.some((problem) => problem.key === key));
}

function abilityAdvice(rules: CardRules, map: CardColumns, problems: readonly RowProblem[]): string[] {
  const faulty = rules.columns
    .filter(holdsAbilities)
    .filter(({ key }) => !map.doubtful.has(key) && problems.some((problem) => problem.key === key));
  const hints = [
    ...(faulty.some(({ kind }) => kind === "words") ? ["--keyword YOURS=OURS names a keyword"] : []),
    ...(faulty.length > 0 ? ["--column text=HEADER marks a column as rules in your own words"] : []),
  ];
  return hints.length > 0 ? [`To go on: ${hints.join("; ")}; --lenient plays what can be read.`] : [];
}

function cardNotices(table: Table, map: CardColumns, { kept, reading, leftOut }: CheckedRows, sheet: Sheet): string[] {
  const unused = reading.unused.flatMap((keys, i) => {
    const titles = keys.map((key) => table.headers[map.found.get(key)?.[0] ?? -1] || key);
    return keys.length === 0
      ? []
      : [`${titles.map(quote).join(", ")} of the ${reading.cards[i].type} in row ${kept[i].number}`];
  });
  const unmodelled = sheet.cards.filter((_, i) => sheet.origins[i].unmodelled !== null).map(({ name }) => quote(name));
  return [
    ...(unused.length > 0 ? [`Ignored cells that mean nothing for their card's type: ${listed(unused, "; ")}.`] : []),
    ...leftOut.map((problem) => `Left out: ${problemText(table, map, problem)}`),
    ...(unmodelled.length > 0 ? [`Unmodelled, as some of their rules are not read: ${listed(unmodelled)}.`] : []),
  ];
}

function unreadNotices(rules: CardRules, table: Table, { cards, origins }: Sheet, unread: readonly number[]): string[] {
  const types = new Set(rules.supply?.([]).map(({ type }) => type));
  const fixtures = cards.filter(({ type }, i) => types.has(type) && origins[i].unmodelled !== null);
  const titles = listed(unread.map((position) => titleOf(table, position)));
  return [
    ...fixtures.map(({ name }) => `${quote(name)} is in every match, so every result lacks its unread rules.`),
    ...(unread.length > 0 ? [`Columns that may hold rules, and are not read in full: ${titles}.`] : []),
  ];
}

export function inspectBook(game: Game, book: Book, fileName: string, options: SheetOptions): Inspection {
  const rules = cardRulesOf(game);
  const columns = columnsOf(rules);
  const synonyms = synonymsOf(columns, options.keyword);
  const table = findTable(book, fileName, scoreFor(game, options), options, CARD_HEADERS);
  const map = mapCardColumns(table, columns, options, synonyms);
  const sorted = sortRows(table, columns, map);
  const values = readValues(table, sorted.cards, columns, map, synonyms);
  const unusedRows = new Set(values.rows.filter(unusedRowTest(rules, map)));
  const cardRows = values.rows.filter((row) => !unusedRows.has(row));
  if (cardRows.length > MAX_CARDS)
    refuse(fileName, [`A set holds at most ${MAX_CARDS} cards, not ${cardRows.length}.`]);
  const checked = checkRows(rules, table, map, cardRows, sorted.headings);

  const missing = missingColumns(rules, map, checked.problems);
  const found = checked.problems.filter(({ key = "" }) => !map.doubtful.has(key) && !missing.includes(key));
  const optional = rules.meansOptionalColumns?.(checked.everyCard) ? [] : columns.filter((column) => column.optional);
  const isForgiven = (problem: RowProblem): boolean => optional.some(({ key }) => key === problem.key);
  const rowProblems = found.filter((problem) => !isForgiven(problem));
  const isLenient = options.lenient === true && checked.kept.length > 0;
  const leniently = checked.kept.length > 0 ? [{ lenient: true }] : [];
  const badRows = [
    ...rowProblems.map((problem) => ({
      ...problemOf(problemText(table, map, problem), "", leniently),
      cell: { row: problem.row.index, key: problem.key },
    })),
    ...strayProblems(table).map((message) => problemOf(message, "", leniently)),
  ];
  const problems = [
    ...map.problems,
    ...missing.map((key) =>
      problemOf(
        `It has no column for ${key}.`,
        `Add one, or name yours with --column ${key}=HEADER.`,
        columnChoices(table, key, map.spare),
      ),
    ),
    ...(isLenient ? [] : badRows),
    ...(cardRows.length === 0
      ? [problemOf("No row under the headers holds a card: each has no name, or one cell at most.")]
      : []),
    ...(options.lenient ? [] : abilityAdvice(rules, map, rowProblems).map(flagAdvice)),
  ];

  const { cards, defaulted } = checked.reading;
  const { reasons, columns: unread } = findUnmodelled(rules, table, map, checked, synonyms);
  const cutAndLeftOut = checked.leftOut.filter(({ row }) => checked.idle.has(row.index));
  const isCard = (card: Card): boolean => !rules.isDefinition?.(card);
  const cut = new Set(cutAndLeftOut.map(({ row }) => row.index));
  const counted = cardRows.filter(({ index }, i) => !cut.has(index) && isCard(checked.everyCard[i]));
  const playedIds = cards.filter(isCard).map(({ id }) => id);
  const sheet: Sheet = {
    cards,
    origins: cards.map(({ id }, i) => ({
      row: checked.kept[i].number,
      defaulted: defaulted[i],
      unmodelled: reasons.get(id) ?? null,
    })),
    notices: [
      ...table.notices,
      ...passedOverNotices([...table.passedOver, ...sorted.passedOver]),
      ...(unusedRows.size > 0
        ? [
            `Passed over rows with no name, and only zeros or defaults: ${listed([...unusedRows].map(({ number }) => String(number)))}.`,
          ]
        : []),
      ...map.notices,
      ...values.notices,
    ],
    coverage: {
      inSheet: counted.length + Math.max(0, table.strays.length - 1),
      played: playedIds.length,
      unmodelled: playedIds.filter((id) => reasons.has(id)),
    },
  };
  sheet.notices.push(
    ...cardNotices(table, map, isLenient ? checked : { ...checked, leftOut: cutAndLeftOut }, sheet),
    ...unreadNotices(rules, table, sheet, unread),
  );
  const kept = new Set(checked.kept.map(({ index }) => index));
  for (const problem of isLenient ? found : found.filter(isForgiven)) {
    if (!checked.lost.has(problem.row.index) || !kept.has(problem.row.index)) continue;
    sheet.notices.push(`Played without it: ${problemText(table, map, problem)}`);
  }
  if (isLenient) sheet.notices.push(...strayProblems(table).map((problem) => `Left out: ${problem}`));
  const played = checked.kept.map(({ index }) => index);
  const { everyCard } = checked;
  const positions = map.found;
  sources.set(sheet, {
    game,
    fileName,
    options,
    table,
    problems,
    faults: found,
    positions,
    played,
    cardRows,
    everyCard,
  });
  return {
    sheet,
    problems: problems.map(({ text }) => text),
    everyCard,
    unreadColumns: unread.map((position) => nameOf(table, position)),
  };
}

function checkedSheet({ sheet, problems }: Inspection, fileName: string): Sheet {
  return problems.length > 0 ? refuse(fileName, problems) : sheet;
}

/** Reads as much as it can, and lists the rest. Throws an InputError only if there is no table to read. */
export async function inspectSheet(
  game: Game,
  bytes: Uint8Array,
  fileName: string,
  options: SheetOptions = {},
): Promise<Inspection> {
  return inspectBook(game, await openBook(bytes, fileName, scoreFor(game, options)), fileName, options);
}

/** Reads a CSV, TSV, XLSX or JSON sheet. Throws an InputError that lists all of its problems. */
export async function readSheet(
  game: Game,
  bytes: Uint8Array,
  fileName: string,
  options: SheetOptions = {},
): Promise<Sheet> {
  return checkedSheet(await inspectSheet(game, bytes, fileName, options), fileName);
}

/** Reads delimited text. Unlike `readSheet`, it is synchronous. */
export function readSheetText(game: Game, text: string, fileName: string): Sheet {
  const book = readDelimited({ text, encoding: "utf-8", hasMark: false }, scoreFor(game, {}));
  return checkedSheet(inspectBook(game, book, fileName, {}), fileName);
}
