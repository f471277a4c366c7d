export { builtInCards, builtInSheet } from "./built-in.ts";
export { csvText } from "./formats/csv-text.ts";
export { MAX_SHEET_BYTES, readSheet, readSheetText, type Sheet } from "./read-sheet.ts";
