export { builtInCards } from "./built-in.ts";
export { MAX_SHEET_BYTES, readSheet, type Sheet } from "./read-sheet.ts";
