import { type ClashView, legalTiles, type Tile } from "@deckwright/engine";
import { WHITE } from "../../../art/pen.ts";
import { portraitUrl } from "../../../art/portrait.ts";
import { COLUMNS, middleOf, ROWS } from "../field.ts";
import { above, type Brush, disc, outline } from "./brush.ts";
import { heightOf, paintRing, sizeOf } from "./units.ts";

/** What the player is about to lay, and where, if they are pointing at the arena. */
export interface Aiming {
  readonly card: number;
  readonly tile: Tile | null;
}

/** The tiles that a troop or building may go on, and the rest of the arena as one shape. */
export interface LegalArea {
  readonly tiles: readonly Tile[];
  readonly barred: Path2D;
}

export function legalAreaIn(view: ClashView, home: number): LegalArea {
  const tiles = legalTiles(view, home);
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
  return { tiles, barred };
}

export function paintBarred({ context }: Brush, { barred }: LegalArea): void {
  context.fillStyle = "#2a0c2470";
  context.fill(barred);
}

/** `area` is null for a spell, which goes anywhere. */
export function paintGhost(brush: Brush, { card: index, tile }: Aiming, area: LegalArea | null): void {
  if (tile === null) return;
  const { context, sprites, cards, home } = brush;
  const card = cards[index];
  const spot = middleOf(home, tile);
  const isLegal = area?.tiles.some(({ x, y }) => x === tile.x && y === tile.y) ?? true;
  if (isLegal) {
    disc(
      context,
      spot,
      card.type === "spell" ? (card.splash ?? 0) : (card.range ?? 0) + (card.radius ?? 0),
      "#ffffff2a",
    );
    outline(context, WHITE, 0.08);
    if (area !== null) paintRing(brush, spot, card, true);
  }
  context.globalAlpha = isLegal ? 0.8 : 0.45;
  sprites.draw(context, portraitUrl(card), above(spot, area === null ? 0 : heightOf(card)), sizeOf(card));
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
