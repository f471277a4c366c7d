import { sweepOut } from "./army.ts";
import { forward, lengthOf, squareOf } from "./geometry.ts";
import type { Unit } from "./unit.ts";

/** Units in line are treated as this far out of it, so that they slip past each other instead of locking. */
const SIDESTEP = 100;

/** Adds to both pushes. Nothing here depends on which of the two comes first, or on their seats' numbers. */
function pushApart(a: Unit, b: Unit, touch: number): void {
  let dx = b.x - a.x;
  let dy = b.y - a.y;
  let distance = lengthOf(dx, dy);
  const overlap = touch - distance;
  if (dx > -SIDESTEP && dx < SIDESTEP) {
    const side = dx || b.serial - a.serial || b.kind.card - a.kind.card;
    dx = side > 0 ? SIDESTEP : side < 0 ? -SIDESTEP : 0;
    // Exact mirror images have no side to step to. They pass through each other, once they have squeezed enough.
    if (dx === 0 && dy === 0) dy = -forward(a.seat);
    distance = lengthOf(dx, dy);
  }
  // Half of the overlap goes in each tick, which lets a crowd settle without shaking.
  const share = 2 * distance * (a.kind.mass + b.kind.mass);
  const yieldA = overlap * b.kind.mass;
  const yieldB = overlap * a.kind.mass;
  const x = ((dx * yieldA) / share) | 0;
  const y = ((dy * yieldA) / share) | 0;
  a.pushX -= x;
  a.pushY -= y;
  // Neighbours are mostly of one card, and a division is slow.
  b.pushX += yieldA === yieldB ? x : ((dx * yieldB) / share) | 0;
  b.pushY += yieldA === yieldB ? y : ((dy * yieldB) / share) | 0;
}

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
