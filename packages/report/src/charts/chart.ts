// A chart of any kind, with its legend.
import { type Chart, type Tone, VERDICTS } from "@deckwright/lab";
import { badge, type Content, type Html, html } from "../html/markup.ts";
import { scroller } from "../html/table.ts";
import { costChart } from "./cost.ts";
import { type Drawing, NARROW, WIDE } from "./draw.ts";
import { intervalChart } from "./intervals.ts";
import { lengthChart } from "./lengths.ts";
import { matchupChart } from "./matchups.ts";

/** In the heat map. */
const DECKS_THAT_FIT = { narrow: 5, wide: 12 };

interface Keys {
  readonly words?: Partial<Record<Tone, string>>;
  readonly band?: number;
  /** What the crosses, and the dashed line, stand for. */
  readonly cross?: string;
  readonly dashes?: string;
}

/** Explains only the shapes that `marks` have. */
function legend(marks: readonly { readonly tone: Tone }[], { words = {}, band, cross, dashes }: Keys): Html {
  const items = [
    ...VERDICTS.filter((tone) => marks.some((mark) => mark.tone === tone)).map((tone) => badge(tone, words[tone])),
    cross && html`<span aria-hidden="true">✕</span> ${cross}`,
    dashes && html`<span class="key dashes"></span> ${dashes}`,
    band !== undefined && html`<span class="key band"></span> fair band, ±${band}`,
  ];
  return html`<ul class="legend">${items.map((item) => item && html`<li>${item}</li>`)}</ul>`;
}

function responsive(drawing: Drawing): Html {
  return html`<div class="narrow">${drawing(NARROW)}</div><div class="wide">${drawing(WIDE)}</div>`;
}

/** In half of a page's width, only the narrow drawing is needed. */
export function chartHtml(chart: Chart, isHalf: boolean): Content {
  switch (chart.kind) {
    case "intervals": {
      const drawing = intervalChart(chart);
      return [legend(chart.rows, { ...chart, cross: chart.other }), isHalf ? drawing(NARROW) : responsive(drawing)];
    }
    case "cost":
      return [legend(chart.cards, { band: chart.band, dashes: "mean at each cost" }), responsive(costChart(chart))];
    case "matchups":
      return [
        legend([{ tone: "strong" }, { tone: "weak" }], chart),
        scroller("Matchup heat map", "map", responsive(matchupChart(chart))),
        chart.names.length > DECKS_THAT_FIT.narrow &&
          html`<p class="note on-screen${chart.names.length <= DECKS_THAT_FIT.wide && " narrow"}">The map may scroll sideways.</p>`,
      ];
    case "lengths":
      return lengthChart(chart);
  }
}
