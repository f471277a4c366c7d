// What a viewer may know of a match. Cards are positions in the set, and distances thousandths of a tile.
import type { GaugeReading } from "./elixir/gauge.ts";

export interface UnitView {
  readonly id: number;
  readonly card: number;
  readonly seat: number;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly health: number;
  readonly maxHealth: number;
  /** Buildings, towers and kings. */
  readonly isBuilding: boolean;
  /** The step that it tried in the last tick. */
  readonly stepX: number;
  readonly stepY: number;
  readonly laidTick: number;
  /** The last tick that it spends deploying or stunned. */
  readonly idleUntil: number;
  readonly asleep: boolean;
  readonly targetId: number | null;
  readonly attacking: boolean;
  readonly nextHitTick: number;
}

/** A projectile or a spell on its way. */
export interface ShotView {
  readonly card: number;
  readonly isSpell: boolean;
  readonly seat: number;
  readonly x: number;
  readonly y: number;
  readonly toX: number;
  readonly toY: number;
  readonly targetId: number | null;
  readonly firedTick: number;
}

export interface SideView extends GaugeReading {
  readonly crowns: number;
  /** For the left lane and the right. */
  readonly towerFallen: readonly boolean[];
  /** Oldest first, towers included. */
  readonly units: readonly UnitView[];
  /** What a mirror would repeat, and what was paid for it. */
  readonly lastPlay: { readonly deployed: number; readonly cost: number } | null;
  /** The different cards that it has laid, the latest last. */
  readonly shown: readonly number[];
}

export interface ClashView {
  readonly seat: number | null;
  readonly tick: number;
  readonly sides: readonly SideView[];
  readonly shots: readonly ShotView[];
  /** By slot. Null for a spectator, as are `next` and `deck`. */
  readonly hand: readonly number[] | null;
  readonly next: number | null;
  /** The viewer's eight cards in the order of the set, which tells nothing of the draws. */
  readonly deck: readonly number[] | null;
  readonly winners: readonly number[] | null;
}
