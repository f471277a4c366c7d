import { createRules, type Game, InputError } from "@deckwright/engine";
import { type Inspection, refuse, startingSheet } from "@deckwright/sheets";
import type { Command } from "commander";
import { addRulesOptions, chooseGame, deckProblems, inspectFile, type RulesOptions } from "../sheet-options.ts";
import { tell } from "../terminal.ts";
import { checkText } from "./text.ts";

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
