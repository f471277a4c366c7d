import { type Flag, grouped, META_GAMES, type MetaDeck, metaFindings, metaGames, runMeta } from "@deckwright/lab";
import { tableFile } from "@deckwright/sheets";
import type { Command } from "commander";
import { recordFlags } from "../lab/command-line.ts";
import { deliver, save } from "../lab/deliver.ts";
import { type LabOptions, prepareJob } from "../lab/options.ts";
import { addStudyOptions, watchedStudy, watcherOf } from "../lab/study.ts";

interface MetaFlags extends LabOptions {
  readonly out?: string;
}

/** As `--decks` reads them. */
function deckRows(decks: readonly MetaDeck[]): (string | number)[][] {
  const rows = decks.flatMap(({ name, cards }) =>
    [...new Set(cards)].map((id) => [name, id, cards.filter((held) => held === id).length]),
  );
  return [["deck", "card", "count"], ...rows];
}

async function meta(gameName: string | undefined, options: MetaFlags, flags: readonly Flag[]): Promise<void> {
  const { out } = options;
  const job = await prepareJob(gameName, options, flags, { outputs: { "--out": out } });
  metaGames(job.game, job.plan, options.games);
  // A format that cannot be written is refused before the search, not after it.
  if (out !== undefined) await tableFile(deckRows([]), out);
  const found = await watchedStudy(job, (runner, study) => runMeta(job, runner, study));
  if (out !== undefined && found.decks.length > 0) {
    await save(job, { flag: "--out", what: "decks", partial: found.partial }, () =>
      tableFile(deckRows(found.decks), out),
    );
  }
  await deliver(job, { command: "meta", data: found, findings: metaFindings(job.game, found, watcherOf(job)) });
}

export function registerMeta(program: Command): void {
  const command = program.command("meta").description("find the combos and the best legal decks");
  const usual = `${grouped(META_GAMES.turns)}, or ${grouped(META_GAMES.realTime)} in real time`;
  addStudyOptions(command, META_GAMES.least, usual).option("--out <FILE>", "write the decks as a sheet for --decks");
  const flags = recordFlags(command);
  command.action((gameName: string | undefined, options: MetaFlags) => meta(gameName, options, flags));
}
