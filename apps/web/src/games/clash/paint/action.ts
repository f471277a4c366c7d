import { type ClashCard, clamp, pierceOf, type ShotView, TICKS_PER_SECOND, TILE } from "@deckwright/engine";
import { INK, WHITE } from "../../../art/pen.ts";
import { paletteOf, portraitUrl } from "../../../art/portrait.ts";
import { type Spot, spotOf } from "../field.ts";
import type { Flash } from "../flashes.ts";
import { VERB_COLOURS } from "./areas.ts";
import { above, around, type Brush, disc, outline, sideColour, TURN, trace } from "./brush.ts";

const SPELL_SIZE = 2.2;

/** A bar as wide as what it hits, across its path. */
function paintFront(
  { context }: Brush,
  card: ClashCard,
  spot: Spot,
  angle: number,
  thickness: number,
  colour: string,
): void {
  const reach = Math.max(0.2, (card.splash ?? 0) - thickness / 2);
  trace(context, [around(spot, angle + TURN / 4, reach), around(spot, angle - TURN / 4, reach)]);
  context.lineCap = "round";
  outline(context, colour, thickness + 0.2);
  outline(context, paletteOf(card).main, thickness);
  outline(context, paletteOf(card).light, thickness / 4);
  context.lineCap = "butt";
}

/** Shots have no ids to match between views, so each is flown on from where it was seen, `ahead` ticks ago. */
export function paintShot(brush: Brush, shot: ShotView, tick: number, ahead: number): void {
  const { context, sprites, cards, home } = brush;
  const card = cards[shot.card];
  const pace = (card.projectileSpeed ?? 0) / TICKS_PER_SECOND;
  if (pace === 0) return;
  const from = spotOf(home, shot.x, shot.y);
  const to = spotOf(home, shot.toX, shot.toY);
  const angle = Math.atan2(to.top - from.top, to.left - from.left);
  const way = Math.hypot(to.left - from.left, to.top - from.top);
  const gone = Math.min(way, pace * ahead);
  const ground = around(from, angle, gone);
  const colour = sideColour(shot.seat === home);
  if (pierceOf(card) > 0) {
    paintFront(brush, card, ground, angle, shot.isSpell ? 0.7 : 0.2, colour);
    if (shot.isSpell) sprites.draw(context, portraitUrl(card), ground, 1.5);
    return;
  }
  if (shot.isSpell) {
    const flown = Math.max(0.01, (tick - shot.firedTick) * pace);
    const share = clamp(flown / (flown + way - gone), 0, 1);
    disc(context, to, card.splash ?? 0, `${colour}30`);
    outline(context, colour, 0.1);
    disc(context, ground, 0.55, "#0004");
    sprites.draw(context, portraitUrl(card), above(ground, Math.sin(share * Math.PI) * 3), SPELL_SIZE);
    return;
  }
  const head = above(ground, 0.7);
  const tail = around(head, angle, -0.9);
  context.beginPath();
  context.moveTo(tail.left, tail.top);
  context.lineTo(head.left, head.top);
  outline(context, `${colour}b0`, 0.16);
  disc(context, head, card.splash ? 0.27 : 0.18, paletteOf(card).light);
  outline(context, INK, 0.06);
}

function burst({ context, isCalm }: Brush, spot: Spot, reach: number, size: number, colour: string): void {
  if (isCalm) return;
  for (let bit = 0; bit < 7; bit++) {
    disc(context, around(spot, (bit * TURN) / 7 + spot.left, reach * (bit % 2 ? 1 : 0.75)), size, colour);
  }
}

function paintBolt({ context }: Brush, from: Spot, to: Spot): void {
  const angle = Math.atan2(to.top - from.top, to.left - from.left);
  const way = Math.hypot(to.left - from.left, to.top - from.top);
  const bends = [0, 0.3, -0.3, 0.25, -0.25, 0];
  trace(
    context,
    bends.map((aside, i) => around(around(from, angle, (way * i) / (bends.length - 1)), angle + TURN / 4, aside)),
  );
  outline(context, INK, 0.3);
  outline(context, VERB_COLOURS.stun, 0.2);
  outline(context, WHITE, 0.07);
}

function paintCross({ context }: Brush, spot: Spot): void {
  context.beginPath();
  context.rect(spot.left - 0.3, spot.top - 0.1, 0.6, 0.2);
  context.rect(spot.left - 0.1, spot.top - 0.3, 0.2, 0.6);
  outline(context, INK, 0.12);
  context.fillStyle = VERB_COLOURS.heal;
  context.fill();
}

export function paintFlash(brush: Brush, { type, card: index, seat, x, y, radius, age, verb, from }: Flash): void {
  const { context, sprites, cards, home, isCalm } = brush;
  if (type === "hit") return;
  const card = cards[index];
  const spot = spotOf(home, x, y);
  const reach = radius / TILE;
  const spread = isCalm ? 1 : 1 - (1 - age) ** 4;
  context.globalAlpha = 1 - age * age;
  if (from !== undefined) {
    paintBolt(brush, above(spotOf(home, from.x, from.y), 0.7), above(spot, 0.7));
  } else if (verb !== undefined) {
    disc(context, spot, reach * (verb === "pull" && !isCalm ? 1 - age : spread), `${VERB_COLOURS[verb]}55`);
    outline(context, VERB_COLOURS[verb], 0.14);
  } else if (type === "healed") {
    paintCross(brush, above(spot, 1.2 + (isCalm ? 0 : age)));
  } else if (type === "blast") {
    const { main, light } = paletteOf(card);
    disc(context, spot, reach * spread, `${light}70`);
    outline(context, sideColour(seat === home), 0.14);
    burst(brush, spot, reach * spread, 0.12 * reach * (1 - age), main);
    if (card.type === "spell") sprites.draw(context, portraitUrl(card), spot, SPELL_SIZE);
  } else {
    context.globalAlpha *= 0.7;
    disc(context, above(spot, 0.4), reach * (1 - age), WHITE);
    burst(brush, above(spot, 0.4), (reach + 0.6) * spread, (0.1 + reach / 2) * (1 - age), "#ece6da");
    burst(brush, above(spot, 0.4), (reach + 1.2) * spread, 0.14 * (1 - age), sideColour(seat === home));
  }
  context.globalAlpha = 1;
}
