import { type ClashCard, clamp, TICKS_PER_SECOND, TILE, type UnitView } from "@deckwright/engine";
import { GOLD, INK, WHITE } from "../../../art/pen.ts";
import { portraitUrl } from "../../../art/portrait.ts";
import { type Spot, spotOf } from "../field.ts";
import { above, around, type Brush, box, disc, outline, sideColour, TURN } from "./brush.ts";
import { postsOf } from "./ground.ts";
import { KEEPS } from "./keeps.ts";
import { type Figure, paintBeam, paintSigns, paintTrail, SHIELD_COLOUR } from "./signs.ts";

const FLYING_HEIGHT = 0.9;
const LUNGE_TICKS = 4;
const LEAP_HEIGHT = 0.8;

const isKeep = ({ type }: ClashCard): boolean => type === "tower" || type === "king";

/** In tiles. Figures are drawn larger than their footprints, so that the smallest can be made out on a phone. */
export const sizeOf = (card: ClashCard): number =>
  (isKeep(card) ? 1 : 0.8) + (card.radius ?? 0.5) * (isKeep(card) ? 1.9 : 2.6);

/** From the ground to the middle of the figure. */
export const heightOf = (card: ClashCard): number =>
  sizeOf(card) * (isKeep(card) ? 0.14 : 0.33) + (card.flying ? FLYING_HEIGHT : 0);

/** Round for the home side and pointed for the other. */
export function paintRing({ context }: Brush, { left, top }: Spot, card: ClashCard, isHome: boolean): void {
  const reach = sizeOf(card) * (card.flying ? 0.3 : 0.42);
  context.beginPath();
  if (isHome) context.ellipse(left, top, reach, reach * 0.62, 0, 0, TURN);
  else {
    for (const [across, down] of [
      [-1.3, 0],
      [0, -0.8],
      [1.3, 0],
      [0, 0.8],
    ])
      context.lineTo(left + across * reach, top + down * reach);
    context.closePath();
  }
  context.fillStyle = isHome ? "#0c2f6699" : "#5c1c0099";
  context.fill();
  outline(context, sideColour(isHome), 0.15);
}

function paintRubble({ context, sprites, cards, home }: Brush, units: readonly UnitView[]): void {
  const standing = units.filter((unit) => isKeep(cards[unit.card])).map(({ x, y }) => spotOf(home, x, y));
  for (const { type, spot } of [...postsOf(true), ...postsOf(false)]) {
    if (standing.some(({ left, top }) => Math.hypot(left - spot.left, top - spot.top) < 1)) continue;
    sprites.draw(context, KEEPS.rubble, above(spot, 0.5), type === "king" ? 4.6 : 3.5);
  }
}

/** Where the figure is drawn: it drops in, bobs as it goes, and lunges as it strikes. */
function poseOf({ cards, home, isCalm }: Brush, unit: UnitView, target: UnitView | undefined, tick: number): Spot {
  const card = cards[unit.card];
  const rest = above(spotOf(home, unit.x, unit.y), heightOf(card));
  if (isCalm || isKeep(card)) return rest;
  const drop = clamp(1 - (tick - unit.laidTick) / 5, 0, 1);
  if (drop > 0) return above(rest, drop * drop * 0.8);
  if (unit.status?.leaping) return above(rest, LEAP_HEIGHT);
  // A beam is steady, however often it hits.
  if (unit.attacking && target && (unit.status?.lockedId ?? -1) < 0) {
    const lastHitTick = unit.nextHitTick - (card.hitSeconds ?? 1) * TICKS_PER_SECOND;
    const fromHit = Math.min(Math.abs(unit.nextHitTick - tick), Math.abs(tick - lastHitTick));
    const from = spotOf(home, unit.x, unit.y);
    const to = spotOf(home, target.x, target.y);
    const lunge = Math.max(0, 1 - fromHit / LUNGE_TICKS) * (card.projectileSpeed ? -0.2 : 0.45);
    return around(rest, Math.atan2(to.top - from.top, to.left - from.left), lunge);
  }
  if (card.flying) return above(rest, Math.sin(tick / 3 + unit.id) * 0.12);
  return unit.stepX === 0 && unit.stepY === 0 ? rest : above(rest, Math.abs(Math.sin(tick / 2 + unit.id)) * 0.14);
}

function figureOf({ cards, home }: Brush, unit: UnitView, target: UnitView = unit): Figure {
  const card = cards[unit.card];
  const from = spotOf(home, unit.x, unit.y);
  // A troop's way to its target may lead round by a bridge.
  const isWalking = unit.stepX !== 0 || unit.stepY !== 0;
  const to = isWalking ? spotOf(home, unit.x + unit.stepX, unit.y + unit.stepY) : spotOf(home, target.x, target.y);
  const heading = Math.atan2(to.top - from.top, to.left - from.left);
  return { middle: above(from, heightOf(card)), size: sizeOf(card), heading };
}

const isDeploying = (unit: UnitView, tick: number): boolean => tick < unit.deployedTick;
const isStunned = (unit: UnitView, tick: number): boolean => unit.idleUntil > tick && !isDeploying(unit, tick);

