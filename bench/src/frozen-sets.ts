import type { Card, Game } from "@deckwright/engine";
import { readSheetText } from "@deckwright/sheets";
import clash from "../sets/clash.csv?raw";
import duel from "../sets/duel.csv?raw";

const SHEETS: Readonly<Record<string, string>> = { clash, duel };

/** A full-sized set that never changes, so that rebalancing the built-in one moves no checksum or baseline. */
export function frozenCards(game: Game): Card[] | undefined {
  return Object.hasOwn(SHEETS, game.name)
    ? readSheetText(game, SHEETS[game.name], `${game.name}.csv`).cards
    : undefined;
}
