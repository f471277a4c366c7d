import { printable } from "@deckwright/engine";
import { type Tone, VERDICTS } from "@deckwright/lab";
import * as Plot from "@observablehq/plot";
import { createDocument } from "#document";
import { clipped, type Html, html, LOOKS } from "../html/markup.ts";

/** An SVG's text shrinks with it, so a chart is drawn for a phone and for a page, and the stylesheet shows one. */
export const NARROW = 350;
export const WIDE = 760;
/** The pixels that an ordinary letter of a label takes. */
export const LETTER = 6.9;

/** Bold letters and wide fonts need this much more, or a label runs off the edge. */
export const SLACK = 1.12;
export const GRID = { stroke: "var(--line)", strokeOpacity: 1 } as const;
export const AXIS = { tickSize: 0, tickPadding: 7, fill: "var(--muted)", labelArrow: "none" } as const;

export type Drawing = (width: number) => Html;

/** A user's text as a label of at most so many pixels. */
export function label(text: string, pixels: number): string {
  return clipped(printable(text), pixels / LETTER);
}

/** Users' text may go only into text marks, which the DOM escapes. `title` is what a screen reader says. */
export function draw(title: string, options: Plot.PlotOptions): Html {
  const svg = Plot.plot({ ...options, document: createDocument(), className: "plot" });
  // The stylesheet does the styling, as the page's policy allows no other; and the drawing is read as one image.
  svg.querySelector("style")?.remove();
  for (const group of svg.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("font-size", "12.5");
  svg.removeAttribute("font-family");
  // Only inside tags, where the digits are coordinates.
  const markup = String(svg.outerHTML).replace(/<[^>]*>/g, (tag) => tag.replace(/(\.\d\d)\d+/g, "$1"));
  return html`<div role="img" aria-label="${title}">${{ markup }}</div>`;
}

/** A mark for each tone, in its shape and colour, with the gravest on top. */
export function toneDots<T extends { readonly tone: Tone }>(rows: readonly T[], options: Plot.DotOptions): Plot.Dot[] {
  return VERDICTS.toReversed().map((tone) => {
    const { symbol, rotate, hollow } = LOOKS[tone];
    const colour = `var(--${tone})`;
    return Plot.dot(
      rows.filter((row) => row.tone === tone),
      { r: 3.8, symbol, rotate, stroke: colour, fill: hollow ? "var(--paper)" : colour, ...options },
    );
  });
}
