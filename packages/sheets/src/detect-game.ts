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

/** The game's columns and card types that the sheet has. */
function signsOf(table: Table, game: Game, columns: readonly Column[], options: SheetOptions): Set<string> {
  const { found } = mapColumns(table, columns, options);
  const types = columns
    .filter(({ key }) => key === "type")
    .flatMap((column) =>
      table.rows.flatMap(
        ({ cells }) => lookUp(vocabularyOf(column), textOf(cells[found.get("type")?.[0] ?? -1])) ?? [],
      ),
    );
  const keys = columns.filter(({ key, common }) => found.has(key) && !common).map(({ key }) => key);
  const headers = (game.cards?.headerSigns ?? []).filter((sign) =>
    table.headers.some((header) => plain(header).startsWith(sign)),
  );
  return new Set([...keys, ...types, ...headers]);
}

/** The built-in game that a sheet's columns and card types point to. Throws an InputError if they do not settle it. */
export async function detectGame(bytes: Uint8Array, fileName: string, options: SheetOptions = {}): Promise<Game> {
  const candidates = games.flatMap((game) => (game.cards ? [{ game, columns: columnsOf(game.cards) }] : []));
  const score = headerScore(
    candidates.flatMap(({ columns }) => columns),
    options,
  );
  const table = findTable(await openBook(bytes, fileName, score), fileName, score, options, CARD_HEADERS);
  const signs = candidates.map(({ game, columns }) => signsOf(table, game, columns, options));
  const [best, next] = candidates
    .map(({ game }, i) => ({
      game,
      own: [...signs[i]].filter((sign) => signs.every((other, j) => j === i || !other.has(sign))).length,
    }))
    .sort((a, b) => b.own - a.own);
  if (next.own === 0 ? best.own > 0 : next.own === 1 && best.own >= DECISIVE) return best.game;
  const names = candidates.map(({ game }) => game.name).join(" or ");
  const question = `The columns of ${printable(fileName)} do not tell which game it is for. Name the game after the command: ${names}.`;
  const doubts = candidates.map(({ columns }) => mapColumns(table, columns, options).problems.map(({ text }) => text));
  const shared = doubts[0].filter((doubt) => doubts.every((others) => others.includes(doubt)));
  throw new InputError([question, ...shared].join("\n  "));
}
