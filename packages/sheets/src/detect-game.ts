import { type Column, columnsOf, type Game, games, InputError, lookUp, printable } from "@deckwright/engine";
import { textOf } from "./formats/book.ts";
import { openBook } from "./formats/open-book.ts";
import { CARD_HEADERS } from "./read-sheet.ts";
import type { SheetOptions } from "./sheet.ts";
import { findTable, headerScore, type Table } from "./table/find-table.ts";
import { mapColumns } from "./table/map-columns.ts";
import { plain } from "./table/spelling.ts";
import { vocabularyOf } from "./table/words.ts";

/** With this many signs of one game, a lone sign of another is taken for an extra column. */
const DECISIVE = 3;

interface Signs {
  /** The game's columns and card types that the sheet has. */
  readonly read: readonly string[];
  /** Those that are not common in other games' sheets, and the headers that suggest the game. */
  readonly telling: readonly string[];
  readonly types: readonly string[];
}

function signsOf(table: Table, game: Game, columns: readonly Column[], options: SheetOptions): Signs {
  const { found } = mapColumns(table, columns, options);
  const typeColumn = columns.find(({ key }) => key === "type");
  const vocabulary = typeColumn ? vocabularyOf(typeColumn) : {};
  const typeAt = found.get("type")?.[0] ?? -1;
  const types = [...new Set(table.rows.flatMap(({ cells }) => lookUp(vocabulary, textOf(cells[typeAt])) ?? []))];
  const common = [...columns.flatMap(({ key, common }) => (common ? [key] : [])), ...(typeColumn?.commonWords ?? [])];
  const read = [...columns.map(({ key }) => key).filter((key) => found.has(key)), ...types];
  const headers = (game.cards?.headerSigns ?? []).filter((sign) =>
    table.headers.some((header) => plain(header).startsWith(sign)),
  );
  return { read, telling: [...new Set([...read.filter((sign) => !common.includes(sign)), ...headers])], types };
}

/** The position of the game that the signs point to, or -1. */
function choose(signs: readonly Signs[]): number {
  const lackedBy = (list: "read" | "telling"): string[][] =>
    signs.map((own) =>
      own.telling.filter((sign) => signs.every((other) => other === own || !other[list].includes(sign))),
    );
  const mostOfOthers = (lists: readonly string[][], i: number): number =>
    Math.max(...lists.map(({ length }, j) => (j === i ? 0 : length)));
  const isDecisive = ({ length }: string[], i: number, lists: string[][]): boolean =>
    length >= DECISIVE && mostOfOthers(lists, i) <= 1;
  // What only one game can read comes first: keywords and effects suggest Duel, but not beside Clash's ranges.
  const byReading = lackedBy("read").findIndex(
    (own, i, lists) =>
      isDecisive(own, i, lists) || (mostOfOthers(lists, i) === 0 && own.some((sign) => signs[i].types.includes(sign))),
  );
  if (byReading >= 0) return byReading;
  return lackedBy("telling").findIndex(
    (own, i, lists) => isDecisive(own, i, lists) || (own.length > 0 && mostOfOthers(lists, i) === 0),
  );
}

/** The built-in game that a sheet's columns and card types point to. Throws an InputError if they do not settle it. */
export async function detectGame(bytes: Uint8Array, fileName: string, options: SheetOptions = {}): Promise<Game> {
  const candidates = games.flatMap((game) => (game.cards ? [{ game, columns: columnsOf(game.cards) }] : []));
  const score = headerScore(
    candidates.flatMap(({ columns }) => columns),
    options,
  );
  const table = findTable(await openBook(bytes, fileName, score), fileName, score, options, CARD_HEADERS);
  const chosen = choose(candidates.map(({ game, columns }) => signsOf(table, game, columns, options)));
  if (chosen >= 0) return candidates[chosen].game;
  const names = candidates.map(({ game }) => game.name).join(" or ");
  const question = `The columns of ${printable(fileName)} do not tell which game it is for. Name the game after the command: ${names}.`;
  const doubts = candidates.map(({ columns }) => mapColumns(table, columns, options).problems.map(({ text }) => text));
  const shared = doubts[0].filter((doubt) => doubts.every((others) => others.includes(doubt)));
  throw new InputError([question, ...shared].join("\n  "));
}
