import type { Thinkers } from "../bots/thinkers.ts";
import type { Clock } from "../clock.ts";
import type { Limits } from "../limits.ts";
import type { Monitor } from "../monitor.ts";
import type { Store } from "../store/records.ts";
import type { Tasks } from "./tasks.ts";

/** What all rooms share. */
export interface Services {
  readonly store: Pick<Store, "write">;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly monitor: Monitor;
  readonly thinkers: Thinkers;
  readonly tasks: Tasks;
}
