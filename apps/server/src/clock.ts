/** All of the server's time comes from here, so that tests can supply their own. */
export interface Clock {
  /** Milliseconds that only ever rise. */
  now(): number;
  /** Milliseconds since 1970. */
  date(): number;
  /** Returns a function that cancels the call. */
  after(ms: number, call: () => void): () => void;
}

export const systemClock: Clock = {
  now: (): number => performance.now(),
  date: Date.now,
  after(ms: number, call: () => void): () => void {
    const timer = setTimeout(call, Math.ceil(ms));
    return () => clearTimeout(timer);
  },
};
