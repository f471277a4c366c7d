import { type Clock as HostClock, realClock } from "@deckwright/host";

/** All of the server's time comes from here, so that tests can supply their own. */
export interface Clock extends HostClock {
  /** Milliseconds since 1970. */
  date(): number;
}

export const systemClock: Clock = { ...realClock(globalThis), date: Date.now };
