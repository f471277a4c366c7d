import { setImmediate, setTimeout } from "node:timers/promises";

export interface Clock {
  /** In milliseconds, and never backwards. */
  now(): number;
  sleep(ms: number): Promise<void>;
}

export const realClock: Clock = { now: () => performance.now(), sleep: (ms) => setTimeout(ms) };

/** A clock that jumps instead of waiting. It still yields, so that signals are heard. */
export function fastClock(): Clock {
  let now = 0;
  return {
    now: () => now,
    sleep(ms: number): Promise<void> {
      now += ms;
      return setImmediate();
    },
  };
}

export interface Paced {
  readonly done: boolean;
  /** Settles before each step. */
  prepare?(): Promise<void> | undefined;
  step(): void;
  /** Called once after each run of steps, so that catching up costs no frames. */
  show?(): void;
}

/** Of a longer stall, such as a laptop's sleep, the rest is dropped rather than played out unseen. */
const MAX_CATCH_UP_MS = 500;

/** Steps once every `tickMs`. Each step is due a period after the last was due, so late timers add no drift. */
export async function keepTime(clock: Clock, tickMs: number, paced: Paced): Promise<void> {
  let due = clock.now() + tickMs;
  while (!paced.done) {
    await clock.sleep(Math.max(0, due - clock.now()));
    const now = clock.now();
    for (due = Math.max(due, now - MAX_CATCH_UP_MS); due <= now && !paced.done; due += tickMs) {
      await paced.prepare?.();
      if (!paced.done) paced.step();
    }
    paced.show?.();
  }
}
