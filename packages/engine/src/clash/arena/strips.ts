import { squareOf, WIDTH } from "./geometry.ts";
import { pushApart } from "./push.ts";
import type { Unit } from "./unit.ts";

/** A strip is about two tiles wide. */
const STRIP_BITS = 11;
const LAST_STRIP = WIDTH >> STRIP_BITS;
const NONE = -1;

/** Finds the touching pairs of a large crowd, by cutting the arena lengthwise into strips. */
export class Strips {
  /** By strip: the place of the latest unit in it. */
  private readonly latest = new Int32Array(LAST_STRIP + 1);
  /** Four numbers for each unit, side by side for speed: x, y, size, and the place of the one before it in its strip. */
  private cells = new Int32Array(0);
  /** The places of the units that touch the one in hand. */
  private touching = new Int32Array(0);

  /** `units` are in order of y, and none has a radius above `widest`. */
  jostle(units: readonly Unit[], widest: number): void {
    if (this.touching.length < units.length) {
      this.touching = new Int32Array(2 * units.length);
      this.cells = new Int32Array(8 * units.length);
    }
    const { cells, latest, touching } = this;
    latest.fill(NONE);
    for (let i = 0; i < units.length; i++) {
      const unit = units[i];
      const { x, y } = unit;
      const size = unit.radius - unit.squeeze;
      const count = this.findTouching(x, y, size, size + widest);
      for (let k = 0; k < count; k++) {
        const touch = size + cells[touching[k] + 2];
        if (touch > 0) pushApart(unit, units[touching[k] >> 2], touch);
      }
      const place = i << 2;
      cells[place] = x;
      cells[place + 1] = y;
      cells[place + 2] = size;
      cells[place + 3] = latest[x >> STRIP_BITS];
      latest[x >> STRIP_BITS] = place;
    }
  }

  /** Fills `touching`, and says with how many. */
  private findTouching(x: number, y: number, size: number, reach: number): number {
    const { cells, latest, touching } = this;
    const last = Math.min(LAST_STRIP, (x + reach) >> STRIP_BITS);
    let count = 0;
    for (let strip = Math.max(0, (x - reach) >> STRIP_BITS); strip <= last; strip++) {
      for (let at = latest[strip]; at >= 0 && cells[at + 1] > y - reach; at = cells[at + 3]) {
        touching[count] = at;
        // By the sign bit and not a branch, which no processor could predict.
        count += (squareOf(x - cells[at], y - cells[at + 1]) - squareOf(size + cells[at + 2], 0)) >>> 31;
      }
    }
    return count;
  }
}
