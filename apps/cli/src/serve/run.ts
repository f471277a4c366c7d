import { games as builtInGames, type Game, InputError, quote } from "@deckwright/engine";
import { bundledFile, loadGame } from "@deckwright/runners";
import { createLog, readLimits, startServer } from "@deckwright/server";
import { listFlag } from "../flag-values.ts";
import { RELEASE } from "../release.ts";

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly db: string;
  readonly origins?: readonly string[];
  readonly trustProxy?: readonly string[];
  readonly contact?: string;
  readonly androidPackage?: string;
  readonly androidFingerprints?: readonly string[];
  readonly logLevel: string;
  readonly limit?: Readonly<Record<string, string>>;
}

const STOP_SIGNALS = ["SIGTERM", "SIGINT"] as const;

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

/** Later signals are ignored: a package manager passes on the Ctrl-C that the terminal has sent already. */
function stopSignal(): Promise<string> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
}

/** Runs until it is told to stop. */
export async function serve(modules: readonly string[], options: ServeOptions): Promise<void> {
  const log = createLog(options.logLevel);
  const limits = readLimits(options.limit ?? {}, process.env);
  const games = await loadGames(modules);
  const server = await startServer({ ...options, games, limits, log, release: RELEASE, dist: bundledFile("./") });
  const stopped = stopSignal();
  log.info({ port: server.port, games: games.map(({ name }) => name), matches: server.rooms.live.size }, "Ready");
  process.stdout.write(`Deckwright is ready at ${server.url}\n`);
  log.info({ signal: await stopped }, "Stopping");
  await server.close();
  log.info({}, "Stopped");
}
