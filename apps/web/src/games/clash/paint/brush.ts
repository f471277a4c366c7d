// Everything is painted in tiles: the context is scaled to suit.
import type { ClashCard } from "@deckwright/engine";
import type { Spot } from "../field.ts";
import type { Sprites } from "./sprites.ts";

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
