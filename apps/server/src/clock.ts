import { type Clock as HostClock, realClock } from "@deckwright/host";

/** All of the server's time comes from here, so that tests can supply their own. */
export interface Clock extends HostClock {
  /** Milliseconds since 1970. */
  date(): number;
}

export const systemClock: Clock = { ...realClock(globalThis), date: Date.now };

const HOUR_MS = 3_600_000;
/** Keeps the first call out of the server's start-up. */
const FIRST_CALL_MS = 1000;

export const daysAgo = (clock: Clock, days: number): number => clock.date() - days * 24 * HOUR_MS;

/** Calls soon, and then every hour. Returns a function that stops it. */
export function hourly(clock: Clock, work: () => void): () => void {
  let cancel = clock.after(FIRST_CALL_MS, call);
  function call(): void {
    cancel = clock.after(HOUR_MS, call);
    work();
  }
  return () => cancel();
}
