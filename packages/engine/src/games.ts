import { clash } from "./clash/game.ts";
import type { Game } from "./core/game.ts";
import { InputError } from "./core/input.ts";
import { quote, suggest } from "./core/wording.ts";
import { duel } from "./duel/game.ts";
import { fish } from "./fish/game.ts";

/** The first is the default. */
export const games: readonly Game[] = [clash, duel, fish];

export function findGame(name: string): Game {
  const game = games.find((candidate) => candidate.name === name);
  if (game !== undefined) return game;
  const names = games.map((known) => known.name);
  throw new InputError(`There is no game ${quote(name)}. ${suggest(name, names)}`);
}
