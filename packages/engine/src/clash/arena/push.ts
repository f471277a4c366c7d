import { forward, lengthOf } from "./geometry.ts";
import type { Unit } from "./unit.ts";

/** Units in line are treated as this far out of it, so that they slip past each other instead of locking. */
const SIDESTEP = 100;

/** Adds to both pushes. Nothing here depends on which of the two comes first, or on their seats' numbers. */
export function pushApart(a: Unit, b: Unit, touch: number): void {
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
