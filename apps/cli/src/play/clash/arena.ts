import { ARENA_LAYOUT, handSlots, legalTiles, pierceOf, TILE, type Tile, type UnitView } from "@deckwright/engine";
import { CANVAS_WIDTH, Canvas, type Point } from "./canvas.ts";
import { beamMark, conditionsOf, zoneMark } from "./marks.ts";
import { type Aim, letterOf, nearSeat, paintOf, type Scene } from "./scene.ts";

const centreOf = ({ x, y }: Tile): Point => ({ x: (x + 0.5) * TILE, y: (y + 0.5) * TILE });

function drawRiver(canvas: Canvas, { colours }: Scene): void {
  const { columns, riverRows, bridgeCentres, bridgeWidth } = ARENA_LAYOUT;
  const y = riverRows[1] * TILE;
  canvas.write({ x: (columns * TILE) / 2, y }, "~".repeat(CANVAS_WIDTH), colours.blue);
  const bridge = "=".repeat((bridgeWidth * CANVAS_WIDTH) / columns);
  for (const x of bridgeCentres) canvas.write({ x: x * TILE, y }, bridge, colours.yellow);
}

/** Dots the ground that is open to the chosen card, or a spell's area. Returns whether it may go under the cursor. */
function drawReach(canvas: Canvas, { view, rules, colours }: Scene, aim: Aim): boolean {
  const { card, deploys } = handSlots(view, rules)[aim.slot];
  const laid = rules.cards[deploys ?? card];
  const [seat, at, splash] = [nearSeat(view), centreOf(aim), (laid.splash ?? 0) * TILE];
  const roll = pierceOf(laid) * TILE;
  if (laid.type === "spell" && roll === 0) {
    canvas.disc(at, splash, ":", colours.green);
    return true;
  }
  const tiles = legalTiles(view, seat, rules, deploys ?? card);
  for (const tile of tiles) canvas.write(centreOf(tile), ".", colours.dim);
  const isLegal = tiles.some(({ x, y }) => x === aim.x && y === aim.y);
  const end = { x: at.x, y: at.y + (seat === 0 ? roll : -roll) };
  if (laid.type === "spell" && isLegal) canvas.line(at, end, ":", colours.green, splash);
  return isLegal;
}

/** What passes between units: blasts, chains, beams, shots, and effects that wait. */
function drawAction(canvas: Canvas, scene: Scene, units: readonly UnitView[]): void {
  const { view, rules, colours } = scene;
  const byId = new Map(units.map((unit) => [unit.id, unit]));
  for (const flash of scene.flashes) {
    if (flash.type === "chained") canvas.line(flash, byId.get(flash.unit) ?? flash, "%", colours.yellow);
    else if (flash.type === "effect" && (flash.verb === "heal" || flash.verb === "haste")) {
      canvas.disc(flash, flash.radius, "+", colours.green);
    } else canvas.disc(flash, flash.radius, "*", colours.yellow);
  }
  for (const unit of units) {
    const target = unit.status && byId.get(unit.status.lockedId);
    if (unit.status && target) canvas.line(unit, target, beamMark(unit.status), paintOf(scene, unit.seat));
  }
  for (const pending of view.sides.flatMap((side) => side.pending)) {
    if (pending.unitId === null) canvas.write(pending, "¤", paintOf(scene, pending.seat));
  }
  for (const shot of view.shots) {
    const card = rules.cards[shot.card];
    const halfWidth = shot.isSpell && pierceOf(card) > 0 ? (card.splash ?? 0) * TILE : 0;
    canvas.line(shot, shot, shot.isSpell ? "@" : "•", paintOf(scene, shot.seat), halfWidth);
  }
}

function drawCursor(canvas: Canvas, { colours }: Scene, at: Point, isLegal: boolean): void {
  if (isLegal) canvas.write(at, canvas.isUpper(at) ? "▀▀" : "▄▄", colours.green);
  else canvas.write(at, "><", (text) => colours.inverse(colours.red(text)));
}

function towerText(unit: UnitView, isKing: boolean): string {
  const { health, asleep } = unit;
  const figure = (health < 10_000 ? String(health) : `${Math.floor(health / 1000)}k`).padStart(4);
  return `[${isKing ? (asleep ? "z " : "♚ ") : ""}${figure}]${conditionsOf(unit)[0]?.mark ?? ""}`;
}

/** The arena in its frame. Later layers cover earlier ones. */
export function arenaLines(scene: Scene): string[] {
  const { view, rules, aim, colours } = scene;
  const canvas = new Canvas(nearSeat(view));
  const units = view.sides.flatMap((side) => side.units);
  drawRiver(canvas, scene);
  const isLegal = aim !== null && drawReach(canvas, scene, aim);
  for (const zone of view.sides.flatMap((side) => side.zones)) {
    canvas.disc(zone, zone.radius, zoneMark(scene, zone.seat), (text) => colours.dim(paintOf(scene, zone.seat)(text)));
  }
  drawAction(canvas, scene, units);
  for (const unit of units) {
    const { type } = rules.cards[unit.card];
    if (type === "tower" || type === "king")
      canvas.write(unit, towerText(unit, type === "king"), paintOf(scene, unit.seat));
    else for (const { mark } of conditionsOf(unit).slice(0, 1)) canvas.beside(unit, mark, colours.yellow);
  }
  if (aim !== null) drawCursor(canvas, scene, centreOf(aim), isLegal);
  for (const unit of units) {
    const weight = view.tick < unit.idleUntil ? colours.dim : colours.bold;
    canvas.write(unit, letterOf(scene, unit.card, unit.seat), (text) => weight(paintOf(scene, unit.seat)(text)));
  }
  return canvas.framed(colours.dim, aim && centreOf(aim));
}
