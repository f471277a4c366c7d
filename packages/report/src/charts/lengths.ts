import { capitalised, grouped, type Histogram, type LengthChart } from "@deckwright/lab";
import * as Plot from "@observablehq/plot";
import type { Html } from "../html/markup.ts";
import { AXIS, draw, GRID, NARROW } from "./draw.ts";

function barsOf({ from, width, games }: Histogram, unit: LengthChart["unit"]): { x1: number; x2: number; y: number }[] {
  const total = games.reduce((sum, count) => sum + count, 0);
  // Lengths are whole, so a bar that holds one length is centred on it.
  const edge = (bar: number): number => (from + bar * width - 0.5) * unit.size;
  return games.map((count, bar) => ({ x1: edge(bar), x2: edge(bar + 1), y: (100 * count) / total }));
}

export function lengthChart({ histogram, mean, unit, beside }: LengthChart): Html {
  const bars = barsOf(histogram, unit);
  const all = [...bars, ...barsOf(beside, unit)];
  return draw(`A histogram of match lengths, in ${unit.name}.`, {
    x: { domain: [Math.min(...all.map(({ x1 }) => x1)), Math.max(...all.map(({ x2 }) => x2))] },
    y: { domain: [0, Math.max(...all.map(({ y }) => y))] },
    width: NARROW,
    height: 190,
    marginTop: 28,
    marginBottom: 42,
    marginLeft: 42,
    marginRight: 16,
    marks: [
      Plot.gridY({ ...GRID, ticks: 4 }),
      Plot.axisY({ ...AXIS, ticks: 4, tickFormat: (y) => `${y}%`, label: "Share of matches" }),
      Plot.axisX({
        ...AXIS,
        ticks: 5,
        tickFormat: (x) => grouped(x, 1),
        label: capitalised(unit.name),
        labelAnchor: "center",
      }),
      Plot.rectY(bars, { x1: "x1", x2: "x2", y: "y", fill: "var(--bar)", insetLeft: 0.5, insetRight: 0.5 }),
      Plot.ruleY([0], { stroke: "var(--muted)" }),
      Plot.ruleX([mean * unit.size], { strokeWidth: 1.5, strokeDasharray: "5 4" }),
    ],
  });
}
