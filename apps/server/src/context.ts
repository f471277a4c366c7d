import type { Clock } from "./clock.ts";
import type { Jobs } from "./jobs/jobs.ts";
import type { Limits } from "./limits.ts";
import type { Rooms } from "./rooms/rooms.ts";

/** What is rationed for each client, beside requests as such. */
export type Ration = "joins" | "creations";

/** What a resolver gets, over HTTP and WebSocket alike. */
export interface Context {
  readonly rooms: Rooms;
  readonly jobs: Jobs;
  readonly limits: Limits;
  readonly clock: Clock;
  /** Counts one use against the client's rate. Throws LIMIT_EXCEEDED past it. */
  spend(ration: Ration): void;
}
