import { type ClashCard, type ClashRules, type ClashView, legalTiles, pierceOf, type Tile } from "@deckwright/engine";
import { WHITE } from "../../../art/pen.ts";
import { portraitUrl } from "../../../art/portrait.ts";
import { COLUMNS, middleOf, ROWS, type Spot } from "../field.ts";
import { above, type Brush, outline, TURN } from "./brush.ts";
import { heightOf, paintRing, sizeOf } from "./units.ts";

/** What the player is about to lay, and where, if they are pointing at the arena. */
export interface Aiming {
  readonly card: number;
  readonly tile: Tile | null;
}

/** The tiles that a card may go on, and the rest of the arena as one shape. */
export interface LegalArea {
  readonly card: number;
  readonly tiles: readonly Tile[];
  readonly barred: Path2D;
}

export function legalAreaIn(view: ClashView, home: number, rules: ClashRules, card: number): LegalArea {
  const tiles = legalTiles(view, home, rules, card);
  const open = new Set(tiles.map(({ x, y }) => y * COLUMNS + x));
  const barred = new Path2D();
  for (let y = 0; y < ROWS; y++) {
    // A run of tiles makes one rectangle, which is much quicker to fill.
    for (let x = 0, start = 0; x <= COLUMNS; x++) {
      if (x < COLUMNS && !open.has(y * COLUMNS + x)) continue;
      const { left, top } = middleOf(home, { x: (start + x - 1) / 2, y });
      if (x > start) barred.rect(left - (x - start) / 2, top - 0.5, x - start, 1);
      start = x + 1;
    }
  }
  return { card, tiles, barred };
}

export function paintBarred({ context }: Brush, { barred }: LegalArea): void {
  context.fillStyle = "#2a0c2470";
  context.fill(barred);
}

/** What the card would reach from the spot: a circle, less any blind spot, or the lane that a spell rolls up. */
function paintReach({ context }: Brush, card: ClashCard, { left, top }: Spot): void {
  const { type, splash = 0, range = 0, minRange = 0, radius = 0 } = card;
  const roll = type === "spell" ? pierceOf(card) : 0;
  context.beginPath();
  if (roll > 0) context.roundRect(left - splash, top - roll - splash, 2 * splash, roll + 2 * splash, splash);
  else context.arc(left, top, type === "spell" ? splash : range + radius, 0, TURN);
  if (minRange > 0) {
    context.moveTo(left + minRange + radius, top);
    context.arc(left, top, minRange + radius, 0, TURN);
  }
  context.fillStyle = "#ffffff2a";
  context.fill("evenodd");
  outline(context, WHITE, 0.08);
}

export function paintGhost(brush: Brush, { card: index, tile }: Aiming, area: LegalArea): void {
  if (tile === null) return;
  const { context, sprites, cards, home } = brush;
  const card = cards[index];
  const spot = middleOf(home, tile);
  const isLegal = area.tiles.some(({ x, y }) => x === tile.x && y === tile.y);
  const isSpell = card.type === "spell";
  if (isLegal) {
    paintReach(brush, card, spot);
    if (!isSpell) paintRing(brush, spot, card, true);
  }
  context.globalAlpha = isLegal ? 0.8 : 0.45;
  sprites.draw(context, portraitUrl(card), above(spot, isSpell ? 0 : heightOf(card)), sizeOf(card));
  context.globalAlpha = 1;
  if (isLegal) return;
  context.beginPath();
  for (const slant of [-0.45, 0.45]) {
    context.moveTo(spot.left - 0.45, spot.top - slant);
    context.lineTo(spot.left + 0.45, spot.top + slant);
  }
  outline(context, WHITE, 0.4);
  outline(context, "#e0352b", 0.24);
}
