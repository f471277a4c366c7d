// Zones, and effects that wait: what lies on the ground, under the units.
import {
  abilitiesOf,
  type ClashView,
  clamp,
  type PendingView,
  TICKS_PER_SECOND,
  TILE,
  type Verb,
  type ZoneView,
} from "@deckwright/engine";
import { GOLD, INK, WHITE } from "../../../art/pen.ts";
import { portraitUrl } from "../../../art/portrait.ts";
import { type Spot, spotOf } from "../field.ts";
import { above, around, type Brush, disc, outline, sideColour, TURN, trace } from "./brush.ts";

/** One colour for each thing that can be done, wherever it shows. */
export const VERB_COLOURS: Readonly<Record<Verb, string>> = {
  damage: "#f0452b",
  heal: "#b6ffb0",
  stun: "#ffe14d",
  slow: "#3f8cff",
  haste: "#ff5fd2",
  push: "#f2ecdf",
  pull: "#f2ecdf",
  summon: "#7b45d6",
  elixir: "#e26bff",
};

/** More would hide the arena, and slow the page. */
const MAX_WAITING = 40;

/** The part of a circle that stands for the time that is left. */
function dial({ context }: Brush, { left, top }: Spot, radius: number, share: number, colour: string): void {
  context.beginPath();
  context.arc(left, top, radius, -TURN / 4, TURN * (clamp(share, 0, 1) - 0.25));
  outline(context, INK, 0.26);
  outline(context, colour, 0.16);
}

function paintZone(brush: Brush, { card: index, seat, x, y, radius, endTick }: ZoneView, tick: number): void {
  const { context, sprites, cards, home, isCalm } = brush;
  const card = cards[index];
  const [spot, reach] = [spotOf(home, x, y), radius / TILE];
  const { effects } = abilitiesOf(card);
  const colour = VERB_COLOURS[(effects.find(({ trigger }) => trigger === "every") ?? effects[0]).verb];
  disc(context, spot, reach, `${colour}8c`);
  outline(context, colour, 0.08);
  for (let mote = 0; mote < 9; mote++) {
    const phase = ((isCalm ? 0 : tick / 30) + mote * 0.37) % 1;
    const place = around(spot, mote * 2.4, reach * (0.35 + mote * 0.06));
    disc(context, above(place, phase * 0.4), 0.2 * Math.sin(phase * Math.PI), "#ffffff80");
  }
  context.globalAlpha = 0.6;
  sprites.draw(context, portraitUrl(card), spot, 1.6);
  context.globalAlpha = 1;
  dial(
    brush,
    spot,
    reach,
    (endTick - tick) / ((card.lifetimeSeconds || 1) * TICKS_PER_SECOND),
    sideColour(seat === home),
  );
}

/** A bomb with a burning fuse, inside the edge of what it will reach. */
function paintWaiting(
  brush: Brush,
  { card, effect, verb, seat, x, y, radius, dueTick }: PendingView,
  tick: number,
): void {
  const { context, cards, home } = brush;
  const { afterSeconds } = abilitiesOf(cards[card]).effects[effect];
  if (afterSeconds === 0) return;
  const spot = spotOf(home, x, y);
  disc(context, spot, radius / TILE, `${VERB_COLOURS[verb]}22`);
  context.setLineDash([0.35, 0.25]);
  outline(context, sideColour(seat === home), 0.1);
  context.setLineDash([]);
  disc(context, spot, 0.42, verb === "damage" ? INK : VERB_COLOURS[verb]);
  disc(context, around(spot, -2.3, 0.2), 0.09, WHITE);
  trace(context, [around(spot, -1, 0.4), around(spot, -1, 0.6)]);
  outline(context, GOLD, 0.14);
  dial(brush, spot, 0.75, (dueTick - tick) / (afterSeconds * TICKS_PER_SECOND), sideColour(seat === home));
}

export function paintAreas(brush: Brush, { sides }: ClashView, tick: number): void {
  for (const { zones } of sides) for (const zone of zones) paintZone(brush, zone, tick);
  for (const { pending } of sides) {
    // Backwards, so that of a card's several effects at one place, its first is on top.
    const waiting = pending.filter(({ unitId }) => unitId === null).slice(0, MAX_WAITING);
    for (const each of waiting.reverse()) paintWaiting(brush, each, tick);
  }
}
