// Flags that are kept in a file, so that a designer types a sheet, its columns, the settings and the bots once.
import type { EventEmitter } from "node:events";
import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { findGame, games, InputError, isInputError, messageOf, quote, suggest } from "@deckwright/engine";
import { isModulePath } from "@deckwright/runners";
import type { Command, Option } from "commander";
import { readTextInput } from "./files.ts";
import { note } from "./terminal.ts";

const DEFAULT_FILE = "deckwright.json";
const MAX_CONFIG_BYTES = 1024 * 1024;
/** The commands that play or read a set. A server or a worker must not change with the folder that it starts in. */
const COMMANDS = ["sim", "compare", "tune", "meta", "explain", "ladder", "check", "play", "conform"];
/** Each means something else to each command, or is for one run, so it may stand only under a command's name. */
const OWN_KEYS = ["out", "save", "csv", "report", "match"];
/** To keep `force` would let every later run replace files without a word. */
const REFUSED_KEYS = ["config", "no-config", "force"];
/** One seed suits experiments, but would give a player the same deal every time. */
const NOT_SHARED: Readonly<Record<string, readonly string[] | undefined>> = { play: ["seed"] };
const MAY_BE_MODULE = ["game", "bots", "confirm"];
/** A typed flag also wins over the one that it cannot stand beside. */
const RIVALS: Readonly<Record<string, string | undefined>> = { deck: "decks", decks: "deck" };
/** As in `my-bot.ts:50`. */
const BUDGET = /:\d+$/;
const REPEATED = ["ignore-column", "change"];

type Entries = ReadonlyMap<string, unknown>;

