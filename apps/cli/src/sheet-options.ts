// The flags that say how to read a card sheet, and the loading of one.
import { clash, createRules, deal, type Game, InputError, isInputError, type Rules, Seed } from "@deckwright/engine";
import { loadGame } from "@deckwright/runners";
import {
  detectGame,
  type Inspection,
  inspectSheet,
  MAX_SHEET_BYTES,
  refuse,
  type Sheet,
  type SheetOptions,
  shellWord,
} from "@deckwright/sheets";
import type { Command } from "commander";
import { readInput } from "./files.ts";
import { meaningsFlag, pairsFlag } from "./flag-values.ts";
import { note } from "./terminal.ts";

/** The flags that decide a match's cards and settings. */
export interface RulesOptions extends SheetOptions {
  readonly cards?: string;
  readonly set?: Readonly<Record<string, string>>;
  readonly preset?: string;
}

export function addRulesOptions(command: Command): Command {
  const collect = (name: string, earlier: string[] = []): string[] => [...earlier, name];
  return command
    .option("--cards <FILE>", "a card sheet (CSV, TSV, XLSX or JSON) in place of the built-in set")
    .option(
      "--column <KEY=HEADER>",
      "which column of the sheet holds a value; may be repeated",
      meaningsFlag("--column"),
    )
    .option("--ignore-column <NAME>", "a column of the sheet to leave out; may be repeated", collect)
    .option("--keyword <YOURS=OURS>", "what a word of the sheet means; may be repeated", meaningsFlag("--keyword"))
    .option("--sheet <NAME>", "the tab of a workbook")
    .option("--lenient", "go on without the sheet's bad rows")
    .option("--set <KEY=VALUE>", "change a setting; may be repeated", pairsFlag("--set"))
    .option("--preset <NAME>", "a named group of settings");
}

const MAX_FLAGS_SHOWN = 12;
const SHEET_NAME = /\.(csv|tsv|xlsx|json)$/i;

const files = new Map<string, Promise<Uint8Array>>();

/** A sheet is looked at once to find its game and again for its cards, but a pipe can be read only once. */
function sheetBytes(path: string): Promise<Uint8Array> {
  const bytes = files.get(path) ?? readInput(path, MAX_SHEET_BYTES);
  files.set(path, bytes);
  return bytes;
}

/** The game that was named, or else the one that the sheet is for, or else the default. Throws an InputError. */
export async function chooseGame(gameName: string | undefined, options: RulesOptions): Promise<Game> {
  if (gameName !== undefined && SHEET_NAME.test(gameName)) {
    throw new InputError(`A sheet goes after --cards, as in: --cards ${shellWord(gameName)}`);
  }
  if (gameName !== undefined || options.cards === undefined) return loadGame(gameName ?? clash.name);
  const game = await detectGame(await sheetBytes(options.cards), options.cards, options);
  note(`No game was named. By its columns, the sheet is for ${game.name}.`);
  return game;
}

export const rulesOf = (game: Game, { cards }: Sheet, { preset, set }: RulesOptions): Rules =>
  createRules(game, { preset, settings: set, cards });

/** Why the cards cannot fill a deck, if so. Rows with problems count, as they will once they are mended. */
export function deckProblems(
  game: Game,
  { sheet, everyCard }: Inspection,
  rules: Rules,
  options: RulesOptions,
): string[] {
  try {
    const cards = options.lenient || everyCard.length === sheet.cards.length ? rules.cards : everyCard;
    deal(game, { ...rules, cards }, Seed.from("1"));
    return [];
  } catch (error) {
    if (isInputError(error)) return [error.message];
    throw error;
  }
}

/** Reads as much of a sheet as it can, and tells the user what was passed over. Throws an InputError. */
export async function inspectFile(game: Game, path: string, options: SheetOptions): Promise<Inspection> {
  const inspection = await inspectSheet(game, await sheetBytes(path), path, options);
  for (const notice of inspection.sheet.notices) note(notice);
  const flags = (inspection.unreadColumns ?? [])
    .slice(0, MAX_FLAGS_SHOWN)
    .map((name) => `--ignore-column ${shellWord(name)}`);
  if (flags.length > 0) note(`For a column that adds no rule to its cards, say so: ${flags.join(" ")}`);
  return inspection;
}

/** Throws an InputError that lists all of the sheet's problems. */
export async function loadSheet(game: Game, path: string, options: RulesOptions): Promise<Sheet> {
  const inspection = await inspectFile(game, path, options);
  const { sheet, problems } = inspection;
  if (problems.length === 0) return sheet;
  return refuse(path, [...problems, ...deckProblems(game, inspection, rulesOf(game, sheet, options), options)]);
}
