// Findings as a page of HTML.
import type { Findings, Section, Table, Term } from "@deckwright/lab";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { chartHtml } from "../charts/chart.ts";
import { badge, type Content, type Html, html, joined, prose } from "./markup.ts";
import { PAGE_STYLES, REPORT_STYLES } from "./styles.ts";
import { sortTable, tableHtml } from "./table.ts";

export interface ReportMeta {
  /** The command that gives the same report. A screen has no use for one. */
  readonly command?: string;
  /** Deckwright's version. */
  readonly release: string;
}

/** What a report says, without the document around it. */
export interface ReportBody {
  /** Plain text. */
  readonly title: string;
  /** One element, which `REPORT_STYLES` styles. All users' text in it is escaped. */
  readonly markup: string;
}

function termsHtml(terms: readonly Term[]): Html {
  return html`<dl>${terms.map(([term, meaning]) => html`<dt>${term}</dt><dd>${prose(meaning)}</dd>`)}</dl>`;
}

function titled(heading: string, lead: Content, ...content: Content[]): Html {
  return html`<section><div class="intro"><h2>${heading}</h2>${lead && html`<p>${lead}</p>`}</div>${content}</section>\n`;
}

/** On a full page. */
const COLUMNS_THAT_FIT = 10;

function hintHtml({ rows, columns }: Table): Content {
  const scrolls = html`<span${columns.length <= COLUMNS_THAT_FIT && html` class="narrow"`}> Scroll sideways for more.</span>`;
  return (
    rows.length > 0 && html` <span class="on-screen">${rows.length > 1 && "Press a heading to sort."}${scrolls}</span>`
  );
}

function sectionHtml({ heading, lead, chart, note, table, terms, commands }: Section, isHalf: boolean): Content {
  const grid = table !== undefined && table.rows.length > 0 && tableHtml(table);
  const content = [
    chart && chartHtml(chart, isHalf),
    note && html`<p class="note">${note}</p>`,
    grid && table.repeatsChart ? html`<details><summary>${table.title} as a table</summary>${grid}</details>` : grid,
    terms && termsHtml(terms),
    commands?.map(({ purpose, line }) => html`<p class="note">${prose(purpose)}</p>${commandHtml(line)}`),
  ];
  if (heading === undefined) return html`<div class="facts">${content}</div>`;
  return titled(heading, lead && [prose(lead), table && !chart && hintHtml(table)], content);
}

function summaryHtml({ totals, conclusions, coverage, partial, warnings }: Findings): Content {
  const tiles = totals.map(
    ({ value, caption, tone }) =>
      html`<li><span class="figure">${value}</span> ${tone ? badge(tone, caption) : caption}</li>`,
  );
  const items = [...coverage, ...conclusions].map((sentence) => html`<li>${prose(sentence)}</li>`);
  const box = (label: string, text: string): Html => html`<p class="warning"><strong>${label}:</strong> ${text}</p>`;
  return [
    tiles.length > 0 && html`<ul class="tiles">${tiles}</ul>`,
    items.length > 0 && html`<ul class="findings">${items}</ul>`,
    partial && box("Partial", partial),
    warnings.map((warning) => box("Warning", warning)),
  ];
}

/** Lines break between the parts, and inside one only if it is too long for a line. */
function unbroken(parts: readonly string[], separator: string): Content {
  return joined(
    parts.map((part) => html`<span class="whole">${part}</span>`),
    separator,
  );
}

function commandHtml(line: string): Html {
  return html`<pre><code>${unbroken(line.split(" "), " ")}</code></pre>`;
}

export function reportBody(findings: Findings, { command, release }: ReportMeta): ReportBody {
  const { title, headline, facts, settings, provenance } = findings;
  const sections = findings.sections.map((part) =>
    "length" in part
      ? html`<div class="pair">${part.map((half) => sectionHtml(half, true))}</div>`
      : sectionHtml(part, false),
  );
  const pins: Term[] = [["Release", `Deckwright ${release}`], ["Settings", settings], ...provenance];
  const pinned = termsHtml(pins.filter(([, value]) => value !== ""));
  const lead = "With the same files and release, this command gives the same figures on any machine.";
  const reproduce =
    command === undefined
      ? titled("About this run", null, pinned)
      : titled("Reproduce it", lead, commandHtml(command), pinned);
  const { markup } = html`<article class="deckwright-report">
    <div class="masthead"><p class="kicker">${title}</p><h1>${headline}</h1><p>${unbroken(facts, " · ")}</p></div>
    ${summaryHtml(findings)}${sections}${reproduce}</article>`;
  return { title: `${title}: ${headline}`, markup };
}

/** Not through `crypto.subtle`, which a page served over plain HTTP lacks. */
function hashSource(text: string): string {
  return `'sha256-${btoa(String.fromCharCode(...sha256(utf8ToBytes(text))))}'`;
}

/** A whole file, whose policy allows its own stylesheet and script and nothing else. The same body gives the same bytes. */
export function reportDocument(body: ReportBody): string {
  const styles = PAGE_STYLES + REPORT_STYLES;
  const script = `document.addEventListener("click", ${sortTable});`;
  const policy = [
    "default-src 'none'",
    `style-src ${hashSource(styles)}`,
    `script-src ${hashSource(script)}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${{ markup: policy.join("; ") }}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${body.title}</title>
    <style>${{ markup: styles }}</style>
    </head>
    <body>
    <main>${body}</main>
    <script>${{ markup: script }}</script>
    </body>
    </html>
  `.markup;
}
