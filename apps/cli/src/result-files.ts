// Tells the result files that Deckwright wrote, in any release, from files that may hold someone's work.
import { isInputError, parseReplay } from "@deckwright/engine";
import { isCardTable } from "./lab/csv.ts";
import { readInput } from "./read-input.ts";

export type FileKind = "card table" | "report" | "replay" | "sheet";

/** A larger file is not looked into, and so is kept. */
const MAX_RESULT_BYTES = 64 * 1024 * 1024;
const REPORT_START = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none';`;

function isReport(text: string): boolean {
  return text.startsWith(REPORT_START) && text.includes('<article class="deckwright-report">');
}

/** Null unless the file is a result of this kind. A sheet is never one: it soon holds its owner's edits. */
export async function resultAt(path: string, kind: FileKind): Promise<{ readonly isUnfinishedMatch: boolean } | null> {
  if (kind === "sheet") return null;
  try {
    const text = Buffer.from(await readInput(path, MAX_RESULT_BYTES)).toString();
    if (kind === "replay") return { isUnfinishedMatch: parseReplay(text).end.winners === null };
    return (kind === "report" ? isReport : isCardTable)(text) ? { isUnfinishedMatch: false } : null;
  } catch (error) {
    if (isInputError(error)) return null;
    throw error;
  }
}
