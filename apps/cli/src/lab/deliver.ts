import { messageOf } from "@deckwright/engine";
import { commandLine, type Findings, gateFindings, RELEASE, type Summary } from "@deckwright/lab";
import { findingsText, type Page, plainText } from "@deckwright/report/text";
import { csvText } from "@deckwright/sheets";
import picocolors from "picocolors";
import type { OutputFlag } from "../outputs.ts";
import { ExitStatus, tell, wantsColour } from "../terminal.ts";
import { type CsvRow, markedPartial } from "./csv.ts";
import type { Job } from "./options.ts";

const PAGE_WIDTH = 100;
const MIN_WIDTH = 80;
const GATE_STATUSES = { passed: ExitStatus.done, failed: ExitStatus.unbalanced, undecided: ExitStatus.unjudged };

/** A command's result, in each form that it may be asked for. */
export interface Results {
  readonly command: string;
  readonly data: { readonly partial?: true };
  readonly findings: Findings;
  /** What `--gate` judges. Null only if the run was interrupted. */
  readonly gated?: Summary | null;
  /** A last line for the text. */
  readonly footer?: string;
  /** What `--csv` writes. */
  readonly rows?: () => CsvRow[];
}

/** Off a terminal the width is fixed, so that the same run prints the same text. */
function pageOf(stream: NodeJS.WriteStream): Page {
  const width = Math.max(MIN_WIDTH, Math.min(PAGE_WIDTH, stream.columns || PAGE_WIDTH));
  return { colours: picocolors.createColors(wantsColour(stream)), width };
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
  const { options, gameWord, flags } = job;
  const { data, findings, gated = null, footer, rows } = results;
  const { partial } = data;
  if (options.csv !== undefined && rows !== undefined) {
    const table = async (): Promise<string> => csvText(partial ? markedPartial(rows()) : rows());
    await save(job, { flag: "--csv", what: "card table", partial }, table);
  }
  if (options.report !== undefined) {
    const meta = { command: commandLine(results.command, gameWord, flags), release: RELEASE };
    await save(job, { flag: "--report", what: "report", partial }, async () => {
      // The charts' code is large, so it is loaded only for a report.
      const { reportBody, reportDocument } = await import("@deckwright/report");
      return reportDocument(reportBody(findings, meta));
    });
  }
  const gate = options.gate && gated !== null && !partial ? gateFindings(gated, options.lenient === true) : null;
  if (gate !== null) process.exitCode ??= GATE_STATUSES[gate.outcome];
  const text = (): string =>
    findingsText(findings, pageOf(process.stdout)) + (footer ? `\n\n${plainText(footer)}` : "");
  process.stdout.write(`${options.json ? JSON.stringify(data, null, 2) : text()}\n`);
  if (gate !== null) tell(gate.lines.map((line) => plainText(line)).join("\n"));
}
