/** All of the server's time comes from here, so that tests can supply their own. */
export interface Clock {
  /** Milliseconds that only ever rise. */
  now(): number;
  /** Milliseconds since 1970. */
  date(): number;
  /** Returns a function that cancels the call. */
  after(ms: number, call: () => void): () => void;
}

/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: (): number => performance.now(),
  date: Date.now,
  after(ms: number, call: () => void): () => void {
    const timer = setTimeout(call, Math.min(Math.ceil(ms), MAX_TIMER_MS));
    return () => clearTimeout(timer);
  },
};
