import type { Verdict } from "@deckwright/lab";
import { type Format, UNKNOWN } from "./format.ts";
import { type Content, type Html, html } from "./html.ts";
import { badge, TONES } from "./tones.ts";

export interface Column<T> {
  readonly heading: string;
  readonly cell: (row: T) => Content;
  /** What it sorts by. Without one, it sorts by its text. */
  readonly key?: (row: T) => number | null;
  /** Aligned to the right, with the largest first. */
  readonly numeric?: true;
  /** The rows come in descending order of this column. */
  readonly sorted?: true;
}

/** A longer table scrolls in a box of its own, except on paper. */
const LONG = 60;

export function numberColumn<T>(heading: string, key: (row: T) => number | null, format: Format): Column<T> {
  return { heading, key, cell: (row) => format(key(row)), numeric: true };
}

export function verdictColumn<T>(heading: string, verdictOf: (row: T) => Verdict | null): Column<T> {
  const given = <R>(row: T, show: (verdict: Verdict) => R): R | null => {
    const verdict = verdictOf(row);
    return verdict === null ? null : show(verdict);
  };
  return {
    heading,
    cell: (row) => given(row, badge) ?? UNKNOWN,
    key: (row) => given(row, (verdict) => TONES.indexOf(verdict)),
  };
}

export const CARD_COLUMN: Column<{ readonly id: string; readonly name: string }> = {
  heading: "Card",
  cell: ({ id, name }) => html`${name}${id !== name && html` <small>${id}</small>`}`,
};

/** A box that scrolls, so that the page need not, and that a keyboard can reach. */
export function scroller(title: string, kind: string, content: Content): Html {
  return html`<div class="scroll ${kind}" role="group" aria-label="${title}" tabindex="0">${content}</div>`;
}

/** The first column heads the rows. `sortTable` sorts it. */
export function table<T>(title: string, columns: readonly Column<T>[], rows: readonly T[]): Html {
  const align = ({ numeric }: Column<T>): Content => numeric && html` class="n"`;
  const heading = (column: Column<T>): Html =>
    html`<th scope="col"${align(column)}${column.sorted && html` aria-sort="descending"`}><button type="button"
      data-first="${column.numeric ? "descending" : "ascending"}">${column.heading}</button></th>`;
  const cell = (row: T, column: Column<T>, i: number): Html => {
    const rest = html`${align(column)}${column.key && html` data-key="${column.key(row)}"`}>${column.cell(row)}`;
    return i === 0 ? html`<th scope="row"${rest}</th>` : html`<td${rest}</td>`;
  };
  const body = rows.map((row) => html`<tr>${columns.map((column, i) => cell(row, column, i))}</tr>\n`);
  return scroller(
    title,
    rows.length > LONG ? "grid long" : "grid",
    html`<table><thead><tr>${columns.map(heading)}</tr></thead><tbody>${body}</tbody></table>`,
  );
}
