const PAPER = { light: "#ffffff", dark: "#14171d" };

/** For the document around a report. */
export const PAGE_STYLES = `
:root { color-scheme: light dark; text-size-adjust: 100%; -webkit-text-size-adjust: 100%; }
body { margin: 0; background: ${PAPER.light}; }
main { max-width: 55rem; margin: 0 auto; padding: clamp(1.5rem, 5vw, 3.5rem) 1rem 4rem; }
@media screen and (prefers-color-scheme: dark) { body { background: ${PAPER.dark}; } }
@page { margin: 14mm; }
@media print { :root { color-scheme: light; font-size: 10.5pt; } main { max-width: none; padding: 0; } }
`;

/** `&` stands for the report's class. Orange and blue stay apart under every common kind of colour blindness. */
const RULES = `
& {
  --paper: ${PAPER.light}; --ink: #1a1f29; --muted: #586172; --line: #dcdfe6; --panel: #f5f6f9; --band: #e4f1ea;
  --strong: #bc4200; --weak: #1660c4; --fair: #2a6f55; --unsure: #586172; --unmodelled: #7d4fae;
  --bar: #8e9db8; --warn: #fff5da; --warn-line: #c48a00;
  container: report / inline-size; color: var(--ink); background: var(--paper); overflow-wrap: anywhere;
  font: 1rem/1.55 -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Helvetica, Arial, sans-serif;
  print-color-adjust: exact; -webkit-print-color-adjust: exact;
}
@media screen and (prefers-color-scheme: dark) {
  & {
    --paper: ${PAPER.dark}; --ink: #e9ecf2; --muted: #a2abbb; --line: #333a47; --panel: #1d222b; --band: #1b3029;
    --strong: #ff9757; --weak: #6fb0ff; --fair: #72c7a3; --unsure: #a2abbb; --unmodelled: #c5a1f0;
    --bar: #64769a; --warn: #312910; --warn-line: #e0ac2e;
  }
}
& * { box-sizing: border-box; }
& :is(h1, h2, p, ul, dl, dd, pre) { margin: 0; padding: 0; }
& h1 { margin: .3em 0; font-size: clamp(1.7rem, 5.5cqi, 2.7rem); line-height: 1.12; letter-spacing: -.02em; text-wrap: balance; }
& h2 { font-size: 1.3rem; line-height: 1.25; letter-spacing: -.01em; }
& b { unicode-bidi: isolate; }
& :is(.masthead, .intro) p, & .note { color: var(--muted); }
& .masthead .kicker { color: var(--strong); font-size: .8rem; font-weight: 700; letter-spacing: .09em; text-transform: uppercase; }
& section { min-width: 0; margin-top: 2.5rem; padding-top: 1.5rem; border-top: 1px solid var(--line); }
& section > * + * { margin-top: 1rem; }
& .intro p { margin-top: .35rem; max-width: 46rem; }
& .note { font-size: .875rem; }
& .tiles { display: grid; grid-template-columns: 1fr 1fr; gap: .6rem; margin-top: 1.5rem; list-style: none; }
& .tiles li { padding: .75rem 1rem; border-radius: .6rem; background: var(--panel); font-size: .9rem; }
& .tiles li:last-child:nth-child(odd) { grid-column: span 2; }
& .figure { display: block; font-size: clamp(1.1rem, 5cqi, 1.8rem); font-weight: 700; line-height: 1.2; }
& .findings { margin-top: 1.5rem; padding-left: 1.1rem; }
& .findings li + li { margin-top: .55rem; }
& .findings ::marker { color: var(--muted); }
& .warning { margin-top: 1rem; padding: .7rem 1rem; border-left: 4px solid var(--warn-line); background: var(--warn); }
& .amount { white-space: nowrap; }
& .whole { display: inline-block; }
& .badge { white-space: nowrap; font-weight: 600; }
& .strong { color: var(--strong); }
& .weak { color: var(--weak); }
& .fair { color: var(--fair); }
& .unsure { color: var(--unsure); }
& .unmodelled { color: var(--unmodelled); }
& .legend { display: flex; flex-wrap: wrap; gap: .15rem 1.1rem; color: var(--muted); font-size: .85rem; list-style: none; }
& .key { display: inline-block; width: 1.4em; vertical-align: middle; }
& .key.band { height: .9em; border: 1px solid var(--line); background: var(--band); }
& .key.dashes { border-top: 2px dashed var(--ink); }
& svg { display: block; width: 100%; max-width: 27rem; height: auto; overflow: visible; font-variant-numeric: tabular-nums; }
& .wide { display: none; }
& .wide svg { max-width: none; }
& .scroll { overflow: auto; }
& .map svg { width: auto; max-width: none; }
& :focus-visible { outline: 2px solid var(--weak); outline-offset: -2px; }
& .grid { border: 1px solid var(--line); border-radius: .6rem; }
& .long { max-height: 80vh; }
& table { width: 100%; border-spacing: 0; font-size: .85rem; line-height: 1.3; font-variant-numeric: tabular-nums; }
& :is(th, td) { padding: .45rem .5rem; background: var(--paper); text-align: left; overflow-wrap: normal; }
& tbody tr > * { border-top: 1px solid var(--line); }
& tbody tr:hover > * { background: var(--panel); }
& tbody th { min-width: 7.5rem; max-width: 14rem; font-weight: 600; overflow-wrap: anywhere; }
& tr > :first-child { position: sticky; left: 0; }
& td:not(.n) { min-width: 5rem; overflow-wrap: anywhere; }
& .n { text-align: right; }
& td.n + td:not(.n), & th.n + th:not(.n) button { padding-left: 1rem; }
& td.n { white-space: nowrap; }
& small { display: block; color: var(--muted); font-size: .75rem; font-weight: 400; }
& thead th { position: sticky; top: 0; z-index: 1; padding: 0; background: var(--panel); vertical-align: bottom; }
& thead th:first-child { z-index: 2; }
& th button { width: 100%; min-height: 2.5rem; padding: .45rem .5rem; border: 0; background: none; color: var(--muted); font: inherit; text-align: inherit; cursor: pointer; }
& th button:hover, & [aria-sort] button { color: var(--ink); text-decoration: underline; text-underline-offset: .2em; }
& [aria-sort=ascending] button::after { content: "\\a0↑" / ""; }
& [aria-sort=descending] button::after { content: "\\a0↓" / ""; }
& summary { padding: .4rem 0; color: var(--muted); font-size: .875rem; cursor: pointer; }
& .facts { margin-top: 1.25rem; }
& dl { font-size: .9rem; }
& dt { font-weight: 600; }
& dd { margin-bottom: .6rem; color: var(--muted); }
& pre { padding: .9rem 1rem; border-radius: .6rem; background: var(--panel); white-space: pre-wrap; user-select: all; }
& code { font: .85rem/1.5 ui-monospace, Menlo, Consolas, "Liberation Mono", monospace; }
@container report (min-width: 41rem) {
  & .narrow { display: none; }
  & .wide { display: block; }
  & .tiles { grid-template-columns: none; grid-auto-flow: column; grid-auto-columns: 1fr; }
  & .tiles li:last-child:nth-child(odd) { grid-column: auto; }
  & .pair { display: grid; grid-template-columns: 1fr 1fr; gap: 0 2.5rem; }
  & dl { display: grid; grid-template-columns: 9.5rem 1fr; column-gap: 1rem; }
}
@media print {
  & section { margin-top: 1.25rem; padding-top: 1rem; }
  & section:not(:has(.grid)), & .pair, & tr, & [role=img], & .warning { break-inside: avoid; }
  & :is(.intro, .legend) { break-inside: avoid; break-after: avoid; }
  & svg { max-height: 215mm; }
  & .map svg { max-width: 100%; }
  & .scroll { max-height: none; overflow: visible; border: 0; }
  & table { font-size: 7.5pt; }
  & :is(th, td), & tr > :first-child, & thead th { position: static; }
  & tbody tr > *, & thead th { padding: 2px 4px; }
  & th button { display: contents; }
  & tbody th, & td:not(.n) { min-width: 3.5rem; }
  & small { display: inline; font-size: inherit; }
  & small::before { content: "("; }
  & small::after { content: ")"; }
  & details:not([open]), & .on-screen { display: none; }
}
`;

/** Every rule is under the class `deckwright-report`, so that a report's body can stand in another page. */
export const REPORT_STYLES = RULES.replaceAll("&", ".deckwright-report");
