import { ARENA_LAYOUT } from "@deckwright/engine";
import { COLUMNS, ROWS, type Spot } from "../field.ts";
import { box, disc, outline } from "./brush.ts";

const { riverRows, bridgeCentres, bridgeWidth, towerDepth, kingDepth } = ARENA_LAYOUT;
const RIVER_TOP = riverRows[0];
const RIVER_WIDTH = riverRows.length;

/** Where a side's towers and king stand in the picture. */
export function postsOf(isHome: boolean): { readonly type: "tower" | "king"; readonly spot: Spot }[] {
  const top = (depth: number): number => (isHome ? ROWS - depth : depth);
  return [
    ...bridgeCentres.map((left) => ({ type: "tower" as const, spot: { left, top: top(towerDepth) } })),
    { type: "king", spot: { left: COLUMNS / 2, top: top(kingDepth) } },
  ];
}

/** Spreads points evenly but in no pattern, and the same way every time. */
const scatter = (index: number): Spot => ({
  left: ((index * 0.754_877) % 1) * COLUMNS + Math.sin(index * 7) / 2,
  top: ((index * 0.569_84) % 1) * ROWS + Math.sin(index * 11) / 2,
});

function paintGrass(context: CanvasRenderingContext2D): void {
  box(context, "#5fa24d", 0, 0, COLUMNS, ROWS);
  for (let row = 0; row < ROWS; row++) {
    for (let column = row % 2; column < COLUMNS; column += 2) box(context, "#66aa53", column, row, 1, 1);
  }
  for (let index = 0; index < 110; index++) {
    const spot = scatter(index);
    if (index % 5 === 0) {
      disc(context, spot, 0.13, index % 2 ? "#fff6dc" : "#ffd9e6");
      disc(context, spot, 0.05, "#f2b632");
      continue;
    }
    context.beginPath();
    for (const lean of [-0.16, 0, 0.16]) {
      context.moveTo(spot.left + lean / 2, spot.top);
      context.lineTo(spot.left + lean, spot.top - 0.3 + Math.abs(lean) / 2);
    }
    outline(context, "#4c8c3f", 0.06);
  }
}

function paintPaths(context: CanvasRenderingContext2D): void {
  const [left, right] = bridgeCentres;
  context.beginPath();
  context.roundRect(left, kingDepth, right - left, ROWS - 2 * kingDepth, 1.5);
  outline(context, "#8c9a52", 1.7);
  outline(context, "#c4ae78", 1.4);
  for (const { type, spot } of [...postsOf(true), ...postsOf(false)]) {
    const half = type === "king" ? 2.2 : 1.6;
    context.beginPath();
    context.roundRect(spot.left - half, spot.top - half + 0.3, 2 * half, 2 * half - 0.4, 0.6);
    context.fillStyle = "#b3a78c";
    context.fill();
    outline(context, "#857c66", 0.12);
  }
}

function paintRiver(context: CanvasRenderingContext2D): void {
  const water = context.createLinearGradient(0, RIVER_TOP, 0, RIVER_TOP + RIVER_WIDTH);
  water.addColorStop(0, "#1f6fb0");
  water.addColorStop(1, "#4fbbe6");
  context.fillStyle = water;
  context.fillRect(0, RIVER_TOP, COLUMNS, RIVER_WIDTH);
  box(context, "#75573a", 0, RIVER_TOP, COLUMNS, 0.28);
  box(context, "#3f7d37", 0, RIVER_TOP - 0.08, COLUMNS, 0.14);
  box(context, "#dcd09a", 0, RIVER_TOP + RIVER_WIDTH - 0.08, COLUMNS, 0.16);
  context.beginPath();
  for (let index = 0; index < 20; index++) {
    const top = RIVER_TOP + 0.65 + ((index * 0.618) % 1);
    context.moveTo(index * 0.9, top);
    context.quadraticCurveTo(index * 0.9 + 0.3, top + 0.18, index * 0.9 + 0.6, top);
  }
  outline(context, "#ffffff66", 0.07);
}

function paintBridge(context: CanvasRenderingContext2D, centre: number): void {
  const left = centre - bridgeWidth / 2;
  const top = RIVER_TOP - 0.4;
  const length = RIVER_WIDTH + 0.8;
  box(context, "#0003", left, RIVER_TOP, bridgeWidth + 0.35, RIVER_WIDTH);
  box(context, "#6b4526", left, top, bridgeWidth, length);
  for (let plank = 0; plank < 7; plank++) {
    box(
      context,
      plank % 2 ? "#c08a50" : "#cf9a5e",
      left,
      top + (plank * length) / 7 + 0.03,
      bridgeWidth,
      length / 7 - 0.06,
    );
  }
  for (const rail of [left, left + bridgeWidth]) {
    box(context, "#7d522c", rail - 0.11, top, 0.22, length);
    for (const end of [top, top + length]) {
      disc(context, { left: rail, top: end }, 0.19, "#a9713f");
      outline(context, "#4d3019", 0.07);
    }
  }
}

/** What never changes. It looks the same from both ends. */
export function paintGround(context: CanvasRenderingContext2D): void {
  context.lineCap = "round";
  paintGrass(context);
  paintPaths(context);
  paintRiver(context);
  for (const centre of bridgeCentres) paintBridge(context, centre);
}
