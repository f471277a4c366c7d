// Columns and wrapping, for any text in a terminal.
import { printable } from "@deckwright/engine";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

const LETTERS = new Intl.Segmenter();

export type Align = "left" | "right";

export const GAP = "  ";
const NO_BREAK_SPACE = "\u00a0";

/** A user's text, made printable and cut to a number of terminal columns. */
export function clip(text: string, maxWidth: number): string {
  const whole = printable(text);
  if (stringWidth(whole) <= maxWidth) return whole;
  let kept = "";
  let width = 0;
  for (const { segment } of LETTERS.segment(whole)) {
    width += stringWidth(segment);
    if (width >= maxWidth) break;
    kept += segment;
  }
  return `${kept}…`;
}

/** Lines of one width, with the columns lined up. Cells may hold colour codes and wide characters. */
export function alignColumns(rows: readonly (readonly string[])[], aligns: readonly Align[]): string[] {
  const widths = aligns.map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column]))));
  const pad = (cell: string, column: number): string => {
    const room = " ".repeat(widths[column] - stringWidth(cell));
    return aligns[column] === "left" ? cell + room : room + cell;
  };
  return rows.map((row) => row.map(pad).join(GAP));
}

/** Joins the parts with spaces, in lines no wider than `width` unless one part is. */
export function wrap(parts: readonly string[], width: number): string[] {
  return parts.length === 0 ? [] : wrapText(parts.map(unbreakable).join(" "), width);
}

export function unbreakable(text: string): string {
  return text.replaceAll(" ", NO_BREAK_SPACE);
}

/** Breaks at spaces, but for those of `unbreakable` parts. */
export function wrapText(text: string, width: number): string[] {
  return wrapAnsi(text, width).replaceAll(NO_BREAK_SPACE, " ").split("\n");
}

/** Scripts search a terminal's text, so the minus signs and dashes of figures are hyphens. */
export function withHyphens(figures: string): string {
  return figures.replace(/[−–]/g, "-");
}
