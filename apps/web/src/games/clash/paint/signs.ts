// What abilities have done to a unit. Each sign has a shape of its own, so that none rests on colour.
import type { StatusView } from "@deckwright/engine";
import { GOLD, INK, WHITE } from "../../../art/pen.ts";
import type { Spot } from "../field.ts";
import { VERB_COLOURS } from "./areas.ts";
import { above, around, type Brush, disc, outline, TURN, trace } from "./brush.ts";

export const SHIELD_COLOUR = "#e9f1fb";
const BEAM_COLOURS = ["#ffe08a", "#ffa030", "#ff3b2b"];
const BADGE = 0.36;

/** A figure as it is drawn in this frame. */
export interface Figure {
  readonly middle: Spot;
  readonly size: number;
  /** The angle towards its target. */
  readonly heading: number;
}

function paintStreaks({ context }: Brush, { middle, size, heading }: Figure, colour: string): void {
  for (const side of [-1, 0, 1]) {
    const start = around(around(middle, heading + TURN / 4, side * size * 0.22), heading, -size * 0.35);
    trace(context, [start, around(start, heading, side === 0 ? -1.4 : -0.95)]);
    outline(context, INK, 0.24);
    outline(context, colour, 0.14);
  }
}

/** Goes under the figure. */
export function paintTrail(brush: Brush, figure: Figure, { charging, leaping, dashTicks }: StatusView): void {
  const { context } = brush;
  if (charging || leaping) paintStreaks(brush, figure, charging ? GOLD : WHITE);
  if (!charging && dashTicks === 0) return;
  // An arrowhead, for the way that it is about to strike.
  const tip = around(figure.middle, figure.heading, figure.size * 0.5 + 0.55);
  trace(context, [around(tip, figure.heading + 2.4, 0.55), tip, around(tip, figure.heading - 2.4, 0.55)]);
  outline(context, INK, 0.3);
  outline(context, charging ? GOLD : WHITE, 0.18);
}

function paintSnowflake({ context }: Brush, spot: Spot): void {
  disc(context, spot, BADGE, VERB_COLOURS.slow);
  outline(context, INK, 0.06);
  for (let arm = 0; arm < 3; arm++) {
    const angle = TURN / 4 + (arm * TURN) / 6;
    trace(context, [around(spot, angle, -0.27), around(spot, angle, 0.27)]);
    outline(context, WHITE, 0.08);
  }
}

function paintChevrons({ context }: Brush, spot: Spot): void {
  disc(context, spot, BADGE, VERB_COLOURS.haste);
  outline(context, INK, 0.06);
  for (const height of [0.22, 0]) {
    const tip = above(spot, height);
    trace(context, [around(tip, 0.8, 0.27), tip, around(tip, TURN / 2 - 0.8, 0.27)]);
    outline(context, WHITE, 0.09);
  }
}

/** Goes over the figure: a bubble for a shield, a broken ring for stealth, and badges for its pace. */
export function paintSigns(brush: Brush, { middle, size }: Figure, { shield, hidden, slow, haste }: StatusView): void {
  const { context } = brush;
  if (hidden) {
    disc(context, middle, size * 0.46, "#1b123022");
    context.setLineDash([0.2, 0.2]);
    outline(context, INK, 0.09);
    context.setLineDash([]);
  } else if (shield > 0) {
    disc(context, middle, size * 0.5, `${SHIELD_COLOUR}38`);
    outline(context, SHIELD_COLOUR, 0.1);
  }
  if (slow > 0) paintSnowflake(brush, around(middle, TURN * 0.42, size * 0.48));
  if (haste > 0) paintChevrons(brush, around(middle, TURN * 0.08, size * 0.48));
}

/** It grows wider and redder with each step of the ramp. */
export function paintBeam({ context, isCalm }: Brush, from: Spot, to: Spot, ramp: number, tick: number): void {
  const step = Math.min(ramp, BEAM_COLOURS.length - 1);
  const width = (0.14 + 0.15 * step) * (isCalm ? 1 : 1 + 0.12 * Math.sin(tick * 2));
  trace(context, [from, to]);
  outline(context, BEAM_COLOURS[step], width);
  outline(context, WHITE, width * 0.35);
  disc(context, to, width + 0.1, BEAM_COLOURS[step]);
  disc(context, to, width * 0.6, WHITE);
}
