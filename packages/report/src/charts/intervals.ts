import { grouped, type IntervalChart, isOff, percent, signed } from "@deckwright/lab";
import * as Plot from "@observablehq/plot";
import { type Html, textWidth } from "../html/markup.ts";
import { AXIS, type Drawing, draw, GRID, LETTER, label, NARROW, SLACK, toneDots } from "./draw.ts";

const UNITS = {
  points: { format: signed, tick: (x: number): string => `${x > 0 ? "+" : ""}${grouped(x, 2)}` },
  rate: { format: percent, tick: (x: number): string => `${grouped(100 * x, 1)}%` },
};
const ROW = 21;
const ROOMY_ROW = 30;
const FEW_ROWS = 8;
const MARGIN_BOTTOM = 42;

export function intervalChart({ rows, title, axis, unit, centre, band = 0, reach }: IntervalChart): Drawing {
  const { format, tick } = UNITS[unit];
  const placed = rows.map((row, y) => ({ ...row, y, text: format(row.value) }));
  const others = placed.filter(({ other }) => typeof other === "number");
  const values = rows.flatMap(({ value, low, high, other }) => [value, low, high, other].map((x) => x ?? centre));
  const domain = [
    Math.min(...values, centre - Math.max(reach[0], band)),
    Math.max(...values, centre + Math.max(reach[1], band)),
  ];
  const widest = (texts: string[]): number => LETTER * Math.max(...texts.map(textWidth));
  const fontWeight = (bold: boolean): number => (bold ? 650 : 400);

  return (width: number): Html => {
    const room = Math.min(widest(rows.map(({ name }) => name)) + 1, width === NARROW ? 112 : 200);
    const [marginLeft, marginRight] = [SLACK * room + 14, SLACK * widest(placed.map(({ text }) => text)) + 12];
    const ticks = Math.max(2, Math.floor((width - marginLeft - marginRight) / 70));
    const words = [true, false].flatMap((bold) => {
      const some = placed.filter(({ tone }) => isOff(tone) === bold);
      const common = { y: "y", fontWeight: fontWeight(bold), textAnchor: "end" } as const;
      return [
        Plot.text(some, { ...common, frameAnchor: "left", dx: -8, text: ({ name }) => label(name, room) }),
        Plot.text(some, { ...common, frameAnchor: "right", dx: marginRight - 1, text: "text" }),
      ];
    });
    return draw(title, {
      width,
      height: rows.length * (rows.length > FEW_ROWS ? ROW : ROOMY_ROW) + MARGIN_BOTTOM,
      marginTop: 0,
      marginBottom: MARGIN_BOTTOM,
      marginLeft,
      marginRight,
      x: { domain, inset: 8 },
      y: { type: "linear", domain: [rows.length - 0.5, -0.5], axis: null },
      marks: [
        Plot.rect(band > 0 ? [0] : [], { x1: () => centre - band, x2: () => centre + band, fill: "var(--band)" }),
        Plot.ruleY(placed, { y: "y", ...GRID, strokeDasharray: "1 3" }),
        Plot.gridX({ ...GRID, ticks }),
        Plot.axisX({ ...AXIS, ticks, tickFormat: tick, label: axis, labelAnchor: "center" }),
        Plot.ruleX([centre], { stroke: "var(--muted)" }),
        Plot.link(others, { x1: "other", x2: "value", y: "y", stroke: "var(--muted)", strokeDasharray: "3 3" }),
        Plot.dot(others, { x: "other", y: "y", symbol: "times", r: 4, stroke: "var(--muted)" }),
        Plot.ruleY(placed, { y: "y", x1: "low", x2: "high", stroke: ({ tone }) => `var(--${tone})`, strokeWidth: 2 }),
        toneDots(placed, { x: "value", y: "y" }),
        words,
      ],
    });
  };
}
