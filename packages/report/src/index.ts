import type { Comparison, Summary, Tuning } from "@deckwright/lab";
import { reportDocument } from "./document.ts";
import type { ReportMeta } from "./layout.ts";
import { comparisonBody } from "./pages/comparison.ts";
import { simulationBody } from "./pages/simulation.ts";
import { tuningBody } from "./pages/tuning.ts";

export { counted, grouped, matches, signed, withMargin } from "./format.ts";
export type { ReportBody, ReportMeta } from "./layout.ts";
export { sortTable } from "./sort-table.ts";
export { REPORT_STYLES } from "./styles.ts";
export { LOOKS as VERDICT_LOOKS } from "./tones.ts";
export { comparisonBody, simulationBody, tuningBody };

/** One self-contained HTML file, as are the other two. The same inputs give the same bytes. */
export async function simulationReport(summary: Summary, meta: ReportMeta): Promise<string> {
  return reportDocument(simulationBody(summary, meta));
}

export async function comparisonReport(comparison: Comparison, meta: ReportMeta): Promise<string> {
  return reportDocument(comparisonBody(comparison, meta));
}

export async function tuningReport(tuning: Tuning, meta: ReportMeta): Promise<string> {
  return reportDocument(tuningBody(tuning, meta));
}
