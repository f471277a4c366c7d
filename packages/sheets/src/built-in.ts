import { builtInCsv, type Card, type CardInput, type CardRules, columnsOf, type Game, memo } from "@deckwright/engine";
import { csvText } from "./formats/write-book.ts";
import { readSheetText } from "./read-sheet.ts";
import type { Sheet } from "./sheet.ts";
import { headerOf } from "./table/spelling.ts";

/** The set that a built-in game comes with, read like any user's sheet. */
export const builtInSheet = memo((game: Game): Sheet | undefined => {
  const csv = builtInCsv(game);
  return csv === undefined ? undefined : readSheetText(game, csv, `${game.name}.csv`);
});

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
    (column) => !column.common || cards.some((card) => cell(card, column.key) !== ""),
  );
  const rows = cards.map((card) => columns.map(({ key }) => cell(card, key)));
  return csvText([columns.map(headerOf), ...rows]);
}
