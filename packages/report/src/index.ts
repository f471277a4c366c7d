// Findings as HTML. The charts' code is large, so the terminal's text has an entry of its own.
export { LOOKS as VERDICT_LOOKS } from "./html/markup.ts";
export { type ReportBody, reportBody, reportDocument } from "./html/page.ts";
export { REPORT_STYLES } from "./html/styles.ts";
export { sortTable } from "./html/table.ts";
