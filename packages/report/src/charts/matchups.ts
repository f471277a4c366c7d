import type { MatchupChart } from "@deckwright/lab";
import * as Plot from "@observablehq/plot";
import { type Html, LOOKS, textWidth } from "../html/markup.ts";
import { type Drawing, draw, LETTER, label, NARROW, SLACK } from "./draw.ts";

const MIN_CELL = 46;
const MAX_CELL = 120;
const CELL_HEIGHT = 44;
const MARGIN_TOP = 24;
/** The deepest shade, which text still reads on, and the lead that earns it. */
const DEEPEST = 0.5;
const FULL_LEAD = 0.3;

/** With many decks it is wider than asked, and scrolls. */
export function matchupChart({ names, rates }: MatchupChart): Drawing {
  const cells = rates.flatMap((row, y) =>
    row.flatMap((rate, x) => {
      const { value: winRate, tone } = rate;
      if (winRate === null) return [];
      const [low, high] = [rate.low ?? 0, rate.high ?? 1];
      const glyph = tone === "unsure" ? "" : LOOKS[tone].glyph;
      return {
        x,
        y,
        fill: winRate > 0.5 ? "var(--strong)" : "var(--weak)",
        depth: DEEPEST * Math.min(1, Math.abs(winRate - 0.5) / FULL_LEAD),
        rate: `${glyph}${Math.round(100 * winRate)}`,
        interval: `${Math.floor(100 * low)}–${Math.ceil(100 * high)}`,
      };
    }),
  );
  const decks = [...names.keys()];
  const numbered = names.map((name, deck) => `${deck + 1}. ${name}`);

  return (width: number): Html => {
    const room = Math.min(LETTER * Math.max(...numbered.map(textWidth)) + 1, width === NARROW ? 104 : 180);
    const marginLeft = SLACK * room + 12;
    const cell = Math.max(MIN_CELL, Math.min(MAX_CELL, (width - marginLeft) / names.length));
    const namesFit = numbered.every((name) => SLACK * LETTER * textWidth(name) <= cell);
    const heading = (deck: number): string => (namesFit ? label(numbered[deck], cell) : `${deck + 1}`);
    const at = { x: "x", y: "y" };
    return draw("A heat map of each deck's win rate against each other deck. The table below has the figures.", {
      width: marginLeft + cell * names.length,
      height: MARGIN_TOP + CELL_HEIGHT * names.length,
      margin: 0,
      marginTop: MARGIN_TOP,
      marginLeft,
      x: { type: "band", domain: decks, padding: 0.05 },
      y: { type: "band", domain: decks, padding: 0.06 },
      opacity: { type: "identity" },
      marks: [
        Plot.axisX({ anchor: "top", tickSize: 0, label: null, tickFormat: heading }),
        Plot.axisY({ tickSize: 0, label: null, tickFormat: (deck) => label(numbered[deck], room) }),
        Plot.cell(cells, { ...at, fill: "fill", fillOpacity: "depth", stroke: "var(--line)", rx: 4 }),
        Plot.text(cells, { ...at, text: "rate", dy: -7, fontWeight: 650, fontSize: 13.5 }),
        Plot.text(cells, { ...at, text: "interval", dy: 9, fontSize: 11 }),
      ],
    });
  };
}
