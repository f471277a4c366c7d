import { messageOf } from "@deckwright/engine";
import { type Confirmation, RELEASE, type Summary } from "@deckwright/lab";
import type { ReportMeta } from "@deckwright/report";
import { csvText } from "@deckwright/sheets";
import { ExitStatus } from "../exit-status.ts";
import type { OutputFlag } from "../outputs.ts";
import { tell } from "../terminal.ts";
import { commandLine } from "./command-line.ts";
import { type CsvRow, markedPartial } from "./csv.ts";
import { gateReport } from "./gate.ts";
import type { Job } from "./options.ts";
import { type Page, pageOf } from "./page.ts";

/** A command's result, in each form that it may be asked for. */
export interface Results {
  readonly command: string;
  readonly data: { readonly partial?: true; readonly confirm?: Confirmation | null };
  /** What `--gate` judges. Null only if the run was interrupted. */
  readonly gated: Summary | null;
  text(page: Page): string;
  rows(): CsvRow[];
  /** The charts' code is large, so it is loaded only for a report. */
  report(reports: typeof import("@deckwright/report"), meta: ReportMeta): Promise<string>;
}

/** Gives the path that was written, or null. One file that fails must not cost the others, after a long run. */
export async function save(
  { outputs }: Job,
  { flag, what, partial }: { readonly flag: OutputFlag; readonly what: string; readonly partial?: true },
  make: () => Promise<string | Uint8Array>,
): Promise<string | null> {
  try {
    const path = await outputs.write(flag, await make(), partial);
    tell(`Wrote the ${partial ? "partial " : ""}${what} to ${path}.`);
    return path;
  } catch (error) {
    tell(`error: ${messageOf(error)}`);
    process.exitCode = ExitStatus.failed;
    return null;
  }
}

/** Writes the files, sets the exit status and prints the results, in that order: a reader that leaves ends the process. */
export async function deliver(job: Job, results: Results): Promise<void> {
  const { options, game, gameWord, flags } = job;
  const { data, gated } = results;
  const { partial } = data;
  if (options.csv !== undefined) {
    const table = async (): Promise<string> => csvText(partial ? markedPartial(results.rows()) : results.rows());
    await save(job, { flag: "--csv", what: "card table", partial }, table);
  }
  if (options.report !== undefined) {
    const command = commandLine(results.command, gameWord, flags);
    const meta = { command, release: RELEASE, tickMs: game.clock?.tickMs, confirm: data.confirm ?? undefined };
    await save(job, { flag: "--report", what: "report", partial }, async () =>
      results.report(await import("@deckwright/report"), meta),
    );
  }
  const gate = options.gate && gated !== null && !data.partial ? gateReport(gated, options.lenient === true) : null;
  if (data.partial) process.exitCode ??= ExitStatus.interrupted;
  if (gate !== null) process.exitCode ??= gate.status;
  process.stdout.write(`${options.json ? JSON.stringify(data, null, 2) : results.text(pageOf(process.stdout))}\n`);
  if (gate !== null) tell(gate.message);
}
