import {
  type Card,
  type CardInput,
  type CardRules,
  COPIES_COLUMN,
  columnsOf,
  type Game,
  games,
  memo,
} from "@deckwright/engine";
import clash from "../sets/clash.csv?raw";
import duel from "../sets/duel.csv?raw";
import { csvText } from "./formats/csv-text.ts";
import { readSheetText } from "./read-sheet.ts";
import type { Sheet } from "./sheet.ts";
import { headerOf } from "./table/spelling.ts";

const SHEETS: Readonly<Record<string, string>> = { clash, duel };

const read = memo((game: Game): Sheet => readSheetText(game, SHEETS[game.name], `${game.name}.csv`));

/** The set that a built-in game comes with, read like any user's sheet. */
export function builtInSheet(game: Game): Sheet | undefined {
  return games.includes(game) && Object.hasOwn(SHEETS, game.name) ? read(game) : undefined;
}

export function builtInCards(game: Game): Card[] | undefined {
  return builtInSheet(game)?.cards.slice();
}

/** The set that any game starts with: its built-in sheet, or one made of its `cards.defaults`. */
export function startingSheet(game: Game): Sheet | undefined {
  if (game.cards?.defaults === undefined) return builtInSheet(game);
  return readSheetText(game, cardsText(game.cards, game.cards.defaults), `${game.name}.csv`);
}

/** A CSV sheet of the cards, with only the columns that the game reads. */
export function cardsText(rules: CardRules, cards: readonly CardInput[]): string {
  const cell = (card: CardInput, key: string): string =>
    [(card as Record<string, unknown>)[key] ?? ""].flat().join(", ");
  const columns = columnsOf(rules).filter(
    (column) => column !== COPIES_COLUMN || cards.some((card) => cell(card, column.key) !== ""),
  );
  const rows = cards.map((card) => columns.map(({ key }) => cell(card, key)));
  return csvText([columns.map(headerOf), ...rows]);
}
