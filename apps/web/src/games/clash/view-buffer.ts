import { type ClashView, clamp, TICK_MS, type UnitView } from "@deckwright/engine";

/** A longer step, at speed 1, is a jump to another moment, and nothing slides across it. */
const MAX_STEP_TICKS = 20;
/** The picture trails the newest view by this many usual steps, so that a late frame causes no stall. */
const TRAIL_STEPS = 1.5;
/** Drift is taken up over about this long. */
const SETTLE_MS = 300;
/** A hidden page draws nothing, and must not hoard views meanwhile. */
const MAX_VIEWS = 32;

/** What to draw: a time between two views. */
export interface Instant {
  readonly tick: number;
  readonly from: ClashView;
  readonly to: ClashView;
}

/** Turns views that arrive in steps, and unevenly, into time that runs evenly. It never runs ahead of what is known. */
export class ViewBuffer {
  private views: ClashView[];
  private tick: number;
  private speed = 0;
  private usualStep = 1;
  private arrivedAt = 0;
  private readAt = 0;

  constructor(first: ClashView) {
    this.views = [first];
    this.tick = first.tick;
  }

  get newest(): ClashView {
    return this.views[this.views.length - 1];
  }

  get isMoving(): boolean {
    return this.tick !== this.newest.tick;
  }

  /** `speed` is negative for play backwards. Says whether the view follows on from the last, rather than by a jump. */
  add(view: ClashView, speed: number, now: number): boolean {
    const step = (view.tick - this.newest.tick) * (speed < 0 ? -1 : 1);
    const reach = MAX_STEP_TICKS * Math.max(1, Math.abs(speed), this.speed);
    const follows = step >= 0 && step <= reach && speed * this.speed >= 0;
    if (!this.isMoving) this.readAt = now;
    if (step !== 0 || speed !== this.speed) this.arrivedAt = now;
    this.speed = speed;
    if (!follows || speed === 0 || this.views.length === MAX_VIEWS) {
      this.views = [view];
      this.tick = view.tick;
    } else if (step === 0) {
      this.views[this.views.length - 1] = view;
    } else {
      this.views.push(view);
      this.usualStep += (step - this.usualStep) / 4;
    }
    return follows;
  }

  at(now: number): Instant {
    const { views, newest } = this;
    const rate = this.speed / TICK_MS;
    const direction = Math.sign(rate);
    const passed = Math.max(0, now - this.readAt);
    const ideal = newest.tick + (now - this.arrivedAt) * rate - direction * TRAIL_STEPS * this.usualStep;
    const steady = this.tick + passed * rate;
    const wanted = steady + (ideal - steady) * Math.min(1, passed / SETTLE_MS);
    this.tick = clamp(wanted, Math.min(this.tick, newest.tick), Math.max(this.tick, newest.tick));
    this.readAt += passed;
    while (views.length > 1 && (this.tick - views[1].tick) * direction >= 0) views.shift();
    return { tick: this.tick, from: views[0], to: views[1] ?? views[0] };
  }
}

export const unitsOf = (view: ClashView): UnitView[] => view.sides.flatMap((side) => side.units);

/** One that is about to fall stays where it was last seen, and one just laid shows at once. */
export function unitsAt({ tick, from, to }: Instant): UnitView[] {
  if (from === to) return unitsOf(from);
  const share = (tick - from.tick) / (to.tick - from.tick);
  const later = new Map(unitsOf(to).map((unit) => [unit.id, unit]));
  const units = unitsOf(from).map((unit) => {
    const next = later.get(unit.id) ?? unit;
    later.delete(unit.id);
    return { ...unit, x: unit.x + (next.x - unit.x) * share, y: unit.y + (next.y - unit.y) * share };
  });
  return [...units, ...later.values()];
}
