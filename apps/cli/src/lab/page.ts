import { printable } from "@deckwright/engine";
import { type Align, alignColumns, wrap } from "@deckwright/report/text";
import picocolors from "picocolors";
import type { Colours } from "../play/colours.ts";
import { wantsColour } from "../terminal.ts";

const PAGE_WIDTH = 100;
const MIN_WIDTH = 80;

/** Where text is shown. */
export interface Page {
  readonly colours: Colours;
  readonly width: number;
}

/** Off a terminal the width is fixed, so that the same run prints the same text. */
export function pageOf(stream: NodeJS.WriteStream): Page {
  const width = Math.max(MIN_WIDTH, Math.min(PAGE_WIDTH, stream.columns || PAGE_WIDTH));
  return { colours: picocolors.createColors(wantsColour(stream)), width };
}

/** Printable and wrapped. A figure stays on one line with its margin. */
export function paragraph(text: string, { width }: Page): string[] {
  return wrap(printable(text).split(/(?<!±) (?!±)/), width);
}

/** One of a list, with its later lines set in. */
export function item(text: string, page: Page): string[] {
  return paragraph(text, { ...page, width: page.width - 4 }).map((line, i) => (i === 0 ? "  " : "    ") + line);
}

/** The first row is the heading. */
export function table(rows: readonly (readonly string[])[], aligns: readonly Align[], { colours }: Page): string[] {
  const [heading, ...lines] = alignColumns(rows, aligns).map((line) => line.trimEnd());
  return [colours.bold(heading), ...lines];
}

export function joinSections(sections: readonly (readonly string[])[]): string {
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
