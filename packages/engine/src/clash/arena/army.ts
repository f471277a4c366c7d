import { laneOf, TILE } from "./geometry.ts";
import { BUILDING } from "./kind.ts";
import { Roster } from "./roster.ts";
import type { Unit } from "./unit.ts";

/** The most `travel` that a choice of target is trusted for. */
export const MAX_LEEWAY = 6 * TILE;

/** Drops the units that are gone, and keeps the order. */
export function sweepOut(units: Unit[]): void {
  let kept = 0;
  for (let i = 0; i < units.length; i++) {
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
  readonly towerFallen = [true, true];
  kingFallen = true;
  nextSerial = 0;
  /** Between two readings of this, none of its units has moved further than their difference. */
  travel = 0;
  /** The longest move of this tick, which is yet to be added to `travel`. */
  stride = 0;
  private roster: Roster | null = null;

  add(unit: Unit): void {
    this.units.push(unit);
    if (unit.layer === BUILDING) this.buildings.push(unit);
    this.mark(unit, false);
    this.nextSerial = unit.serial + 1;
    // A newcomer may be anywhere, so every enemy must look again.
    this.travel += MAX_LEEWAY;
  }

  /** Up to date, as any move or newcomer changes `travel`. */
  packed(): Roster {
    this.roster ??= new Roster();
    this.roster.pack(this.units, this.travel);
    return this.roster;
  }

  closeTick(): void {
    this.travel += this.stride;
    this.stride = 0;
  }

  dismiss(unit: Unit): void {
    unit.gone = true;
    if (this.roster !== null) this.roster.packedAt = -1;
    this.mark(unit, true);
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
