/// <reference lib="dom" />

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
