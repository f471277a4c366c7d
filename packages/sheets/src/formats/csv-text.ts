export type CsvValue = string | number | boolean | null | undefined;

/** What a spreadsheet would run, behind any number of the apostrophes that stop it. */
const FORMULA = /^'*\s*[=+\-@]/;
/** A signed number, or dashes that stand for a blank. */
const HARMLESS = /^\s*([+-]\d[\d.,]*|-+)\s*$/;

/** Text that a spreadsheet shows and does not run. `unguard` gives the original back. */
export const guard = (text: string): string => (FORMULA.test(text) && !HARMLESS.test(text) ? `'${text}` : text);
export const unguard = (text: string): string => (text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text);

/** Every usual delimiter is quoted, as a spreadsheet splits on the one of its own locale. */
export function csvField(value: CsvValue): string {
  const text = typeof value === "string" ? guard(value) : String(value ?? "");
  return /[",;|\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Rows as CSV in which no text can become a formula. */
export function csvText(rows: readonly (readonly CsvValue[])[], delimiter = ","): string {
  return rows.map((row) => `${row.map(csvField).join(delimiter)}\n`).join("");
}
