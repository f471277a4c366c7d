import { InputError } from "@deckwright/engine";
import {
  type CellChange,
  comparisonFindings,
  DEFAULT_GAMES,
  type Flag,
  newVersion,
  runComparison,
} from "@deckwright/lab";
import type { Command } from "commander";
import { changeFlag, pairsFlag } from "../flag-values.ts";
import { recordFlags } from "../lab/command-line.ts";
import { comparisonRows } from "../lab/csv.ts";
import { deliver } from "../lab/deliver.ts";
import { addDeckOptions, addLabOptions, type LabOptions, prepareJob } from "../lab/options.ts";
import { watchedRun } from "../lab/watch.ts";
import { chooseGame, loadSheet } from "../sheet-options.ts";
import { tell } from "../terminal.ts";

interface CompareFlags extends LabOptions {
  readonly toCards?: string;
  readonly toSet?: Readonly<Record<string, string>>;
  readonly change?: readonly CellChange[];
}

async function compare(gameName: string | undefined, options: CompareFlags, flags: readonly Flag[]): Promise<void> {
  const { toCards, toSet: settings, change: changes } = options;
  if ((toCards ?? settings ?? changes) === undefined) {
    throw new InputError("Say what to compare with: --to-cards FILE, --to-set KEY=VALUE or --change ID.COLUMN=VALUE.");
  }
  const gameWord = gameName ?? (await chooseGame(undefined, { ...options, cards: options.cards ?? toCards })).name;
  const job = await prepareJob(gameWord, options, flags, { inputs: { "--to-cards": toCards } });
  const sheet = toCards === undefined ? job.sheet : await loadSheet(job.game, toCards, options);
  const to = newVersion(job, { cards: sheet ?? undefined, settings, changes });
  const [told, doubts] = [job.plan, to].map((plan) => job.game.cards?.warnings?.(plan.rules) ?? []);
  for (const doubt of doubts) if (!told.includes(doubt)) tell(`warning: In the new version: ${doubt}`);
  const comparison = await watchedRun(job, 2, (runner, run) => runComparison(job, to, runner, run));
  await deliver(job, {
    command: "compare",
    data: comparison,
    gated: comparison.after,
    findings: comparisonFindings(job.game, comparison),
    rows: () => comparisonRows(comparison),
  });
}

export function registerCompare(program: Command): void {
  const command = program
    .command("compare")
    .description("measure a change to the cards or settings, on the same deals");
  addDeckOptions(addLabOptions(command, `how many matches of each version (default: ${DEFAULT_GAMES})`))
    .option("--to-cards <FILE>", "the new version's sheet")
    .option("--to-set <KEY=VALUE>", "a setting of the new version; may be repeated", pairsFlag("--to-set"))
    .option("--change <ID.COLUMN=VALUE>", "a cell of the new version; may be repeated", changeFlag);
  const flags = recordFlags(command);
  command.action((gameName: string | undefined, options: CompareFlags) => compare(gameName, options, flags));
}
