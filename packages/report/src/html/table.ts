/// <reference lib="dom" />
import type { Cell, Column, Table } from "@deckwright/lab";
import { badge, type Content, type Html, html } from "./markup.ts";

/** A longer table scrolls in a box of its own, except on paper. */
const LONG = 60;

/** A box that scrolls, so that the page need not, and that a keyboard can reach. */
export function scroller(title: string, kind: string, content: Content): Html {
  return html`<div class="scroll ${kind}" role="group" aria-label="${title}" tabindex="0">${content}</div>`;
}

function cellContent({ text, detail, tone }: Cell): Content {
  const small = detail !== undefined && detail !== text && html` <small>${detail}</small>`;
  return [tone === undefined ? text : badge(tone, text), small];
}

/** `sortTable` sorts it. */
export function tableHtml({ title, columns, rows }: Table): Html {
  const align = ({ numeric }: Column): Content => numeric && html` class="n"`;
  const heading = (column: Column): Html =>
    html`<th scope="col"${align(column)}${column.sorted && html` aria-sort="descending"`}><button type="button"
      data-first="${column.numeric ? "descending" : "ascending"}">${column.heading}</button></th>`;
  const cellHtml = (cell: Cell, i: number): Html => {
    const rest = html`${align(columns[i])}${cell.key !== undefined && html` data-key="${cell.key}"`}>${cellContent(cell)}`;
    return i === 0 ? html`<th scope="row"${rest}</th>` : html`<td${rest}</td>`;
  };
  const body = rows.map((row) => html`<tr>${row.map(cellHtml)}</tr>\n`);
  return scroller(
    title,
    rows.length > LONG ? "grid long" : "grid",
    html`<table><thead><tr>${columns.map(heading)}</tr></thead><tbody>${body}</tbody></table>`,
  );
}

/**
 * Handles a click anywhere in a report: on a column's heading, it sorts the table. Headings are buttons, so keys
 * click them too. A report holds this function's own source, so it may use nothing from outside itself.
 */
export function sortTable({ target }: { readonly target: unknown }): void {
  const heading = target instanceof Element ? target.closest("button[data-first]")?.closest("th") : null;
  const table = heading?.closest("table");
  if (!heading || !table) return;
  const was = heading.getAttribute("aria-sort");
  const ascends = was === null ? heading.querySelector("button")?.dataset.first === "ascending" : was !== "ascending";
  for (const other of Array.from(table.rows[0].cells)) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascends ? "ascending" : "descending");

  const { compare } = new Intl.Collator("en", { numeric: true });
  const body = table.tBodies[0];
  const rows = Array.from(body.rows, (row) => {
    const { dataset, textContent } = row.cells[heading.cellIndex];
    return { row, key: dataset.key, text: textContent ?? "" };
  });
  rows.sort((a, b) => {
    // What is unknown comes last, either way.
    if (a.key === "" || b.key === "") return Number(a.key === "") - Number(b.key === "");
    return (ascends ? 1 : -1) * (a.key === undefined ? compare(a.text, b.text) : Number(a.key) - Number(b.key));
  });
  // Emptying it first is far quicker than moving rows one by one.
  body.replaceChildren();
  for (const { row } of rows) body.append(row);
}
