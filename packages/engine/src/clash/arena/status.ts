import type { Hasher } from "../../core/hash.ts";
import type { StatusView } from "../view.ts";

/** The pace of a unit that is neither slowed nor hastened. Clocks count this much in a tick. */
export const FULL_PACE = 100;

const NONE: readonly number[] = [];

/** Adds a percentage that lasts until a tick, and keeps only those that may yet be the strongest. */
function withTimer(timers: readonly number[], percent: number, until: number): readonly number[] {
  const kept = [percent, until];
  for (let i = 0; i < timers.length; i += 2) {
    if (timers[i] >= percent && timers[i + 1] >= until) return timers;
    if (timers[i] > percent || timers[i + 1] > until) kept.push(timers[i], timers[i + 1]);
  }
  return kept;
}

function strongest(timers: readonly number[], tick: number): number {
  let most = 0;
  for (let i = 0; i < timers.length; i += 2) if (timers[i + 1] >= tick && timers[i] > most) most = timers[i];
  return most;
}

/** All that abilities add to a unit. One that has none, and has met none, has no status. */
export class Status implements StatusView {
  hidden = false;
  charging = false;
  leaping = false;
  slow = 0;
  haste = 0;
  ramp = 0;
  slowTimers = NONE;
  hasteTimers = NONE;
  hitDelay = 0;
  clock = 0;
  walked = 0;
  dashTicks = 0;
  lockedId = -1;
  lockedTicks = 0;
  shownUntil = 0;
  slideX = 0;
  slideY = 0;

  constructor(
    public shield: number,
    readonly boost: number,
  ) {}

  static seenAs(seen: StatusView): Status {
    return Object.assign(new Status(seen.shield, seen.boost), seen);
  }

  addSlow(percent: number, until: number): void {
    if (!this.leaping) this.slowTimers = withTimer(this.slowTimers, percent, until);
  }

  addHaste(percent: number, until: number): void {
    this.hasteTimers = withTimer(this.hasteTimers, percent, until);
  }

  /** Brings `slow` and `haste` up to date, and gives the pace for this tick. */
  paceAt(tick: number): number {
    if (this.slowTimers === NONE && this.hasteTimers === NONE) return FULL_PACE;
    this.slow = strongest(this.slowTimers, tick);
    this.haste = strongest(this.hasteTimers, tick);
    if (this.slow === 0) this.slowTimers = NONE;
    if (this.haste === 0) this.hasteTimers = NONE;
    return (((100 - this.slow) * (100 + this.haste)) / 100) | 0;
  }

  endCharge(): void {
    this.charging = false;
    this.walked = 0;
  }

  endRamp(): void {
    this.lockedId = -1;
    this.lockedTicks = 0;
    this.ramp = 0;
  }

  hashInto(hasher: Hasher): void {
    hasher.int(this.shield).int(this.boost).flag(this.hidden).flag(this.charging).flag(this.leaping);
    hasher.ints(this.slowTimers).ints(this.hasteTimers).int(this.hitDelay).int(this.clock);
    hasher.int(this.walked).int(this.dashTicks).int(this.lockedId).int(this.lockedTicks).int(this.shownUntil);
    hasher.int(this.slideX).int(this.slideY);
  }

  toJSON(): StatusView {
    return { ...this, slowTimers: this.slowTimers.slice(), hasteTimers: this.hasteTimers.slice() };
  }
}
