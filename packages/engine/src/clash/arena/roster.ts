import { squareOf } from "./geometry.ts";
import type { Unit } from "./unit.ts";

/** Where a large army stands, packed so that a search can pass over the far units without touching them. */
export class Roster {
  /** The army's `travel` when it was packed; -1 if units have left since. */
  packedAt = -1;
  /** x, y and radius of each unit. */
  private cells = new Int32Array(0);

  pack(units: readonly Unit[], travel: number): void {
    if (this.packedAt === travel) return;
    this.packedAt = travel;
    if (this.cells.length < 3 * units.length) this.cells = new Int32Array(6 * units.length);
    const { cells } = this;
    for (let i = 0; i < units.length; i++) {
      cells[3 * i] = units[i].x;
      cells[3 * i + 1] = units[i].y;
      cells[3 * i + 2] = units[i].radius;
    }
  }

  /** The first place from `from` whose unit's edge may be within `gap` of the point, or else `end`. */
  nextWithin(from: number, end: number, x: number, y: number, gap: number): number {
    const { cells } = this;
    for (let i = from; i < end; i++) {
      const at = Math.imul(3, i);
      if (squareOf(cells[at] - x, cells[at + 1] - y) < squareOf(gap + cells[at + 2], 0)) return i;
    }
    return end;
  }
}
