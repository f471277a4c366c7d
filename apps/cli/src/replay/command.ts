import {
  type Game,
  games,
  InputError,
  type LogLine,
  MAX_REPLAY_BYTES,
  parseReplay,
  printable,
  quote,
  type Replay,
  replayLog,
  type Table,
  verdictText,
  verifyReplay,
} from "@deckwright/engine";
import { counted, matchLength } from "@deckwright/lab";
import { loadGame } from "@deckwright/runners";
import type { Command } from "commander";
import { readTextInput } from "../files.ts";
import { clockFor, recordedMatch } from "../play/match.ts";
import { checkShowable, show } from "../play/show.ts";
import { Dialogue } from "../play/turns/dialogue.ts";
import { listenForStop } from "../terminal.ts";

function clockOf(ms: number): string {
  return `${Math.floor(ms / 60_000)}:${((ms % 60_000) / 1000).toFixed(2).padStart(5, "0")}`;
}

function logLine({ clock }: Game, { tick, step, text }: LogLine): string {
  const time = clock === undefined ? "" : `${clockOf(tick * clock.tickMs)} `;
  return step === null ? `${time}         ${text}` : `${time}${String(step).padStart(5)}. ${text}`;
}

/** The seats, their decks, and all that happened. */
function logText(game: Game, replay: Replay): string {
  const settings = Object.entries(replay.settings).map((pair) => pair.join("="));
  return [
    `${replay.game}, rules version ${replay.rulesVersion}, seed ${replay.seed}, deal ${replay.deal}`,
    ...(settings.length === 0 ? [] : [`Settings: ${settings.join(" ")}`]),
    ...replay.decks.map((deck, seat) => `${replay.names[seat]} has ${deck.toSorted().join(", ")}`),
    "",
    ...replayLog(game, replay).map((line) => logLine(game, line)),
    "",
  ]
    .map(printable)
    .join("\n");
}

function summaryText(table: Table, { names, steps }: Replay): string {
  const result = table.result();
  const verified = `Verified ${counted(steps.length, "step")}.`;
  if (result === null) return `${verified} The match was left unfinished.`;
  return printable(
    `${verified} ${verdictText(result.winners, names)} after ${matchLength(table.game, result.length)}.`,
  );
}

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

/** Shows the match as a spectator would have seen it. */
function watch(game: Game, replay: Replay, { fast = false }: ReplayOptions): Promise<void> {
  checkShowable(game);
  const stop = listenForStop("SIGHUP");
  return show(recordedMatch(game, replay, clockFor(game, fast)), { stop, dialogue: new Dialogue(stop), fast });
}

async function replay(path: string, options: ReplayOptions): Promise<void> {
  const recorded = parseReplay(await readTextInput(path, MAX_REPLAY_BYTES));
  const game = await gameOf(recorded, options.game);
  const table = verifyReplay(game, recorded);
  if (options.watch) await watch(game, recorded, options);
  else if (!options.quiet) process.stdout.write(`${logText(game, recorded)}\n`);
  process.stdout.write(`${summaryText(table, recorded)}\n`);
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
