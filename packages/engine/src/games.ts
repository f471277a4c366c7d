import clashSheet from "./clash/cards.csv?raw";
import { clash } from "./clash/game.ts";
import type { Game } from "./core/game.ts";
import { InputError } from "./core/input.ts";
import { quote, suggest } from "./core/wording.ts";
import duelSheet from "./duel/cards.csv?raw";
import { duel } from "./duel/game.ts";
import { fish } from "./fish/game.ts";

/** The built-in games, each with its card set as CSV if it has one. The first is the default. */
const BUILT_IN: readonly { readonly game: Game; readonly sheet?: string }[] = [
  { game: clash, sheet: clashSheet },
  { game: duel, sheet: duelSheet },
  { game: fish },
];

export const games: readonly Game[] = BUILT_IN.map(({ game }) => game);

export function builtInCsv(game: Game): string | undefined {
  return BUILT_IN.find((entry) => entry.game === game)?.sheet;
}

export function findGame(name: string): Game {
  const game = games.find((candidate) => candidate.name === name);
  if (game !== undefined) return game;
  const names = games.map((known) => known.name);
  throw new InputError(`There is no game ${quote(name)}. ${suggest(name, names)}`);
}
