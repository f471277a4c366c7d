import { type Bot, botNames, findGame, type Game, games, InputError, quote } from "@deckwright/engine";
import type { ModularGame, Plan } from "@deckwright/lab";
import { bundleModule } from "./bundle.ts";
import { copyOf, guardBot, guardGame } from "./guard.ts";
import { botProblems, gameProblems } from "./shape.ts";
import { timedBot, timedGame } from "./timed.ts";
import { cannotLoad, evaluate, isModulePath, type UserModule } from "./user-module.ts";

/** A module with the name of the game or bot in it. */
export interface NamedModule extends UserModule {
  readonly name: string;
}

export interface Lineup {
  /** Knows the user's bots as well as its own. */
  readonly game: Game;
  /** One for each bot asked for, fit for `findBot`. */
  readonly botNames: string[];
}

/** Null marks a game with a bot that exists only as an object. */
const sources = new WeakMap<Game, readonly NamedModule[] | null>();

/** What a runner needs to play the game and its bots, or null if they hold objects that cannot leave this thread. */
export function modulesOf(game: Game): readonly NamedModule[] | null {
  return games.includes(game) ? [] : (sources.get(game) ?? null);
}

export function remember(game: Game, modules: readonly NamedModule[] | null): Game {
  const marked: ModularGame = { ...game, moduleHashes: modules?.map(({ hash }) => hash) };
  sources.set(marked, modules);
  return marked;
}

async function checked<T>(module: UserModule, problemsOf: (value: unknown) => string[]): Promise<T> {
  const value = await evaluate(module);
  const problems = problemsOf(value);
  if (problems.length === 0) return value as T;
  throw cannotLoad(module, [`what it exports is not a ${module.kind}.`, ...problems].join("\n  "));
}

async function gameIn(module: UserModule): Promise<Game> {
  const game = await checked<Game>(module, gameProblems);
  if (games.some(({ name }) => name === game.name)) {
    throw cannotLoad(module, `${quote(game.name)} is the name of a built-in game. Give yours another.`);
  }
  return remember(timedGame(guardGame(game, module.path), module), [{ ...module, name: game.name }]);
}

function withBot(game: Game, bot: Bot, module: UserModule | null): Game {
  if (botNames(game).includes(bot.name)) {
    const cause = `${game.name} already has a bot called ${quote(bot.name)}. Give yours another name.`;
    throw module === null ? new InputError(cause) : cannotLoad(module, cause);
  }
  const earlier = modulesOf(game);
  const modules = earlier && module && [...earlier, { ...module, name: bot.name }];
  const guarded = module === null ? guardBot(bot) : timedBot(guardBot(bot), module);
  return remember({ ...copyOf(game), bots: [...(game.bots ?? []), guarded] }, modules);
}

/** A built-in game by its name, or a user's by its path. Throws an InputError. */
export async function loadGame(nameOrPath: string): Promise<Game> {
  if (isModulePath(nameOrPath)) return gameIn(await bundleModule("game", nameOrPath));
  return findGame(nameOrPath);
}

/** A user's file, checked as the game or bot that it turns out to hold. Throws an InputError. */
export async function loadModule(path: string): Promise<UserModule> {
  const asGame = await bundleModule("game", path);
  const asBot: UserModule = { ...asGame, kind: "bot" };
  const offered = await evaluate(asGame).catch(() => undefined);
  const isBot = offered === undefined || "choose" in Object(offered);
  await (isBot ? checked(asBot, botProblems) : gameIn(asGame));
  return isBot ? asBot : asGame;
}

/** Adds the bots that are given as objects or paths to a game. A path may end in `:N`. Throws an InputError. */
export async function loadBots(base: Game, bots: readonly (string | Bot)[]): Promise<Lineup> {
  let game = base;
  // By object or hash, so that one bot may take several seats.
  const added = new Set<Bot | string>([...(base.bots ?? []), ...(modulesOf(base) ?? []).map(({ hash }) => hash)]);
  const add = (bot: Bot, module: UserModule | null): string => {
    if (!added.has(module?.hash ?? bot)) game = withBot(game, bot, module);
    added.add(module?.hash ?? bot);
    return bot.name;
  };
  const nameOf = async (given: string | Bot): Promise<string> => {
    if (typeof given !== "string") {
      const problems = botProblems(given);
      if (problems.length > 0) throw new InputError(`One of bots is not a name, path or bot. ${problems.join(" ")}`);
      return add(given, null);
    }
    const [, path, budget = ""] = /^(.*?)(:[^:/\\.]*)?$/s.exec(given) as RegExpExecArray;
    if (!isModulePath(path)) return given;
    const module = await bundleModule("bot", path);
    return add(await checked<Bot>(module, botProblems), module) + budget;
  };
  const names: string[] = [];
  for (const given of bots) names.push(await nameOf(given));
  return { game, botNames: names };
}

/** Puts a plan's game and bots together again, from the modules that a runner was given. */
export async function gameOfPlan(plan: Pick<Plan, "game" | "modules">, given: readonly UserModule[]): Promise<Game> {
  const modules = (plan.modules ?? []).map((hash) => {
    const module = given.find((each) => each.hash === hash);
    if (module === undefined)
      throw new InputError(`The plan needs the module ${hash}, which this runner was not given.`);
    return module;
  });
  const own = modules.find(({ kind }) => kind === "game");
  let game = own === undefined ? findGame(plan.game) : await gameIn(own);
  for (const module of modules) {
    if (module.kind === "bot") game = withBot(game, await checked<Bot>(module, botProblems), module);
  }
  return game;
}
