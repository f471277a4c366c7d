// A table of findings, fitted to the width of a terminal.
import type { Cell, Column, Table, Tone } from "@deckwright/lab";
import stringWidth from "string-width";
import { type Align, alignColumns, clip, GAP, withHyphens } from "./layout.ts";
import type { Page } from "./page.ts";

/** Names are cut to the first of these at which the table fits. */
const NAME_WIDTHS = [24, 14];
const DETAIL_WIDTH = 14;
const HEADING_WIDTH = 18;
const MIN_BAR_CELLS = 2;
const MAX_BAR_CELLS = 12;

/** Red and blue stay apart for most people who lack full colour vision. */
const TINTS = {
  strong: "red",
  weak: "blue",
  fair: "green",
  unsure: "dim",
  unmodelled: "yellow",
} as const satisfies Record<Tone, string>;

/** What is left and right of the axis, in half cells. `share` runs from -1 to 1. */
function bar(share: number, cells: number): [string, string] {
  const halves = Math.round(Math.abs(share) * cells * 2);
  const whole = "█".repeat(halves >> 1);
  const odd = halves % 2 === 1;
  return share < 0 ? [((odd ? "▐" : "") + whole).padStart(cells), ""] : [" ".repeat(cells), whole + (odd ? "▌" : "")];
}

/** A column as it is printed, with its heading first. */
interface Strip {
  readonly lines: readonly string[];
  readonly align: Align;
  /** Where the table is too wide, those of the lowest rank are left out first. */
  readonly rank: number;
}

const Rank = { detail: 0, minor: 1, needed: 2 } as const;

function stripsOf({ columns, rows }: Table, nameWidth: number, { colours }: Page): Strip[] {
  const shown = ({ text, brief = text, tone }: Cell, { numeric }: Column): string => {
    const line = numeric ? withHyphens(brief) : clip(brief, nameWidth);
    return tone === undefined ? line : colours[TINTS[tone]](line);
  };
  return columns.flatMap((column, i): Strip[] => {
    const { heading, brief = heading, detailHeading, numeric, minor } = column;
    const lines = [clip(brief, HEADING_WIDTH), ...rows.map((row) => shown(row[i], column))];
    const strip: Strip = { lines, align: numeric ? "right" : "left", rank: minor ? Rank.minor : Rank.needed };
    if (detailHeading === undefined) return [strip];
    const details = [detailHeading, ...rows.map((row) => clip(row[i].detail ?? "", DETAIL_WIDTH))];
    return [strip, { lines: details, align: "left", rank: Rank.detail }];
  });
}

function aligned(strips: readonly Strip[]): string[] {
  const rows = strips[0].lines.map((_, row) => strips.map(({ lines }) => lines[row]));
  return alignColumns(
    rows,
    strips.map(({ align }) => align),
  );
}

/** The fullest table that fits, in lines of one width. If none does, it is cut into blocks that each repeat the names. */
function fitted(table: Table, page: Page): string[][] {
  const fits = (strips: readonly Strip[]): boolean => stringWidth(aligned(strips)[0]) <= page.width;
  const byNameWidth = NAME_WIDTHS.map((width) => stripsOf(table, width, page));
  const choices = Object.values(Rank).flatMap((least) =>
    byNameWidth.map((all) => all.filter(({ rank }) => rank >= least)),
  );
  const whole = choices.find(fits);
  if (whole !== undefined) return [aligned(whole)];
  const [names, ...rest] = byNameWidth[0].filter(({ rank }) => rank === Rank.needed);
  const blocks = [[names]];
  for (const strip of rest) {
    const last = blocks[blocks.length - 1];
    if (fits([...last, strip])) last.push(strip);
    else blocks.push([names, strip]);
  }
  return blocks.map(aligned);
}

/** With its bars, if there is room. */
export function tableLines(table: Table, page: Page): string[] {
  const { colours, width } = page;
  return fitted(table, page).flatMap(([heading, ...lines], block) => {
    const cells = Math.min(MAX_BAR_CELLS, Math.floor((width - stringWidth(heading) - GAP.length - 1) / 2));
    const rows = lines.map((line, i) => {
      const mark = table.bars?.[i];
      if (!mark || cells < MIN_BAR_CELLS) return line.trimEnd();
      const [left, right] = bar(mark.share, cells).map(colours[TINTS[mark.tone]]);
      return `${line}${GAP}${left}│${right}`;
    });
    return [...(block > 0 ? [""] : []), colours.bold(heading.trimEnd()), ...rows];
  });
}
