import { type CostChart, grouped, isOff, type Tone } from "@deckwright/lab";
import * as Plot from "@observablehq/plot";
import { type Html, textWidth } from "../html/markup.ts";
import { AXIS, type Drawing, draw, GRID, LETTER, label, NARROW, toneDots } from "./draw.ts";

interface Point {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly tone: Tone;
}

const HEIGHT = 320;
const MARGINS = { marginTop: 30, marginBottom: 42, marginLeft: 36, marginRight: 6 };
const MAX_NAMED = 8;
const NAME_PIXELS = 110;
const LINE_PIXELS = 15;
/** With more cards than this, dots are small and unnamed. */
const CROWD = 200;
/** Steps of this size fill a column evenly, with no call for chance. */
const GOLDEN = 0.618034;

/** The worst cards whose names would not run into each other. `across` and `down` are pixels per unit. */
function named(points: readonly Point[], across: number, down: number): Point[] {
  const chosen: Point[] = [];
  for (const point of points.filter(({ tone }) => isOff(tone)).sort((a, b) => Math.abs(b.y) - Math.abs(a.y))) {
    const isClear = (other: Point): boolean =>
      Math.abs(other.y - point.y) * down > LINE_PIXELS ||
      Math.abs(other.x - point.x) * across > LETTER * (textWidth(other.name) + textWidth(point.name)) + LINE_PIXELS;
    if (chosen.length < MAX_NAMED && chosen.every(isClear)) chosen.push(point);
  }
  return chosen;
}

export function costChart({ cards, band, means }: CostChart): Drawing {
  const points = cards.map(({ name, cost, effect, tone }, i): Point => {
    const nudge = 0.5 * (((i * GOLDEN) % 1) - 0.5);
    return { name: label(name, NAME_PIXELS), x: cost + nudge, y: effect, tone };
  });
  const [left, right] = [means[0].cost - 0.5, means[means.length - 1].cost + 0.5];
  const effects = cards.map(({ effect }) => effect);
  const [bottom, top] = [Math.min(...effects, -band, -1), Math.max(...effects, band, 1)];

  return (width: number): Html => {
    const across = (width - MARGINS.marginLeft - MARGINS.marginRight) / (right - left);
    const names = named(
      cards.length > CROWD ? [] : points,
      across,
      (HEIGHT - MARGINS.marginTop - MARGINS.marginBottom) / (top - bottom),
    );
    const onLeft = ({ x }: Point): boolean => (right - x) * across < NAME_PIXELS + LINE_PIXELS;
    const text = { x: "x", y: "y", text: "name", fill: "currentColor", stroke: "var(--paper)" };
    // No more ticks than whole costs, so that none falls between two.
    const ticks = Math.min(right - left, width === NARROW ? 8 : 16);
    return draw("Each card's effect against its cost. The table of cards has the figures.", {
      width,
      height: HEIGHT,
      ...MARGINS,
      x: { domain: [left, right] },
      y: { domain: [bottom, top], inset: 10 },
      marks: [
        Plot.rect([0], { y1: () => -band, y2: () => band, fill: "var(--band)" }),
        Plot.gridY({ ...GRID, ticks: 6 }),
        Plot.axisY({ ...AXIS, ticks: 6, tickFormat: (y) => grouped(y, 1), label: "Effect, in points" }),
        Plot.axisX({ ...AXIS, ticks, tickFormat: "d", label: "Cost", labelAnchor: "center" }),
        Plot.ruleY([0], { stroke: "var(--muted)" }),
        toneDots(points, { x: "x", y: "y", ...(cards.length > CROWD && { r: 2, strokeWidth: 0.8 }) }),
        Plot.line(means, { x: "cost", y: "effect", strokeWidth: 1.5, strokeDasharray: "5 4" }),
        Plot.text(names.filter(onLeft), { ...text, textAnchor: "end", dx: -9 }),
        Plot.text(
          names.filter((point) => !onLeft(point)),
          { ...text, textAnchor: "start", dx: 9 },
        ),
      ],
    });
  };
}
