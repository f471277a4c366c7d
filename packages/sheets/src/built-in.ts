import { type Card, type Game, games, memo } from "@deckwright/engine";
import clash from "../sets/clash.csv?raw";
import duel from "../sets/duel.csv?raw";
import { readSheetText, type Sheet } from "./read-sheet.ts";

const SHEETS: Readonly<Record<string, string>> = { clash, duel };

const read = memo((game: Game): Sheet => readSheetText(game, SHEETS[game.name], `${game.name}.csv`));

/** The set that a built-in game comes with, read like any user's sheet. */
export function builtInSheet(game: Game): Sheet | undefined {
  return games.includes(game) && Object.hasOwn(SHEETS, game.name) ? read(game) : undefined;
}

export function builtInCards(game: Game): Card[] | undefined {
  return builtInSheet(game)?.cards.slice();
}
