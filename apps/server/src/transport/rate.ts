import { LRUCache } from "lru-cache";
import { ApiError } from "../api-error.ts";
import type { Clock } from "../clock.ts";

const MINUTE_MS = 60_000;
const REMEMBERED_CLIENTS = 50_000;

/** A client's uses, as they stood at one moment. */
export class Bucket {
  constructor(
    readonly left: number,
    readonly at: number,
  ) {}
}

/** A token bucket for each client, which holds one minute's worth. */
export class Rate {
  /** After a minute a bucket is full again, so its client's address is forgotten. */
  private readonly buckets = new LRUCache<string, Bucket>({
    max: REMEMBERED_CLIENTS,
    ttl: MINUTE_MS,
    ttlAutopurge: true,
  });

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
    this.buckets.set(client, new Bucket(this.require(client, uses) - uses, this.clock.now()));
  }
}
