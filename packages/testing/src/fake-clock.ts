import { setImmediate } from "node:timers/promises";
import type { Clock } from "@deckwright/server/clock.ts";

/** Time that moves only when a test moves it. */
export class FakeClock implements Clock {
  /** Awaited after each timer, so that its work is done before time goes on. */
  settle: () => Promise<void> = () => setImmediate();
  private time = 0;
  private readonly timers = new Set<{ at: number; call: () => void }>();

  get timerCount(): number {
    return this.timers.size;
  }

  now(): number {
    return this.time;
  }

  date(): number {
    return Date.UTC(2030, 0, 1) + this.time;
  }

  after(ms: number, call: () => void): () => void {
    const timer = { at: this.time + ms, call };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Fires each timer at its time. */
  async advance(ms: number): Promise<void> {
    const end = this.time + ms;
    for (;;) {
      const [next] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (next === undefined) break;
      this.timers.delete(next);
      this.time = Math.max(this.time, next.at);
      next.call();
      await this.settle();
    }
    this.time = Math.max(this.time, end);
  }

  /** For a step that takes time: no timer fires. */
  spend(ms: number): void {
    this.time += ms;
  }

  /** As a stalled process sees it: the time has gone, and timers fire late. */
  async jump(ms: number): Promise<void> {
    this.time += ms;
    await this.advance(0);
  }
}
