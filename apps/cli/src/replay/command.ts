import {
  type Game,
  games,
  InputError,
  MAX_REPLAY_BYTES,
  parseReplay,
  quote,
  type Replay,
  verifyReplay,
} from "@deckwright/engine";
import { loadGame } from "@deckwright/runners";
import type { Command } from "commander";
import { readTextInput } from "../files.ts";
import { watchReplay } from "../play/watch-replay.ts";
import { logText, verdictText } from "./text.ts";

interface ReplayOptions {
  readonly game?: string;
  readonly quiet?: boolean;
  readonly watch?: boolean;
  readonly fast?: boolean;
}

/** A replay never says where code is, so opening one runs nothing that the user did not name. */
async function gameOf(replay: Replay, named: string | undefined): Promise<Game> {
  if (named !== undefined) return loadGame(named);
  const game = games.find(({ name }) => name === replay.game);
  if (game !== undefined) return game;
  throw new InputError(
    `This is a replay of ${quote(replay.game)}, which is not built in. Name its module with --game.`,
  );
}

async function replay(path: string, options: ReplayOptions): Promise<void> {
  const recorded = parseReplay(await readTextInput(path, MAX_REPLAY_BYTES));
  const game = await gameOf(recorded, options.game);
  const table = verifyReplay(game, recorded);
  if (options.watch) await watchReplay(game, recorded, options);
  else if (!options.quiet) process.stdout.write(`${logText(game, recorded)}\n`);
  process.stdout.write(`${verdictText(table, recorded)}\n`);
}

export function registerReplay(program: Command): void {
  program
    .command("replay")
    .description("verify and show a recorded match")
    .argument("<FILE>", "a replay, from play --save or sim --match N --save")
    .option("--game <MODULE>", "the module of a game of your own")
    .option("--quiet", "verify it, and print only the result")
    .option("--watch", "show it in the terminal view, in place of the log")
    .option("--fast", "with --watch, do not wait between moves")
    .action(replay);
}
