// The flags that say which matches to play, shared by every command that plays some.
import { clash, createRules, defaultBotName, type Game, games, type Rules } from "@deckwright/engine";
import { seatBots } from "@deckwright/lab";
import { loadBots } from "@deckwright/runners";
import { builtInSheet, type Sheet } from "@deckwright/sheets";
import type { Command } from "commander";
import { listFlag, wholeFlag } from "./flag-values.ts";
import { type InputPaths, moduleInputs } from "./outputs.ts";
import { addRulesOptions, chooseGame, loadSheet, type RulesOptions } from "./sheet-options.ts";
import { tell } from "./terminal.ts";

/** The flags of `addMatchOptions`, as commander hands them to an action. */
export interface MatchOptions extends RulesOptions {
  readonly players?: number;
  readonly seed?: string;
  readonly bots?: readonly string[];
  /** The file of flags that was read, if any. */
  readonly config?: string;
}

export interface MatchChoice {
  /** With users' bots added it is a copy, so tell games apart by name. */
  readonly game: Game;
  readonly rules: Rules;
  /** The user's sheet or the built-in one. Null for a game with neither. */
  readonly sheet: Sheet | null;
  readonly seed: string;
  /** Known to the game, and unless any number was allowed, no more than there are seats. Repeat them to fill the seats. */
  readonly botNames: readonly string[];
}

const MAX_PLAYERS_FLAG = 100;

/** Adds the GAME argument, which an action gets first, and the flags of `MatchOptions`. */
export function addMatchOptions(
  command: Command,
  botsHelp = "names or paths of bots, repeated to fill the seats (default: greedy)",
  seedHelp = "the same seed gives the same deals (default: 1)",
): Command {
  command.argument(
    "[GAME]",
    `${games.map(({ name }) => name).join(", ")}, or the path of your own game (default: the sheet's, or else ${clash.name})`,
  );
  return addRulesOptions(command)
    .option("--players <N>", "seats, where the game allows a choice", wholeFlag("--players", 1, MAX_PLAYERS_FLAG))
    .option("--seed <TEXT>", seedHelp)
    .option("--bots <A,B>", botsHelp, listFlag("--bots"));
}

/** Checks the flags, and tells the user what is legal but doubtful. Throws an InputError. */
export async function resolveMatchOptions(
  gameName: string | undefined,
  options: MatchOptions,
  takesAnyBots = false,
): Promise<MatchChoice> {
  const base = await chooseGame(gameName, options);
  const { players, preset, set: settings, seed = "1", bots = [defaultBotName(base)] } = options;
  const { game, botNames } = await loadBots(base, bots);
  const sheet =
    options.cards === undefined ? (builtInSheet(base) ?? null) : await loadSheet(base, options.cards, options);
  const rules = createRules(game, { players, preset, settings, cards: sheet?.cards });
  if (!takesAnyBots) seatBots(game, rules, botNames);
  for (const warning of game.cards?.warnings?.(rules) ?? []) tell(`warning: ${warning}`);
  return { game, rules, sheet, seed, botNames };
}

/** The files that the match flags name, which no output may replace. */
export function matchInputs(game: Game, { cards, config }: MatchOptions): InputPaths {
  return { "--cards": cards, "--config": config, ...moduleInputs(game) };
}
