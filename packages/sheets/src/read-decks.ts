import { type Card, type Column, quote, readCell, suggester } from "@deckwright/engine";
import { isFilled, type Notify } from "./formats/book.ts";
import { openBook } from "./formats/open-book.ts";
import { listed, problemOf, refuse } from "./problems.ts";
import {
  findTable,
  headerScore,
  isTotals,
  overflowProblem,
  passedOverNotices,
  strayProblems,
  type Table,
} from "./table/find-table.ts";
import { type ColumnMap, ignoredNotices, mapColumns, nameOf, titleOf } from "./table/map-columns.ts";
import { readValues } from "./table/read-values.ts";
import { plain, resembled } from "./table/spelling.ts";

export interface NamedDeck {
  readonly name: string;
  /** IDs, one for each copy. */
  readonly cards: string[];
}

const DECK: Column = { key: "deck", aliases: ["deck name", "decks", "archetype"], kind: "text", maxLength: 100 };
const CARD: Column = { key: "card", aliases: ["cards", "card id", "card name"], kind: "text", maxLength: 10_000 };
const COUNT: Column = {
  key: "count",
  aliases: ["copies", "quantity", "qty", "amount"],
  kind: "number",
  min: 0,
  max: 1000,
  units: ["x", "×"],
  whole: true,
};
const COLUMNS = [DECK, CARD, COUNT];
const HEADERS = "the columns deck, card and, if you like, count";
const MAX_COPIES = 200_000;

/** "ID" and "name" stand for whichever of card and deck has no column. */
function mapDeckColumns(table: Table): ColumnMap {
  const { headers } = table;
  const named = (...names: string[]): string | undefined =>
    names.map((name) => headers.find((header) => plain(header) === name)).find(Boolean);
  const card = named("card", "cards", "cardid", "cardname", "id", "name");
  const deck = named("deck", "deckname", "decks", "archetype") ?? (card === named("name") ? undefined : named("name"));
  const map = mapColumns(table, COLUMNS, { column: { ...(card && { card }), ...(deck && { deck }) } });
  // The flags that the doubts would offer belong to the card sheet.
  const problems = [...map.doubtful].map((key) => `Several columns could be ${key}. Keep one.`);
  if (!map.found.has("deck") || !map.found.has("card")) problems.push(`It needs ${HEADERS}.`);
  for (const position of map.found.has("count") ? [] : map.spare) {
    if (resembled(headers[position], [COUNT]).length > 0 || /^(#|n|no\.?|num|number)$/i.test(headers[position])) {
      problems.push(`${titleOf(table, position)} looks like the column count. Give it that name, or an unlike one.`);
    }
  }
  return { ...map, problems: problems.map((message) => problemOf(message)) };
}

/** Makes the function that finds the cards a cell may mean: by exact ID, exact name, or either in another spelling. */
function cardFinder(cards: readonly Card[]): (text: string) => string[] {
  const index = new Map<string, string[]>();
  for (const { id, name } of cards) {
    for (const key of [`id ${id}`, `name ${name}`, `like ${plain(id)}`, `like ${plain(name)}`]) {
      const ids = index.get(key) ?? [];
      if (ids.at(-1) !== id) ids.push(id);
      index.set(key, ids);
    }
  }
  index.delete("like ");
  return (text) => index.get(`id ${text}`) ?? index.get(`name ${text}`) ?? index.get(`like ${plain(text)}`) ?? [];
}

/** Where semicolons part a list, a comma may be in a name. */
const itemsOf = (list: string): string[] =>
  list
    .split(list.includes(";") ? ";" : ",")
    .map((item) => item.trim())
    .filter(Boolean);

/** Reads a sheet with a row for each card of each deck. Throws an InputError that lists all of its problems. */
export async function readDecks(
  bytes: Uint8Array,
  fileName: string,
  cards: readonly Card[],
  notify?: Notify,
): Promise<NamedDeck[]> {
  const score = headerScore(COLUMNS, {});
  const table = findTable(await openBook(bytes, fileName, score), fileName, score, {}, HEADERS);
  const map = mapDeckColumns(table);
  if (map.problems.length > 0)
    refuse(
      fileName,
      map.problems.map(({ text }) => text),
    );
  const { rows, notices } = readValues(table, table.rows, COLUMNS, map, new Map());
  const find = cardFinder(cards);
  const suggestFor = suggester(cards.flatMap(({ id, name }) => [id, name]));
  const decks = new Map<string, NamedDeck>();
  const passedOver = [...table.passedOver];
  const problems = strayProblems(table);
  let [deckName, copies] = ["", 0];
  for (const row of rows) {
    const fault = (key: string, message: string): void => {
      problems.push(`Row ${row.number}, column ${nameOf(table, map.found.get(key)?.[0] ?? 0)}: ${message}`);
    };
    const text = String(row.values.card ?? "");
    const isTotal = find(text).length === 0 && (isTotals(row.cells) || isTotals([text]));
    // A deck's name may be written once, above or beside its first card.
    if (!isTotal) deckName = String(row.values.deck ?? deckName);
    if (isTotal || (text === "" && row.values.count === undefined)) {
      if (row.cells.some(isFilled)) passedOver.push(row);
      continue;
    }
    const overflow = overflowProblem(table, row.cells, map.ignored);
    if (overflow !== undefined) problems.push(`Row ${row.number} ${overflow}`);
    for (const column of COLUMNS) {
      const message = row.faults.get(column.key) ?? readCell(column, row.values[column.key]).problems[0];
      if (message !== undefined) fault(column.key, message);
    }
    if (deckName === "") fault("deck", "It needs the name of a deck.");
    const key = deckName.normalize("NFKC").toLowerCase().replace(/\.$/, "");
    const deck = decks.get(key) ?? { name: deckName, cards: [] };
    decks.set(key, deck);
    const count = Number(readCell(COUNT, row.values.count).value ?? 1);
    const items = find(text).length > 0 ? [text] : itemsOf(text);
    if (items.length === 0) fault("card", "It needs a card.");
    for (const item of items) {
      const ids = find(item);
      copies += count;
      if (copies > MAX_COPIES) refuse(fileName, [`Its decks hold more than ${MAX_COPIES} cards in all.`]);
      if (ids.length === 1) deck.cards.push(...Array<string>(count).fill(ids[0]));
      else if (ids.length > 1)
        fault(
          "card",
          `Several cards are called ${quote(item)}. Use an ID: ${listed(ids, ids.length > 2 ? ", " : " or ", quote)}.`,
        );
      else fault("card", `The set has no card ${quote(item)}. ${suggestFor(item)}`.trim());
    }
  }
  if (decks.size === 0) problems.push("No row under the headers names a card.");
  if (problems.length > 0) refuse(fileName, problems);
  for (const notice of [
    ...table.notices,
    ...passedOverNotices(passedOver),
    ...ignoredNotices(table, map.spare),
    ...notices,
  ])
    notify?.(notice);
  return [...decks.values()];
}