const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const flagName = (key: string): string =>
  key.replace(/^--/, "").replace(/(?<=[a-z])[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const optionOf = (command: Command, key: string): Option | undefined =>
  command.options.find((option) => option.name() === key);

const takesPairs = ({ flags }: Option): boolean => /<\w+=\w+>$/.test(flags);

function entriesOf(value: unknown, what: string): Entries {
  if (!isObject(value)) throw new InputError(`${what} must be an object of flags, such as {"cards": "cards.csv"}.`);
  const entries = new Map<string, unknown>();
  for (const [key, each] of Object.entries(value)) {
    if (entries.has(flagName(key))) throw new InputError(`It gives --${flagName(key)} twice.`);
    entries.set(flagName(key), each);
  }
  return entries;
}

/** The flags for one command: the shared ones that it takes, and then its own. Every key is checked, whoever it is for. */
function flagsFor(command: Command, all: readonly Command[], json: unknown): Entries {
  const flags = new Map<string, unknown>();
  const requireKnown = (key: string, value: unknown, takers: readonly Command[]): void => {
    const known = ["game", ...takers.flatMap(({ options }) => options.map((option) => option.name()))];
    if (REFUSED_KEYS.includes(key))
      throw new InputError(`--${key} cannot be kept in a file. Give it when you need it.`);
    if (!known.includes(key))
      throw new InputError(`There is no flag ${quote(key)}. ${suggest(key, [...new Set(known)])}`);
    const pairs = takers.flatMap(({ options }) => options.filter(takesPairs).map((option) => option.name()));
    if (isObject(value) && !pairs.includes(key))
      throw new InputError(`${quote(key)} takes no object. ${suggest(key, [...new Set(pairs)])}`);
  };
  const entries = entriesOf(json, "It");
  for (const [key, value] of entries) {
    if (COMMANDS.includes(key) || key === "$schema") continue;
    requireKnown(key, value, all);
    if (OWN_KEYS.includes(key))
      throw new InputError(
        `${quote(key)} is for one command. Put it under that one's name, as in {"tune": {"out": "tuned.csv"}}.`,
      );
    if (!NOT_SHARED[command.name()]?.includes(key)) flags.set(key, value);
  }
  for (const each of all.filter((other) => entries.has(other.name()))) {
    for (const [key, value] of entriesOf(entries.get(each.name()), quote(each.name()))) {
      requireKnown(key, value, [each]);
      const shared = flags.get(key);
      if (each === command) flags.set(key, isObject(shared) && isObject(value) ? { ...shared, ...value } : value);
    }
  }
  return flags;
}

/** As it would be typed. A path is from the file's own folder. */
function wordOf(value: unknown, key: string, isPath: boolean, folder: string): string {
  if (typeof value === "object") throw new InputError(`${quote(key)} must be text, a number or a list of those.`);
  const word = String(value);
  const isFile = isPath || (MAY_BE_MODULE.includes(key) && isModulePath(word.replace(BUDGET, "")));
  if (!isFile || isAbsolute(word) || folder === ".") return word;
  return join(folder, word);
}

function apply(command: Command, option: Option, value: unknown, folder: string): void {
  const key = option.name();
  const isTyped = (name: string): boolean => (command.getOptionValueSource(name) ?? "default") !== "default";
  // The event that a typed flag raises, so that the value is parsed and recorded in the same way.
  const give = (word?: string): unknown => (command as Command & EventEmitter).emit(`option:${key}`, word);
  const word = (each: unknown): string => wordOf(each, key, option.flags.endsWith("<FILE>"), folder);
  if (takesPairs(option)) {
    if (!isObject(value)) throw new InputError(`${quote(key)} must be an object, with a key for each --${key}.`);
    const typed: object = command.getOptionValue(option.attributeName()) ?? {};
    for (const [name, each] of Object.entries(value)) if (!Object.hasOwn(typed, name)) give(`${name}=${word(each)}`);
  } else if (isTyped(option.attributeName()) || isTyped(RIVALS[key] ?? "")) {
    return;
  } else if (option.isBoolean()) {
    if (typeof value !== "boolean") throw new InputError(`${quote(key)} must be true or false.`);
    if (value) give();
  } else {
    const words = [value]
      .flat()
      .flatMap((each) => (key === "bots" && typeof each === "string" ? each.split(/\s*,\s*/) : each))
      .map(word);
    for (const each of REPEATED.includes(key) ? words : [words.join()]) give(each);
  }
}

async function applyConfig(command: Command, all: readonly Command[], path: string): Promise<void> {
  const text = await readTextInput(path, MAX_CONFIG_BYTES);
  try {
    const flags = flagsFor(command, all, JSON.parse(text));
    const folder = dirname(path);
    const game = flags.has("game") ? wordOf(flags.get("game"), "game", false, folder) : undefined;
    if (game !== undefined && !isModulePath(game)) findGame(game);
    if (flags.has("sheet") && !flags.has("cards") && command.getOptionValue("cards") === undefined) {
      throw new InputError('"sheet" is the tab of a workbook. Name the file with "cards".');
    }
    const [named] = command.processedArgs as (string | undefined)[];
    const isBuiltIn = (word?: string): boolean => games.some(({ name }) => name === word);
    if (named !== undefined && game !== undefined && named !== game && (isBuiltIn(named) || isBuiltIn(game))) {
      return note(`${path} is for ${game}, so it is not used.`);
    }
    command.processedArgs[0] = named ?? game;
    for (const [key, value] of flags) {
      const option = optionOf(command, key);
      if (option !== undefined) apply(command, option, value, folder);
    }
    note(`Using the flags in ${path}.`);
  } catch (error) {
    if (!isInputError(error) && !(error instanceof SyntaxError)) throw error;
    throw new InputError(`${path}: ${error instanceof SyntaxError ? "It is not valid JSON. " : ""}${messageOf(error)}`);
  }
}

/** Call it once the commands are registered. A flag that is typed wins over the file. */
export function addConfig(program: Command): void {
  const all = program.commands.filter((command) => COMMANDS.includes(command.name()));
  for (const command of all) {
    command
      .option("--config <FILE>", `flags kept in a JSON file (default: ${DEFAULT_FILE}, if there is one)`)
      .option("--no-config", "use no such file")
      .hook("preAction", async () => {
        const { config = existsSync(DEFAULT_FILE) && DEFAULT_FILE } = command.opts<{ config?: string | false }>();
        // For the action, which must not write over it.
        command.setOptionValue("config", config || undefined);
        if (config !== false) await applyConfig(command, all, config);
      });
  }
}
