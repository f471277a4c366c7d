import {
  type Card,
  COPIES_COLUMN,
  type Column,
  columnsOf,
  createRules,
  type Game,
  InputError,
  printable,
} from "@deckwright/engine";
import { type Align, alignColumns, clip } from "@deckwright/report/text";
import { type Inspection, refuse, type Sheet, startingSheet } from "@deckwright/sheets";
import type { Command } from "commander";
import { addRulesOptions, chooseGame, deckProblems, inspectFile, type RulesOptions } from "../sheet-options.ts";
import { tell } from "../terminal.ts";

const MAX_CELL_WIDTH = 60;

function valueText(card: Card, column: Column): string {
  const value: unknown = card[column.key as keyof Card];
  if (column === COPIES_COLUMN && value === 0) return "cut";
  if (typeof value === "boolean") return value ? "yes" : "no";
  return clip([value ?? ""].flat().join(", "), MAX_CELL_WIDTH);
}

function cardTable(columns: readonly Column[], { cards, origins }: Sheet): string[] {
  const used = columns.filter((column) => cards.some((card) => valueText(card, column) !== ""));
  const rows = cards.map((card, i) => [
    String(origins[i].row),
    ...used.map((column) => {
      const padding = column.kind === "number" ? " " : "";
      return valueText(card, column) + (origins[i].defaulted.includes(column.key) ? "*" : padding);
    }),
  ]);
  const headers = used.map(({ key, kind }) => (kind === "number" ? `${key} ` : key));
  const aligns = used.map(({ kind }): Align => (kind === "number" ? "right" : "left"));
  return alignColumns([["row", ...headers], ...rows], ["right", ...aligns]).map((line) => line.trimEnd());
}

export function checkText(game: Game, sheet: Sheet, isSound: boolean): string {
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
  const [some, whole] = isSound ? ["are played", "are played in full"] : ["can be read", "in full"];
  const lines = [
    `${game.name}: ${played} of ${inSheet} cards ${some}, and ${inFull} of ${inSheet} ${whole}.`,
    ...(cut > 0 ? [`${cut} more ${cut === 1 ? "is" : "are"} cut, with 0 copies: never dealt and never rated.`] : []),
    ...(cards.length > 0 ? ["", ...cardTable(columns, sheet)] : []),
    ...(origins.some(({ defaulted }) => defaulted.length > 0) ? ["", "* A default: the sheet gives no value."] : []),
    ...(unmodelled.length > 0 ? ["", "These are unmodelled, and get no other verdict:", ...unmodelled] : []),
  ];
  return `${lines.join("\n")}\n`;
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
  const problems = [...inspection.problems, ...deckProblems(game, inspection, options)];
  const rules = createRules(game, { preset: options.preset, settings: options.set, cards: sheet.cards });
  const warnings = game.cards?.warnings?.(rules) ?? [];
  const { inSheet, played, unmodelled } = sheet.coverage;
  const report = {
    format: 1,
    game: game.name,
    coverage: { inSheet, played, inFull: played - unmodelled.length },
    cards: sheet.cards.map((card, i) => ({ ...card, ...sheet.origins[i] })),
    notices: sheet.notices,
    warnings,
    problems,
  };
  process.stdout.write(
    options.json ? `${JSON.stringify(report, null, 2)}\n` : checkText(game, sheet, problems.length === 0),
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
