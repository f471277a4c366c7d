import type { Hasher } from "../../core/hash.ts";
import { TICKS_PER_SECOND } from "../settings.ts";
import type { ShotView } from "../view.ts";
import { lengthOf } from "./geometry.ts";
import type { Kind } from "./kind.ts";
import type { Unit } from "./unit.ts";

/** A shot lands by then wherever it is, so a slow one cannot chase for ever. */
export const MAX_FLIGHT_TICKS = 10 * TICKS_PER_SECOND;

/** Any hit on its way. A melee blow is one with no speed, and lands in the tick that it is struck. */
export class Shot implements ShotView {
  constructor(
    readonly kind: Kind,
    readonly seat: number,
    public x: number,
    public y: number,
    public toX: number,
    public toY: number,
    /** Null for a spell, and once the target is gone. */
    public target: Unit | null,
    readonly firedTick: number,
  ) {}

  get card(): number {
    return this.kind.card;
  }

  get isSpell(): boolean {
    return this.kind.isSpell;
  }

  get targetId(): number | null {
    return this.target === null ? null : this.target.id;
  }

  /** Moves one step, and says whether it has arrived. */
  fly(tick: number): boolean {
    if (this.target !== null) {
      this.toX = this.target.x;
      this.toY = this.target.y;
    }
    const speed = this.kind.shotSpeed;
    if (speed === 0 || tick - this.firedTick >= MAX_FLIGHT_TICKS) return true;
    const dx = this.toX - this.x;
    const dy = this.toY - this.y;
    const distance = lengthOf(dx, dy);
    if (distance <= speed) return true;
    this.x += ((dx * speed) / distance) | 0;
    this.y += ((dy * speed) / distance) | 0;
    return false;
  }

  hashInto(hasher: Hasher): void {
    hasher.int(this.card).int(this.seat).int(this.x).int(this.y).int(this.toX).int(this.toY);
    hasher.int(this.targetId ?? -1).int(this.firedTick);
  }

  toJSON(): ShotView {
    const { card, isSpell, seat, x, y, toX, toY, targetId, firedTick } = this;
    return { card, isSpell, seat, x, y, toX, toY, targetId, firedTick };
  }
}
