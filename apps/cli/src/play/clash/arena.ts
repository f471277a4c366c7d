import { ARENA_LAYOUT, handSlots, legalTiles, TILE, type Tile, type UnitView } from "@deckwright/engine";
import { CANVAS_WIDTH, Canvas, type Point } from "./canvas.ts";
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
  const { type, splash = 0 } = rules.cards[deploys ?? card];
  if (type === "spell") {
    canvas.disc(centreOf(aim), splash * TILE, ":", colours.green);
    return true;
  }
  const tiles = legalTiles(view, nearSeat(view));
  for (const tile of tiles) canvas.write(centreOf(tile), ".", colours.dim);
  return tiles.some(({ x, y }) => x === aim.x && y === aim.y);
}

function drawCursor(canvas: Canvas, { colours }: Scene, at: Point, isLegal: boolean): void {
  if (isLegal) canvas.write(at, canvas.isUpper(at) ? "▀▀" : "▄▄", colours.green);
  else canvas.write(at, "><", (text) => colours.inverse(colours.red(text)));
}

function towerText({ health, asleep }: UnitView, isKing: boolean): string {
  const figure = (health < 10_000 ? String(health) : `${Math.floor(health / 1000)}k`).padStart(4);
  return `[${isKing ? (asleep ? "z " : "♚ ") : ""}${figure}]`;
}

/** The arena in its frame. Later layers cover earlier ones. */
export function arenaLines(scene: Scene): string[] {
  const { view, rules, aim, colours } = scene;
  const canvas = new Canvas(nearSeat(view));
  const units = view.sides.flatMap((side) => side.units);
  drawRiver(canvas, scene);
  const isLegal = aim !== null && drawReach(canvas, scene, aim);
  for (const blast of scene.blasts) canvas.disc(blast, blast.radius, "*", colours.yellow);
  for (const shot of view.shots) {
    canvas.write(shot, rules.cards[shot.card].type === "spell" ? "@" : "•", paintOf(scene, shot.seat));
  }
  for (const unit of units) {
    const { type } = rules.cards[unit.card];
    if (type === "tower" || type === "king")
      canvas.write(unit, towerText(unit, type === "king"), paintOf(scene, unit.seat));
  }
  if (aim !== null) drawCursor(canvas, scene, centreOf(aim), isLegal);
  for (const unit of units) {
    const weight = view.tick < unit.idleUntil ? colours.dim : colours.bold;
    canvas.write(unit, letterOf(scene, unit.card, unit.seat), (text) => weight(paintOf(scene, unit.seat)(text)));
  }
  return canvas.framed(colours.dim, aim && centreOf(aim));
}
