// The flags that the lab's commands share.
import { InputError } from "@deckwright/engine";
import {
  type Experiment,
  type Flag,
  grouped,
  MAX_BAND,
  MAX_GAMES,
  type RunnerOptions,
  SETTLE_CAPS,
} from "@deckwright/lab";
import { loadExperiment } from "@deckwright/runners";
import { MAX_SHEET_BYTES, readDecks, type Sheet } from "@deckwright/sheets";
import { type Command, Option } from "commander";
import { readInput } from "../files.ts";
import { listFlag, numberFlag, redisOption, wholeFlag, workersOption } from "../flag-values.ts";
import { addMatchOptions, type MatchOptions, matchInputs, resolveMatchOptions } from "../match-options.ts";
import { forceOption, type InputPaths, type OutputPaths, Outputs } from "../outputs.ts";
import { note } from "../terminal.ts";

export interface LabOptions extends MatchOptions, RunnerOptions {
  readonly games?: number;
  readonly settle?: boolean;
  readonly band?: number;
  readonly confirm?: string;
  readonly json?: boolean;
  readonly csv?: string;
  readonly report?: string;
  readonly force?: boolean;
  readonly gate?: boolean;
  readonly deck?: readonly string[];
  readonly decks?: string;
}

/** A command as it was called, with its input read and checked. */
export interface Job extends Experiment {
  readonly options: LabOptions;
  readonly settle: boolean;
  /** The GAME argument, or the name of the game that was chosen without it. */
  readonly gameWord: string;
  readonly flags: readonly Flag[];
  readonly outputs: Outputs;
  readonly sheet: Sheet | null;
  /** As they were given. */
  readonly botNames: readonly string[];
}

/** What a command takes beside what all of them do. Files are by flag. */
export interface Extras {
  /** The bots are not a line-up for the seats. */
  readonly takesAnyBots?: true;
  readonly inputs?: InputPaths;
  readonly outputs?: OutputPaths;
}

export function bandOption(): Option {
  const option = new Option(
    "--band <POINTS>",
    "how far from even still counts as fair (default: 3 in clash, otherwise 1.5)",
  );
  return option.argParser(numberFlag("--band", 0, MAX_BAND));
}

/** Where matches are played, and where results go. */
export function addRunOptions(command: Command): Command {
  return command
    .addOption(workersOption())
    .addOption(redisOption("play on the workers that share this Redis, in place of threads"))
    .option("--json", "print the results as JSON")
    .option("--report <FILE>", "write one HTML file with charts")
    .addOption(forceOption());
}

/** For a command that gives each card a verdict. */
export function addLabOptions(
  command: Command,
  gamesHelp: string,
  confirmHelp = "run again with another bot, and flag the verdicts that change",
): Command {
  addMatchOptions(command)
    .option("--games <N>", gamesHelp, wholeFlag("--games", 1, MAX_GAMES))
    .option(
      "--settle",
      `play until every card has a verdict; --games is then the cap, by default ${grouped(SETTLE_CAPS.turns)}, or ${grouped(SETTLE_CAPS.realTime)} in real time`,
    )
    .addOption(bandOption())
    .option("--confirm <BOT>", confirmHelp);
  return addRunOptions(command)
    .option("--csv <FILE>", "write the card table")
    .option("--gate", "settle, and exit with 3 if a card is strong or weak, or 4 if one cannot be judged");
}

export function addDeckOptions(command: Command): Command {
  return command
    .option("--deck <A,B,…>", "card IDs: one deck to try against random ones", listFlag("--deck"))
    .addOption(
      new Option("--decks <FILE>", "a round robin, from a sheet with the columns deck, card and count").conflicts(
        "deck",
      ),
    );
}

/** Finds whatever is wrong with the input or the paths to write, before any match is played. Throws an InputError. */
export async function prepareJob(
  gameName: string | undefined,
  options: LabOptions,
  flags: readonly Flag[],
  own: Extras = {},
): Promise<Job> {
  const { rules, seed, botNames, sheet, game } = await resolveMatchOptions(gameName, options, own.takesAnyBots);
  if (game.cards === undefined) {
    const idle = (["gate", "settle", "csv", "decks"] as const).find((flag) => options[flag] !== undefined);
    if (idle !== undefined) throw new InputError(`${game.name} has no card set, so --${idle} does not apply.`);
  }
  const decks =
    options.decks === undefined
      ? undefined
      : await readDecks(await readInput(options.decks, MAX_SHEET_BYTES), options.decks, rules.cards, note);
  const { deck, band, confirm } = options;
  const input = {
    seed,
    bots: own.takesAnyBots ? botNames.slice(0, 1) : botNames,
    deck,
    decks,
    band,
    confirm,
    coverage: sheet?.coverage,
  };
  const experiment = await loadExperiment(game, rules, input);
  const outputs = await Outputs.check(
    { ...own.outputs, "--csv": options.csv, "--report": options.report },
    { ...own.inputs, "--decks": options.decks, ...matchInputs(experiment.game, options) },
    options.force,
  );
  return {
    ...experiment,
    // No number of matches would let a round robin judge its cards.
    settle: options.settle === true || (options.gate === true && experiment.plan.decks.length < 2),
    options,
    gameWord: gameName ?? game.name,
    flags,
    outputs,
    botNames,
    sheet,
  };
}
