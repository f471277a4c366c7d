import { games as builtInGames, type Game, InputError, quote } from "@deckwright/engine";
import { bundledFile, loadGame } from "@deckwright/runners";
import { createLog, readLimits, type ServerOptions, startServer } from "@deckwright/server";
import { listFlag } from "../flag-values.ts";
import { stopSignal } from "../terminal.ts";
import { loadOffers } from "./offers.ts";

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly db: string;
  readonly cards?: readonly string[];
  readonly bot?: readonly string[];
  readonly origins?: readonly string[];
  readonly trustProxy?: readonly string[];
  readonly contact?: string;
  readonly androidPackage?: string;
  readonly androidFingerprints?: readonly string[];
  readonly redis?: string;
  readonly logLevel: string;
  readonly limit?: Readonly<Record<string, string>>;
}

async function loadGames(modules: readonly string[]): Promise<Game[]> {
  const listed = process.env.DECKWRIGHT_GAMES;
  const games: Game[] = [...builtInGames];
  for (const path of modules.length === 0 && listed ? listFlag("DECKWRIGHT_GAMES")(listed) : modules) {
    const game = await loadGame(path);
    if (games.includes(game)) continue;
    if (games.some(({ name }) => name === game.name)) {
      throw new InputError(`${quote(path)} cannot be hosted: another game has the name ${quote(game.name)}.`);
    }
    games.push(game);
  }
  return games;
}

/** Checks Redis at once. Workers are looked for as each simulation starts, so they may come later. */
async function queueRunners(url: string, log: ServerOptions["log"]): Promise<ServerOptions["createRunner"]> {
  const { QueueRunner, RedisAddress } = await import("@deckwright/runners/queue");
  (await new RedisAddress(url).connect()).disconnect();
  return (game: Game) => QueueRunner.open(url, game, { notify: (notice) => log.warn({}, notice) });
}

/** Runs until it is told to stop. */
export async function serve(modules: readonly string[], options: ServeOptions): Promise<void> {
  const log = createLog(options.logLevel);
  const limits = readLimits(options.limit ?? {}, process.env);
  const games = await loadGames(modules);
  const offers = await loadOffers(games, options.cards ?? [], options.bot ?? []);
  const createRunner = options.redis ? await queueRunners(options.redis, log) : undefined;
  const server = await startServer({
    ...options,
    createRunner,
    games,
    offers,
    limits,
    log,
    dist: bundledFile("./"),
  });
  const stopped = stopSignal();
  log.info({ port: server.port, games: games.map(({ name }) => name), matches: server.rooms.unfinishedCount }, "Ready");
  process.stdout.write(
    `Deckwright is ready. The API and its playground are at ${server.url}\nPlayers open ${new URL("/", server.url)}\n`,
  );
  log.info({ signal: await stopped }, "Stopping");
  await server.close();
  log.info({}, "Stopped");
}
