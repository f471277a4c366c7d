import {
  type Card,
  type CardReading,
  COPIES_COLUMN,
  type Column,
  columnsOf,
  counted,
  type Game,
  InputError,
  printable,
  quote,
} from "@deckwright/engine";
import { type Align, alignColumns, clip, wrap } from "@deckwright/report/text";
import { type Inspection, refuse, type Sheet, startingSheet, unreadPhrases } from "@deckwright/sheets";
import type { Command } from "commander";
import {
  addRulesOptions,
  chooseGame,
  deckProblems,
  inspectFile,
  type RulesOptions,
  rulesOf,
} from "../sheet-options.ts";
import { tell } from "../terminal.ts";

const MAX_CELL_WIDTH = 60;
const MAX_PHRASES = 20;
/** Before each further line of a long sentence. */
const HANG = " ".repeat(6);
/** Past this many lines the first has scrolled away, so it is said again at the end. */
const SCREEN_LINES = 40;

function valueText(card: Card, column: Column): string {
  const value: unknown = card[column.key as keyof Card];
  if (column === COPIES_COLUMN && value === 0) return "cut";
  if (typeof value === "boolean") return value ? "yes" : "no";
  return clip([value ?? ""].flat().join(", "), MAX_CELL_WIDTH);
}

/** A table that is wider than `width` comes in blocks, which each repeat its first two columns. */
function tableLines(rows: readonly (readonly string[])[], aligns: readonly Align[], width: number): string[] {
  const linesOf = (columns: readonly number[]): string[] =>
    alignColumns(
      rows.map((row) => columns.map((column) => row[column])),
      columns.map((column) => aligns[column]),
    );
  const blocks = [[0, 1]];
  for (let column = 2; column < aligns.length; column++) {
    const last = blocks[blocks.length - 1];
    if (last.length === 2 || linesOf([...last, column])[0].length <= width) last.push(column);
    else blocks.push([0, 1, column]);
  }
  return blocks.flatMap((block) => ["", ...linesOf(block).map((line) => line.trimEnd())]);
}

function cardTable(columns: readonly Column[], sheet: Sheet, hasReadings: boolean, width: number): string[] {
  const { cards, origins } = sheet;
  // A card's text stands beside its reading.
  const shown = columns.filter(({ key }) => !hasReadings || key !== "text");
  // Most sets have no use for the optional columns, whose defaults would only widen the table.
  const isUsed = (column: Column, i: number): boolean =>
    valueText(cards[i], column) !== "" && !(column.optional && origins[i].defaulted.includes(column.key));
  const used = shown.filter((column) => cards.some((_, i) => isUsed(column, i)));
  const rows = cards.map((card, i) => [
    String(origins[i].row),
    ...used.map((column) => {
      const padding = column.kind === "number" ? " " : "";
      return valueText(card, column) + (origins[i].defaulted.includes(column.key) ? "*" : padding);
    }),
  ]);
  const headers = used.map(({ key, kind }) => (kind === "number" ? `${key} ` : key));
  const aligns = used.map(({ kind }): Align => (kind === "number" ? "right" : "left"));
  return tableLines([["row", ...headers], ...rows], ["right", ...aligns], width);
}

/** The card's own text, with what was not understood between marks. */
function markedText(card: Card, { unread = [] }: CardReading): string {
  const text = "text" in card ? String(card.text).replace(/\s+/g, " ") : "";
  const marked = unread.reduce((whole, { words }) => whole.replace(words, () => `«${words}»`), text);
  // Markup inside the words keeps them from being found.
  return [marked, ...unread.flatMap(({ words }) => (marked.includes(`«${words}»`) ? [] : `«${words}»`))]
    .join(" ")
    .trim();
}

function readingLines(game: Game, { cards, origins }: Sheet, readings: readonly CardReading[]): string[] {
  const lines = readings.flatMap((each, i) => {
    const [title, text] = [`  Row ${origins[i].row}, ${cards[i].name}:`, markedText(cards[i], each)];
    if (text === "") return each.reading === "" ? [] : [`${title} ${each.reading}`];
    // A keyword's row is played where the keyword is used.
    const isSaid = each.reading === text || (game.cards?.isDefinition?.(cards[i]) && each.reading === "");
    return [`${title} ${text}`, ...(isSaid ? [] : [`    → ${each.reading || "Nothing."}`])];
  });
  return lines.length > 0 ? ["", "How each card plays:", ...lines.map(printable)] : [];
}

/** A phrase that blocks one card has been shown with that card. */
function phraseLines({ cards }: Sheet, readings: readonly CardReading[]): string[] {
  const all = unreadPhrases(cards, readings);
  const phrases = all.filter(({ blocks }) => blocks.length > 1);
  if (phrases.length === 0) return all.length > 1 ? ["", "No phrase blocks more than one card."] : [];
  const lines = phrases
    .slice(0, MAX_PHRASES)
    .map(({ words, advice, blocks: { length } }) =>
      printable(`  ${counted(length, "card")}: ${quote(words)}. ${advice}`),
    );
  const rest = phrases.length > MAX_PHRASES ? [`  and ${phrases.length - MAX_PHRASES} more, which --json lists.`] : [];
  return ["", "The phrases that block the most cards:", ...lines, ...rest];
}

