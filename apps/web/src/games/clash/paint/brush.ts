// Everything is painted in tiles: the context is scaled to suit.
import type { ClashCard } from "@deckwright/engine";
import type { Spot } from "../field.ts";

export const TURN = 2 * Math.PI;

export interface Brush {
  readonly context: CanvasRenderingContext2D;
  readonly sprites: Sprites;
  readonly cards: readonly ClashCard[];
  /** The seat at the bottom. */
  readonly home: number;
  /** The viewer asked for less motion. */
  readonly isCalm: boolean;
}

/** The theme's `--friend` and `--foe`. */
export const sideColour = (isHome: boolean): string => (isHome ? "#5ab4ff" : "#ff8a4c");

export function disc(context: CanvasRenderingContext2D, { left, top }: Spot, radius: number, fill: string): void {
  context.beginPath();
  context.arc(left, top, radius, 0, TURN);
  context.fillStyle = fill;
  context.fill();
}

/** Strokes the last path. */
export function outline(context: CanvasRenderingContext2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

/** Starts a path through the spots. */
export function trace(context: CanvasRenderingContext2D, spots: readonly Spot[]): void {
  context.beginPath();
  for (const { left, top } of spots) context.lineTo(left, top);
}

export function box(
  context: CanvasRenderingContext2D,
  fill: string,
  ...rectangle: [left: number, top: number, width: number, height: number]
): void {
  context.fillStyle = fill;
  context.fillRect(...rectangle);
}

export function around({ left, top }: Spot, angle: number, distance: number): Spot {
  return { left: left + Math.cos(angle) * distance, top: top + Math.sin(angle) * distance };
}

export const above = ({ left, top }: Spot, height: number): Spot => ({ left, top: top - height });

export type Tint = "none" | "hit" | "stunned" | "slowed";
const TINTS = { hit: "#ffffffb0", stunned: "#8fe3ff90", slowed: "#2f6fe070" };

/** Pictures made into bitmaps of the very size that they are shown at, as drawing an SVG each frame is slow. */
export class Sprites {
  private readonly pictures = new Map<string, { image: HTMLImageElement; bitmaps: Map<string, HTMLCanvasElement> }>();
  private scale = 1;

  constructor(private readonly onLoad: () => void) {}

  /** In device pixels to a tile. */
  setScale(scale: number): void {
    this.scale = scale;
    for (const { bitmaps } of this.pictures.values()) bitmaps.clear();
  }

  /** Centred on the spot, and `size` tiles wide. Draws nothing until the picture has loaded. */
  draw(
    context: CanvasRenderingContext2D,
    url: string,
    spot: Spot,
    size: number,
    tint: Tint = "none",
    flip = false,
  ): void {
    const bitmap = this.bitmapOf(url, Math.ceil(size * this.scale), tint, flip);
    const width = (bitmap?.width ?? 0) / this.scale;
    if (bitmap !== null) context.drawImage(bitmap, spot.left - width / 2, spot.top - width / 2, width, width);
  }

  private bitmapOf(url: string, pixels: number, tint: Tint, flip: boolean): HTMLCanvasElement | null {
    let picture = this.pictures.get(url);
    if (picture === undefined) {
      picture = { image: Object.assign(new Image(), { onload: this.onLoad, src: url }), bitmaps: new Map() };
      this.pictures.set(url, picture);
    }
    const key = `${pixels} ${tint} ${flip}`;
    const known = picture.bitmaps.get(key);
    if (known) return known;
    if (picture.image.naturalWidth === 0 || pixels === 0) return null;
    const bitmap = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
    const context = bitmap.getContext("2d");
    if (context === null) return null;
    if (flip) context.setTransform(-1, 0, 0, 1, pixels, 0);
    context.drawImage(picture.image, 0, 0, pixels, pixels);
    if (tint !== "none") {
      context.globalCompositeOperation = "source-atop";
      context.fillStyle = TINTS[tint];
      context.fillRect(0, 0, pixels, pixels);
    }
    picture.bitmaps.set(key, bitmap);
    return bitmap;
  }
}
