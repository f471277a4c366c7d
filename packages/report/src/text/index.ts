export { type Align, alignColumns, clip, GAP, wrap } from "./layout.ts";
export { findingsText, type Page, plainText } from "./page.ts";