function wrapped(line: string, width: number): string[] {
  if (line.length <= width) return [line];
  const [first, ...rest] = wrap(line.trim().split(" "), width - HANG.length);
  return [line.slice(0, line.search(/\S/)) + first, ...rest.map((each) => HANG + each)];
}

export function checkText(game: Game, sheet: Sheet, isSound: boolean, width: number): string {
  const { cards, origins, coverage } = sheet;
  const columns = game.cards ? columnsOf(game.cards) : [];
  // A cut card that is unmodelled is one that another card summons.
  const cut = (columns.includes(COPIES_COLUMN) ? cards : []).filter(
    ({ copies }, i) => copies === 0 && origins[i].unmodelled === null,
  ).length;
  const [inSheet, played] = [coverage.inSheet - cut, coverage.played - cut];
  const inFull = played - coverage.unmodelled.length;
  const unmodelled = cards.flatMap(({ name }, i) => {
    const { row, unmodelled: reason } = origins[i];
    return reason === null ? [] : [printable(`  Row ${row}, ${name}: ${reason}`)];
  });
  const readings = game.cards?.readings?.(cards) ?? [];
  const [some, whole] = isSound ? ["are played", "are played in full"] : ["can be read", "in full"];
  const lines = [
    `${game.name}: ${played} of ${inSheet} cards ${some}, and ${inFull} of ${inSheet} ${whole}.`,
    ...(cut > 0 ? [`${cut} more ${cut === 1 ? "is" : "are"} cut, with 0 copies: never dealt and never rated.`] : []),
    ...(cards.length > 0 ? cardTable(columns, sheet, readings.length > 0, width) : []),
    ...(origins.some(({ defaulted }) => defaulted.length > 0) ? ["", "* A default: the sheet gives no value."] : []),
    ...[
      ...readingLines(game, sheet, readings),
      ...(unmodelled.length > 0 ? ["", "These are unmodelled, and get no other verdict:", ...unmodelled] : []),
      ...phraseLines(sheet, readings),
    ].flatMap((line) => wrapped(line, width)),
  ];
  return `${[...lines, ...(lines.length > SCREEN_LINES ? ["", lines[0]] : [])].join("\n")}\n`;
}

interface CheckOptions extends RulesOptions {
  readonly json?: boolean;
}

function inspectOwnSet(game: Game): Inspection {
  const sheet = startingSheet(game);
  if (sheet === undefined) throw new InputError(`${game.name} has no set of its own to check.`);
  return { sheet, problems: [], everyCard: sheet.cards };
}

async function check(gameName: string | undefined, options: CheckOptions): Promise<void> {
  const game = await chooseGame(gameName, options);
  const inspection =
    options.cards === undefined ? inspectOwnSet(game) : await inspectFile(game, options.cards, options);
  const { sheet } = inspection;
  const rules = rulesOf(game, sheet, options);
  const problems = [...inspection.problems, ...deckProblems(game, inspection, rules, options)];
  const warnings = game.cards?.warnings?.(rules) ?? [];
  const { inSheet, played, unmodelled } = sheet.coverage;
  const report = (readings = game.cards?.readings?.(sheet.cards) ?? []): object => ({
    format: 1,
    game: game.name,
    coverage: { inSheet, played, inFull: played - unmodelled.length },
    cards: sheet.cards.map((card, i) => ({
      ...card,
      ...sheet.origins[i],
      reading: readings[i]?.reading ?? "",
      unread: (readings[i]?.unread ?? []).map(({ words }) => words),
    })),
    unreadPhrases: unreadPhrases(sheet.cards, readings),
    notices: sheet.notices,
    warnings,
    problems,
  });
  // Off a terminal each card keeps to one line, for other programs to search.
  const width = process.stdout.columns || Infinity;
  process.stdout.write(
    options.json ? `${JSON.stringify(report(), null, 2)}\n` : checkText(game, sheet, problems.length === 0, width),
  );
  for (const warning of warnings) tell(`warning: ${warning}`);
  if (inspection.problems.length > 0) refuse(options.cards ?? game.name, problems);
  if (problems.length > 0) throw new InputError(problems.join("\n"));
}

export function registerCheck(program: Command): void {
  const command = program
    .command("check")
    .description("show a sheet as it was understood, and all that is wrong with it")
    .argument("[GAME]", "a game's name or path (default: the one that the sheet's columns point to)");
  addRulesOptions(command).option("--json", "print the cards as JSON, which can be read back as a sheet").action(check);
}
