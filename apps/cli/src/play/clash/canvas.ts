import { ARENA_LAYOUT, TILE } from "@deckwright/engine";
import type { Paint } from "../colours.ts";

// A character is about twice as tall as wide. The river has the middle line to itself, so each end line holds one row.
const CELL_WIDTH = TILE / 2;
const CELL_HEIGHT = TILE * 2;
const MIDDLE_Y = (ARENA_LAYOUT.rows * TILE) / 2;
const RIVER_LINE = MIDDLE_Y / CELL_HEIGHT;
const CANVAS_LINES = 2 * RIVER_LINE + 1;
export const CANVAS_WIDTH = (ARENA_LAYOUT.columns * TILE) / CELL_WIDTH;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The arena as characters, with one seat's end at the bottom. Points are in thousandths of a tile. */
export class Canvas {
  private readonly cells = Array.from({ length: CANVAS_LINES }, () => Array<string>(CANVAS_WIDTH).fill(" "));

  constructor(private readonly nearSeat: number) {}

  /** Whether the point lies in the upper of its line's two rows. */
  isUpper({ y }: Point): boolean {
    return this.linesDown(y) + RIVER_LINE < this.lineOf(y);
  }

  /** Centres the text on the point. */
  write({ x, y }: Point, text: string, paint: Paint): void {
    const cells = this.cells[this.lineOf(y)];
    const start = Math.min(CANVAS_WIDTH - text.length, Math.max(0, Math.round(x / CELL_WIDTH - text.length / 2)));
    for (const [i, character] of [...text].entries()) cells[start + i] = paint(character);
  }

  /** Marks every cell whose middle is in the circle, and the centre's own. */
  disc(centre: Point, radius: number, mark: string, paint: Paint): void {
    for (let y = 0; y <= 2 * MIDDLE_Y; y += CELL_HEIGHT) {
      for (let x = CELL_WIDTH / 2; x < CANVAS_WIDTH * CELL_WIDTH; x += CELL_WIDTH) {
        if (Math.hypot(x - centre.x, y - centre.y) <= radius) this.write({ x, y }, mark, paint);
      }
    }
    this.write(centre, mark, paint);
  }

  /** Marks the cells between two points, and those within `halfWidth` to either side of them. */
  line(from: Point, to: Point, mark: string, paint: Paint, halfWidth = 0): void {
    const steps = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / CELL_WIDTH));
    const aside = Math.floor(halfWidth / CELL_WIDTH) * CELL_WIDTH;
    for (let step = 0; step <= steps; step++) {
      const [x, y] = [from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps];
      for (let across = -aside; across <= aside; across += CELL_WIDTH) this.write({ x: x + across, y }, mark, paint);
    }
  }

  /** Marks the cell to the right of the point's own, or to the left at the wall. */
  beside({ x, y }: Point, mark: string, paint: Paint): void {
    this.write({ x: x + (x + CELL_WIDTH < CANVAS_WIDTH * CELL_WIDTH ? CELL_WIDTH : -CELL_WIDTH), y }, mark, paint);
  }

  /** The lines in a frame, whose notches line up with `marked`, so that it can be found in a crowd. */
  framed(paint: Paint, marked: Point | null): string[] {
    const edge = "─".repeat(CANVAS_WIDTH);
    const column = marked && Math.floor(marked.x / CELL_WIDTH) - 1;
    const notched = (notch: string): string =>
      column === null ? edge : edge.slice(0, column) + notch + edge.slice(column + notch.length);
    const lines = this.cells.map((cells, line) => {
      const [left, right] = marked !== null && line === this.lineOf(marked.y) ? "├┤" : "││";
      return paint(left) + cells.join("") + paint(right);
    });
    return [paint(`┌${notched("┬┬")}┐`), ...lines, paint(`└${notched("┴┴")}┘`)];
  }

  private linesDown(y: number): number {
    return (this.nearSeat === 0 ? MIDDLE_Y - y : y - MIDDLE_Y) / CELL_HEIGHT;
  }

  /** Rounds away from the river, so that the two halves look alike. */
  private lineOf(y: number): number {
    const down = this.linesDown(y);
    return RIVER_LINE + Math.sign(down) * Math.min(RIVER_LINE, Math.round(Math.abs(down)));
  }
}
