import type { Clock } from "./clock.ts";
import type { Jobs } from "./jobs/jobs.ts";
import type { Limits } from "./limits.ts";
import type { Reader } from "./reader/reader.ts";
import type { Rooms } from "./rooms/rooms.ts";

/** What is rationed for each client, beside requests as such. */
export type Ration = "creations";

/** What a resolver gets, over HTTP and WebSocket alike. */
export interface Context {
  readonly rooms: Rooms;
  readonly jobs: Jobs;
  readonly reader: Reader;
  readonly limits: Limits;
  readonly clock: Clock;
  /** Who asks, as limits tell clients apart. It is never stored or logged. */
  readonly client: string;
  /** Counts one use against the client's rate. Throws LIMIT_EXCEEDED past it. */
  spend(ration: Ration): void;
  /** Looks up a code. Only a look-up that throws counts against the client's rate; past it, none is made. */
  guess<T>(lookUp: () => T): T;
}
