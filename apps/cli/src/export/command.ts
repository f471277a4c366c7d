import { clash, InputError } from "@deckwright/engine";
import { loadGame } from "@deckwright/runners";
import { editSheet, startingSheet } from "@deckwright/sheets";
import type { Command } from "commander";
import { forceOption, moduleInputs, Outputs } from "../outputs.ts";
import { tell } from "../terminal.ts";

interface ExportOptions {
  readonly out?: string;
  readonly force?: boolean;
}

async function exportSet(gameName: string | undefined, { out, force }: ExportOptions): Promise<void> {
  const game = await loadGame(gameName ?? clash.name);
  const sheet = startingSheet(game);
  if (sheet === undefined) throw new InputError(`${game.name} has no card set to export.`);
  const bytes = await editSheet(sheet, [], out ?? `${game.name}.csv`);
  if (out === undefined) {
    process.stdout.write(bytes);
    return;
  }
  const outputs = await Outputs.check({ "--out": out }, moduleInputs(game), force);
  const path = await outputs.write("--out", bytes);
  tell(`Wrote the ${sheet.coverage.played} cards of ${game.name} to ${path}.`);
}

export function registerExport(program: Command): void {
  program
    .command("export")
    .description("write a game's own set as a sheet to start from")
    .argument("[GAME]", `a game's name or path (default: ${clash.name})`)
    .option("--out <FILE>", "a .csv, .tsv, .xlsx or .json file (default: CSV on standard output)")
    .addOption(forceOption())
    .action(exportSet);
}
