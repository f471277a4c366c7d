/** All of a host's time comes from here, so that a test can supply its own. */
export interface Clock {
  /** Milliseconds that never fall. */
  now(): number;
  /** Returns a function that cancels the call. */
  after(ms: number, call: () => void): () => void;
}

/** What Node's global object and a page's have in common. */
interface Timers<Id> {
  readonly performance: { now(): number };
  setTimeout(call: () => void, ms: number): Id;
  clearTimeout(id: NoInfer<Id>): void;
}

/** A longer timer would fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Real time. Pass `globalThis`. */
export function realClock<Id>(timers: Timers<Id>): Clock {
  return {
    now: (): number => timers.performance.now(),
    after(ms: number, call: () => void): () => void {
      const id = timers.setTimeout(call, Math.min(Math.ceil(ms), MAX_TIMER_MS));
      return () => timers.clearTimeout(id);
    },
  };
}

const PULSE_MS = 50;

/**
 * One timer for any number of matches. Pulses keep to a fixed grid, so a late one does not delay the next, and each is
 * told its time on that grid. Returns a function that stops them.
 */
export function startPulses(clock: Clock, pulse: (now: number) => void): () => void {
  // Whole milliseconds keep the grid's arithmetic exact.
  let dueAt = Math.floor(clock.now()) + PULSE_MS;
  let cancel = clock.after(dueAt - clock.now(), fire);
  let isStopped = false;

  function fire(): void {
    const late = clock.now() - dueAt;
    if (late >= 0) {
      const now = dueAt + Math.floor(late / PULSE_MS) * PULSE_MS;
      dueAt = now + PULSE_MS;
      pulse(now);
    }
    if (!isStopped) cancel = clock.after(Math.max(0, dueAt - clock.now()), fire);
  }

  return () => {
    isStopped = true;
    cancel();
  };
}

/** After a stall, such as a laptop's sleep, this much is played at once and the rest is skipped. */
const MAX_CATCH_UP_MS = 500;

/** When ticks are due. Each is due one period after the last was due, so late timers add no drift. */
export class TickGrid {
  private now: number;

  /** `dueAt` is the time of the first tick, and from then on of the next. */
  constructor(
    private readonly tickMs: number,
    public dueAt: number,
  ) {
    this.now = dueAt - tickMs;
  }

  get isDue(): boolean {
    return this.dueAt <= this.now;
  }

  /** Tells the grid the time. Gives the number of ticks that were too late, and are skipped. */
  moveTo(now: number): number {
    const { tickMs } = this;
    const owed = Math.floor((now - this.dueAt) / tickMs) + 1;
    const skipped = Math.max(0, owed - Math.ceil(MAX_CATCH_UP_MS / tickMs));
    this.now = now;
    this.dueAt += skipped * tickMs;
    return skipped;
  }

  countTick(): void {
    this.dueAt += this.tickMs;
  }
}
