import { type Army, removeGone } from "./army.ts";
import { forward, lengthOf, squareOf, WIDTH } from "./geometry.ts";
import { checkProgress, move, PROGRESS_TICKS } from "./movement.ts";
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
    const side = dx || b.serial - a.serial || b.card - a.card;
    dx = side > 0 ? SIDESTEP : side < 0 ? -SIDESTEP : 0;
    // Exact mirror images have no side to step to. They pass through each other, once they have squeezed enough.
    if (dx === 0 && dy === 0) dy = -forward(a.seat);
    distance = lengthOf(dx, dy);
  }
  // Half of the overlap goes in each tick, which lets a crowd settle without shaking.
  const fullX = Math.imul(dx, overlap);
  const fullY = Math.imul(dy, overlap);
  if (a.mass === b.mass) {
    // Neighbours are mostly of one card, and a division is slow.
    const x = (fullX / (distance << 2)) | 0;
    const y = (fullY / (distance << 2)) | 0;
    a.pushX -= x;
    a.pushY -= y;
    b.pushX += x;
    b.pushY += y;
    return;
  }
  const share = 2 * distance * (a.mass + b.mass);
  a.pushX -= ((fullX * b.mass) / share) | 0;
  a.pushY -= ((fullY * b.mass) / share) | 0;
  b.pushX += ((fullX * a.mass) / share) | 0;
  b.pushY += ((fullY * a.mass) / share) | 0;
}

/** A strip is about two tiles wide. */
const STRIP_BITS = 11;
const LAST_STRIP = WIDTH >> STRIP_BITS;
const NONE = -1;

/** Finds the touching pairs of a large crowd, by cutting the arena lengthwise into strips. */
class Strips {
  /** By strip: the index of the latest unit in it. */
  private readonly latest = new Int32Array(LAST_STRIP + 1);
  /** Four numbers for each unit, side by side for speed: x, y, size, and the index of the one before it in its strip. */
  private cells = new Int32Array(0);
  /** The indexes of the units that touch the current one. */
  private touching = new Int32Array(0);

  /** `units` are in order of y, and none has a radius above `widest`. */
  addPushes(units: readonly Unit[], widest: number): void {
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

  /** Fills `touching`, and returns the count. */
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

/** With this many troops or more, searching by strips is faster. */
const LARGE_CROWD = 40;
/** Shared by all matches, as it keeps nothing from one use to the next. */
const strips = new Strips();

/** An insertion sort, as the order hardly changes in a tick. */
function sortByY(units: Unit[]): void {
  for (let i = 1; i < units.length; i++) {
    const unit = units[i];
    let j = i;
    for (; j > 0 && units[j - 1].y > unit.y; j--) units[j] = units[j - 1];
    if (j !== i) units[j] = unit;
  }
}

/** The troops of one layer, of both seats, kept in order of y so that each meets only its neighbours. */
export class Crowd {
  readonly units: Unit[] = [];
  private widest = 0;

  constructor(
    private readonly south: Army,
    private readonly north: Army,
  ) {}

  add(unit: Unit): void {
    this.units.push(unit);
    this.widest = Math.max(this.widest, unit.radius);
  }

  removeGone(): void {
    removeGone(this.units);
    this.widest = 0;
    for (let i = 0; i < this.units.length; i++) this.widest = Math.max(this.widest, this.units[i].radius);
  }

  /** Works out every push from where the units stand now, and then moves them all. */
  move(tick: number): void {
    const { units, south, north } = this;
    if (units.length < LARGE_CROWD) {
      this.sortAndPush();
    } else {
      sortByY(units);
      strips.addPushes(units, this.widest);
    }
    let southMost = 0;
    let northMost = 0;
    for (let i = 0; i < units.length; i++) {
      const unit = units[i];
      const distance = move(unit, south, north);
      if (unit.seat === 0) southMost = Math.max(southMost, distance);
      else northMost = Math.max(northMost, distance);
    }
    south.travel += southMost;
    north.travel += northMost;
    if (tick % PROGRESS_TICKS === 0) for (let i = 0; i < units.length; i++) checkProgress(units[i]);
  }

  /** Each unit meets those before it that are near enough in y, and passes any that are out of order. */
  private sortAndPush(): void {
    const { units, widest } = this;
    for (let i = 1; i < units.length; i++) {
      const a = units[i];
      const { x, y } = a;
      const size = a.radius - a.squeeze;
      const reach = Math.max(0, size + widest);
      for (let j = i - 1; j >= 0; j--) {
        const b = units[j];
        const dy = y - b.y;
        if (dy >= reach) break;
        if (dy < 0) {
          units[j + 1] = b;
          units[j] = a;
        }
        const touch = size + b.radius - b.squeeze;
        if (squareOf(x - b.x, dy) < squareOf(touch, 0) && touch > 0) pushApart(a, b, touch);
      }
    }
  }
}
