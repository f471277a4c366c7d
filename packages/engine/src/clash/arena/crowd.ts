import { sweepOut } from "./army.ts";
import { squareOf } from "./geometry.ts";
import { pushApart } from "./push.ts";
import { Strips } from "./strips.ts";
import type { Unit } from "./unit.ts";

/** From this many troops up, strips save more than they cost. */
const THRONG = 40;
/** Shared by all matches, as it keeps nothing from one use to the next. */
const strips = new Strips();

/** The troops of one layer, of both seats, kept in order of y so that each meets only its neighbours. */
export class Crowd {
  readonly units: Unit[] = [];
  private widest = 0;

  add(unit: Unit): void {
    this.units.push(unit);
    this.widest = Math.max(this.widest, unit.radius);
  }

  sweepOut(): void {
    sweepOut(this.units);
    this.widest = 0;
    for (let i = 0; i < this.units.length; i++) this.widest = Math.max(this.widest, this.units[i].radius);
  }

  /** Works out every push from where the units stand now; none moves yet. */
  jostle(): void {
    const { units, widest } = this;
    // An insertion sort, as the order hardly changes in a tick.
    for (let i = 1; i < units.length; i++) {
      const unit = units[i];
      let j = i;
      for (; j > 0 && units[j - 1].y > unit.y; j--) units[j] = units[j - 1];
      if (j !== i) units[j] = unit;
    }
    if (units.length >= THRONG) {
      strips.jostle(units, widest);
      return;
    }
    for (let i = 1; i < units.length; i++) {
      const a = units[i];
      const { x, y } = a;
      const size = a.radius - a.squeeze;
      for (let j = i - 1; j >= 0; j--) {
        const b = units[j];
        const dy = y - b.y;
        if (dy >= size + widest) break;
        const dx = x - b.x;
        const touch = size + b.radius - b.squeeze;
        if (squareOf(dx, dy) < squareOf(touch, 0) && touch > 0) pushApart(a, b, touch);
      }
    }
  }
}
