import { BUILDING, laneOf, squareOf, TILE } from "./geometry.ts";
import type { Unit } from "./unit.ts";

/** A large army's positions in one array, so that a search can skip far units without reading their objects. */
class PackedPositions {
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

  /** `units` are those that were packed. */
  near(units: readonly Unit[], x: number, y: number, gap: number): Unit[] {
    const { cells } = this;
    const found: Unit[] = [];
    for (let i = 0, at = 0; i < units.length; i++, at += 3) {
      if (squareOf(cells[at] - x, cells[at + 1] - y) < squareOf(gap + cells[at + 2], 0)) found.push(units[i]);
    }
    return found;
  }
}

/** Towers included. */
export const MAX_UNITS_PER_SEAT = 250;

/** After this much `travel`, a unit always searches for a target again. */
export const MAX_MARGIN = 6 * TILE;

/** Drops the units that are gone, and keeps the order. */
export function removeGone(units: Unit[]): void {
  let kept = 0;
  while (kept < units.length && !units[kept].gone) kept++;
  for (let i = kept + 1; i < units.length; i++) {
    if (!units[i].gone) units[kept++] = units[i];
  }
  // Popping is much faster than setting the length.
  while (units.length > kept) units.pop();
}

/** One seat's units, oldest first. */
export class Army {
  readonly units: Unit[] = [];
  /** Towers and the king included. */
  readonly buildings: Unit[] = [];
  /** Those that have a status. */
  readonly tracked: Unit[] = [];
  readonly towerFallen = [true, true];
  kingFallen = true;
  nextSerial = 0;
  /** Grows by the longest of its units' moves, so it bounds how far any has moved over a span of ticks. */
  travel = 0;
  /** Whether a push, a pull or a leap may be moving one of its units. */
  isSliding = false;
  /** Its shots in flight that carry abilities. */
  blows = 0;
  private positions: PackedPositions | null = null;

  add(unit: Unit): void {
    this.units.push(unit);
    if (unit.layer === BUILDING) this.buildings.push(unit);
    if (unit.status !== null) {
      this.tracked.push(unit);
      this.isSliding = true;
    }
    this.mark(unit, false);
    this.nextSerial = unit.serial + 1;
    // A newcomer may be anywhere, so every enemy must look again.
    this.travel += MAX_MARGIN;
  }

  /** The units whose edge is nearer than `gap` to the place, oldest first. */
  near(x: number, y: number, gap: number): Unit[] {
    this.positions ??= new PackedPositions();
    this.positions.pack(this.units, this.travel);
    return this.positions.near(this.units, x, y, gap);
  }

  remove(unit: Unit): void {
    unit.gone = true;
    if (this.positions !== null) this.positions.packedAt = -1;
    this.mark(unit, true);
  }

  dropGoneTargets(): void {
    for (let i = 0; i < this.units.length; i++) {
      const unit = this.units[i];
      if (!unit.target?.gone) continue;
      unit.loseTarget();
      unit.bestDistance = 0;
    }
  }

  /** The crowns that the other seat has taken from this one. */
  get crownsLost(): number {
    return this.kingFallen ? 3 : (this.towerFallen[0] ? 1 : 0) + (this.towerFallen[1] ? 1 : 0);
  }

  get weakestTowerHealth(): number {
    return Math.min(...this.buildings.filter((unit) => unit.kind.isTower).map((tower) => tower.health));
  }

  private mark(unit: Unit, fallen: boolean): void {
    if (unit.kind.isKing) this.kingFallen = fallen;
    else if (unit.kind.isTower) this.towerFallen[laneOf(unit.x)] = fallen;
  }
}
