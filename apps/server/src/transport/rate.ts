import { LRUCache } from "lru-cache";
import { ApiError } from "../api-error.ts";
import type { Clock } from "../clock.ts";

const MINUTE_MS = 60_000;
const REMEMBERED_CLIENTS = 50_000;

/** A token bucket for each client, which holds one minute's worth. */
export class Rate {
  private readonly buckets = new LRUCache<string, { left: number; at: number }>({ max: REMEMBERED_CLIENTS });

  constructor(
    private readonly clock: Clock,
    private readonly perMinute: number,
    private readonly what: string,
  ) {}

  /** Throws LIMIT_EXCEEDED unless the client has that many uses left. Gives the number left. */
  require(client: string, uses = 1): number {
    const now = this.clock.now();
    const { left, at } = this.buckets.get(client) ?? { left: this.perMinute, at: now };
    const refilled = Math.min(this.perMinute, left + ((now - at) * this.perMinute) / MINUTE_MS);
    if (refilled >= uses) return refilled;
    throw new ApiError("LIMIT_EXCEEDED", `The limit is ${this.perMinute} ${this.what} a minute. Wait, then try again.`);
  }

  spend(client: string, uses = 1): void {
    this.buckets.set(client, { left: this.require(client, uses) - uses, at: this.clock.now() });
  }
}
