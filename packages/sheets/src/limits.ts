export const MAX_SHEET_BYTES = 5 * 1024 * 1024;
export const MAX_UNPACKED_BYTES = 50 * 1024 * 1024;
const MAX_ROWS = 50_000;
const MAX_COLUMNS = 500;
export const MAX_TABS = 1000;
/** Rows times columns, over all of a file's tabs. */
export const MAX_CELLS = 2_000_000;
/** What a workbook stores over all its tabs, filled or not. Empty rows and cells pack into almost nothing. */
export const MAX_STORED_ROWS = 500_000;
export const MAX_STORED_CELLS = 5_000_000;

export const fitsLimits = (rows: number, columns: number): boolean =>
  rows <= MAX_ROWS && columns <= MAX_COLUMNS && rows * columns <= MAX_CELLS;

export const TOO_MUCH_STORED = `It is past the limit of ${MAX_STORED_ROWS} rows or ${MAX_STORED_CELLS} cells, counting empty ones. Delete the unused rows and columns, or save the tab of cards as CSV.`;
export const TOO_MANY_TABS = `It is past the limit of ${MAX_TABS} tabs. Put the table in a file of its own.`;
export const TOO_MANY_CELLS = `It is past the limit of ${MAX_ROWS} rows, ${MAX_COLUMNS} columns or ${MAX_CELLS} cells. Put the table in a file of its own.`;
