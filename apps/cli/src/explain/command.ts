import { EXPLAIN_GAMES, explainGames, explanationFindings, type Flag, grouped, runExplanation } from "@deckwright/lab";
import type { Command } from "commander";
import { recordFlags } from "../lab/command-line.ts";
import { deliver } from "../lab/deliver.ts";
import { type LabOptions, prepareJob } from "../lab/options.ts";
import { addStudyOptions, watchedStudy, watcherOf } from "../lab/study.ts";

interface ExplainFlags extends LabOptions {
  readonly card?: string;
}

async function explain(gameName: string | undefined, options: ExplainFlags, flags: readonly Flag[]): Promise<void> {
  const job = await prepareJob(gameName, options, flags);
  explainGames(job.game, job.plan, options);
  const found = await watchedStudy(job, (runner, study) =>
    runExplanation(job, runner, { ...study, card: options.card }),
  );
  await deliver(job, {
    command: "explain",
    data: found,
    findings: explanationFindings(job.game, found, watcherOf(job)),
  });
}

export function registerExplain(program: Command): void {
  const command = program
    .command("explain")
    .description("say why a card is as strong as it is, or what numbers and keywords cost");
  addStudyOptions(command, EXPLAIN_GAMES.least, grouped(EXPLAIN_GAMES.usual)).option(
    "--card <ID>",
    "the card to explain (default: the set's cost curve)",
  );
  const flags = recordFlags(command);
  command.action((gameName: string | undefined, options: ExplainFlags) => explain(gameName, options, flags));
}