function paintHealth({ context }: Brush, unit: UnitView, card: ClashCard, head: Spot, isHome: boolean): void {
  const width = sizeOf(card) * 0.62;
  const height = isKeep(card) ? 0.62 : 0.2;
  const left = head.left - width / 2;
  // A keep's bar stands behind it, clear of its attackers.
  const top = isKeep(card) && isHome ? head.top + sizeOf(card) * 0.94 : head.top - height;
  box(context, INK, left - 0.06, top - 0.06, width + 0.12, height + 0.12);
  box(context, sideColour(isHome), left, top, (width * unit.health) / unit.maxHealth, height);
  if (unit.status?.shield) {
    const whole = ((card.shield ?? 0) * (100 + unit.status.boost)) / 100;
    box(context, INK, left - 0.06, top - 0.28, width + 0.12, 0.28);
    box(context, SHIELD_COLOUR, left, top - 0.22, width * Math.min(1, unit.status.shield / whole), 0.16);
  }
  if (!isKeep(card)) return;
  // Browsers lay out text of under a pixel badly, so it is set large and scaled down.
  context.save();
  context.translate(head.left, top + height - 0.07);
  context.scale(0.04, 0.04);
  context.strokeStyle = INK;
  context.lineWidth = 4;
  context.strokeText(String(unit.health), 0, 0);
  context.fillStyle = WHITE;
  context.fillText(String(unit.health), 0, 0);
  context.restore();
}

/** A line that closes round the unit as it gets ready. */
function paintDeploying({ context, cards, home }: Brush, unit: UnitView, tick: number): void {
  const { left, top } = spotOf(home, unit.x, unit.y);
  const reach = sizeOf(cards[unit.card]) * 0.58;
  const share = clamp((tick - unit.laidTick) / Math.max(1, unit.deployedTick - unit.laidTick), 0, 1);
  context.beginPath();
  context.ellipse(left, top, reach, reach * 0.66, 0, 0, TURN * share);
  outline(context, WHITE, 0.14);
}

function paintStatus(brush: Brush, unit: UnitView, tick: number): void {
  const { context, cards, home, isCalm } = brush;
  const card = cards[unit.card];
  const head = above(spotOf(home, unit.x, unit.y), heightOf(card) + sizeOf(card) / 2);
  if (unit.status) paintSigns(brush, figureOf(brush, unit), unit.status);
  const isHurt =
    unit.health < unit.maxHealth ||
    (unit.status !== null && unit.status.shield > 0 && unit.status.shield < (card.shield ?? 0));
  if (isKeep(card) || isHurt) paintHealth(brush, unit, card, head, unit.seat === home);
  if (isStunned(unit, tick)) {
    for (let star = 0; star < 3; star++) {
      disc(context, around(above(head, -0.2), (isCalm ? 0 : tick / 2) + (star * TURN) / 3, 0.45), 0.14, GOLD);
      outline(context, INK, 0.05);
    }
  }
}

/** `hurt` holds the ids of those just hit. */
export function paintUnits(
  brush: Brush,
  units: readonly UnitView[],
  tick: number,
  hurt: ReadonlySet<number | null>,
): void {
  const { context, sprites, cards, home } = brush;
  const rightwards = home === 0 ? 1 : -1;
  const depthOf = (unit: UnitView): number => (cards[unit.card].flying ? 100 : 0) - (rightwards * unit.y) / TILE;
  const ordered = units.toSorted((a, b) => depthOf(a) - depthOf(b));
  const byId = new Map<number | null, UnitView>(units.map((unit) => [unit.id, unit]));
  paintRubble(brush, units);
  for (const unit of ordered) if (isDeploying(unit, tick)) paintDeploying(brush, unit, tick);
  for (const { card, seat, x, y } of ordered) {
    if (!isKeep(cards[card])) paintRing(brush, spotOf(home, x, y), cards[card], seat === home);
  }
  for (const unit of ordered) {
    const card = cards[unit.card];
    const target = byId.get(unit.targetId);
    const keeps = unit.seat === home ? KEEPS.home : KEEPS.away;
    const url = !isKeep(card)
      ? portraitUrl(card)
      : card.type === "tower"
        ? keeps.tower
        : unit.asleep
          ? keeps.sleeper
          : keeps.king;
    const tint = isStunned(unit, tick) ? "stunned" : hurt.has(unit.id) ? "hit" : unit.status?.slow ? "slowed" : "none";
    const facesLeft = !unit.isBuilding && target !== undefined && (target.x - unit.x) * rightwards < -TILE / 2;
    if (unit.status) paintTrail(brush, figureOf(brush, unit, target), unit.status);
    context.globalAlpha = unit.status?.hidden ? 0.4 : isDeploying(unit, tick) ? 0.75 : 1;
    sprites.draw(context, url, poseOf(brush, unit, target, tick), sizeOf(card), tint, facesLeft);
    context.globalAlpha = 1;
  }
  for (const unit of ordered) {
    const target = unit.status && byId.get(unit.status.lockedId);
    if (!unit.status || !target) continue;
    paintBeam(brush, figureOf(brush, unit).middle, figureOf(brush, target).middle, unit.status.ramp, tick);
  }
  for (const unit of ordered) paintStatus(brush, unit, tick);
}
