// The sets and bots that an operator adds to a server. Each is checked before the server listens.
import { parse, resolve } from "node:path";
import {
  games as builtInGames,
  createRules,
  deal,
  type Game,
  InputError,
  isInputError,
  quote,
  Seed,
} from "@deckwright/engine";
import { loadBots } from "@deckwright/runners";
import { BUILT_IN_SET, type OfferedSet, type Offers } from "@deckwright/server";
import { chooseGame, loadSheet } from "../sheet-options.ts";

const MAX_OFFERS = 50;

/** A path may hold "=" too, so only a hosted game's name counts as one. */
function split(games: readonly Game[], given: string): { game: Game | undefined; path: string } {
  const game = games.find(({ name }) => given.startsWith(`${name}=`));
  return { game, path: game === undefined ? given : given.slice(game.name.length + 1) };
}

/** The built-in game that its columns suggest, or else the operator's own, if just one of those has cards. */
async function gameOfSheet(games: readonly Game[], path: string): Promise<Game> {
  try {
    return await chooseGame(undefined, { cards: path });
  } catch (error) {
    if (!isInputError(error)) throw error;
    const own = games.filter((game) => game.cards !== undefined && !builtInGames.includes(game));
    if (own.length === 1) return own[0];
    throw new InputError(
      error.message.replace("Name the game after the command", "Write --cards GAME=FILE, with GAME as"),
    );
  }
}

async function loadSet(games: readonly Game[], given: string): Promise<OfferedSet> {
  const { game: named, path } = split(games, given);
  const game = named ?? (await gameOfSheet(games, path));
  const { cards, coverage } = await loadSheet(game, path, {});
  // A set that cannot fill a deck would otherwise be found out by the first player.
  deal(game, createRules(game, { cards }), Seed.from("1"));
  return { game: game.name, name: parse(path).name, cards, coverage };
}

/** Throws an InputError. */
export async function loadOffers(
  games: readonly Game[],
  sheets: readonly string[],
  bots: readonly string[],
): Promise<Offers> {
  if (Math.max(sheets.length, bots.length) > MAX_OFFERS) {
    throw new InputError(`A server offers at most ${MAX_OFFERS} sets and ${MAX_OFFERS} bots.`);
  }
  const sets: OfferedSet[] = [];
  for (const given of sheets) {
    const set = await loadSet(games, given);
    if (set.name === BUILT_IN_SET || sets.some(({ game, name }) => game === set.game && name === set.name)) {
      throw new InputError(`${set.game} already has a set called ${quote(set.name)}. Rename ${quote(given)}.`);
    }
    sets.push(set);
  }
  const lineups: Game[] = [];
  for (const game of games) {
    const own = bots.map((given) => split(games, given)).filter((bot) => (bot.game ?? game) === game);
    // In full, so that a bare file name is not taken for a built-in bot's.
    const paths = own.map(({ path }) => resolve(path));
    if (paths.length > 0) lineups.push((await loadBots(game, paths)).game);
  }
  return { sets, lineups };
}
