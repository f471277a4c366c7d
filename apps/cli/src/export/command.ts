import { stat } from "node:fs/promises";
import { clash, InputError } from "@deckwright/engine";
import { loadGame } from "@deckwright/runners";
import { editSheet, startingSheet } from "@deckwright/sheets";
import type { Command } from "commander";
import { tell } from "../terminal.ts";
import { writeOutput } from "../write-output.ts";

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
  // A starting sheet soon holds the user's own work.
  const existing = await stat(out).catch(() => null);
  if (!force && existing?.isFile() && existing.size > 0) {
    throw new InputError(`"${out}" exists already. Choose another name, or add --force to replace it.`);
  }
  await writeOutput(out, bytes);
  tell(`Wrote the ${sheet.cards.length} cards of ${game.name} to ${out}.`);
}

export function registerExport(program: Command): void {
  program
    .command("export")
    .description("write a game's own set as a sheet to start from")
    .argument("[GAME]", `a game's name or path (default: ${clash.name})`)
    .option("--out <FILE>", "a .csv, .tsv, .xlsx or .json file (default: CSV on standard output)")
    .option("--force", "replace the file if it exists")
    .action(exportSet);
}
