import { nextTick } from "node:process";
import { setImmediate } from "node:timers";
import type { Clock } from "./clock.ts";

/** How long clients' work may keep the main thread before ticks and the network get it back. */
const SLICE_MS = 4;

/** Resolves once all that the last promise set going has run as far as it can. */
const afterMicrotasks = (): Promise<void> => new Promise((resolve) => nextTick(resolve));

/** One lane's waiting work. What has begun goes first, so that little is half done at any time. */
class Lane {
  readonly begun: (() => void)[] = [];
  readonly fresh: (() => void)[] = [];
  /** After a turn far longer than a slice, the lane lets all others go first for as long again. */
  yieldsUntil = 0;
  private due: (() => void)[] = [];

  get isEmpty(): boolean {
    return this.begun.length + this.due.length + this.fresh.length === 0;
  }

  next(): (() => void) | undefined {
    if (this.begun.length > 0) return this.begun.pop();
    // Shifting a long array would move all of it each time.
    if (this.due.length === 0) this.due = this.fresh.splice(0).reverse();
    return this.due.pop();
  }
}

/**
 * Shares the main thread. Lanes are served in rotation, each for up to a slice, however much waits in it. A turn lasts
 * until its taker next waits for something, so long work must take many.
 */
export class Turns {
  private readonly lanes = new Map<string, Lane>();
  /** From when there is work until its slice has ended. */
  private isDue = false;

  constructor(private readonly clock: Pick<Clock, "now">) {}

  take(lane: string): Promise<void> {
    return new Promise((resolve) => this.laneOf(lane).fresh.push(resolve));
  }

  /** A further turn, ahead of the lane's new work. */
  resume(lane: string): Promise<void> {
    return new Promise((resolve) => this.laneOf(lane).begun.push(resolve));
  }

  private laneOf(name: string): Lane {
    const lane = this.lanes.get(name) ?? new Lane();
    this.lanes.set(name, lane);
    this.openSlice();
    return lane;
  }

  private openSlice(): void {
    if (!this.isDue) setImmediate(() => void this.serve());
    this.isDue = true;
  }

  private *inOrder(): Generator<[string, Lane]> {
    let hasServed = false;
    for (const entry of this.lanes) {
      if (entry[1].yieldsUntil > this.clock.now()) continue;
      hasServed = true;
      yield entry;
    }
    // Only in a slice of its own, so that what the others sent leaves first.
    const [first] = this.lanes;
    if (!hasServed && first !== undefined) yield first;
  }

  private async serve(): Promise<void> {
    const endsAt = this.clock.now() + SLICE_MS;
    // From here on this runs as a microtask, which `afterMicrotasks` relies on.
    await null;
    for (const [name, lane] of this.inOrder()) {
      const startedAt = this.clock.now();
      do {
        lane.next()?.();
        await afterMicrotasks();
      } while (!lane.isEmpty && this.clock.now() < endsAt);
      const now = this.clock.now();
      lane.yieldsUntil = now - startedAt > 2 * SLICE_MS ? 2 * now - startedAt : 0;
      this.lanes.delete(name);
      if (!lane.isEmpty) this.lanes.set(name, lane);
      if (now >= endsAt) break;
    }
    this.isDue = false;
    if (this.lanes.size > 0) this.openSlice();
  }
}
