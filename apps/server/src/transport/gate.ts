import { type GraphQLFormattedError, type GraphQLSchema, OperationTypeNode } from "graphql";
import { LRUCache } from "lru-cache";
import { ApiError, requireWithin, stopping } from "../api-error.ts";
import type { Clock } from "../clock.ts";
import type { Context, Ration } from "../context.ts";
import type { Metrics } from "../monitor.ts";
import { Tasks } from "../rooms/services.ts";
import { Documents, type Operation } from "./documents.ts";
import { formatError } from "./errors.ts";

const MINUTE_MS = 60_000;
const REMEMBERED_CLIENTS = 50_000;

/** The uses that a client had left at one moment. A class, so that the soak test can count them on the heap. */
export class Bucket {
  constructor(
    readonly left: number,
    readonly at: number,
  ) {}
}

/** A token bucket for each client, which holds one minute's worth. */
class RateLimit {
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

/** The part of a resolver's context that all clients share. */
export type Shared = Omit<Context, "client" | "spend" | "guess">;

export interface OperationRequest {
  readonly query: string;
  readonly operationName?: string | null;
  readonly variables?: unknown;
}

function requireShallow(value: unknown, limit: number, depth = 0): void {
  if (typeof value !== "object" || value === null) return;
  requireWithin(depth, limit, "levels of nesting in variables");
  for (const inner of Object.values(value)) requireShallow(inner, limit, depth + 1);
}

/** Every operation passes here, over HTTP and WebSocket alike, so the limits are the same for both. */
export class RequestGate {
  isStopping = false;
  /** Queries and mutations that have not been answered. */
  readonly answers = new Tasks();
  private readonly documents: Documents;
  private readonly rates: Record<Ration | "requests" | "failedJoins", RateLimit>;

  constructor(
    readonly schema: GraphQLSchema,
    readonly shared: Shared,
    readonly metrics: Metrics,
  ) {
    const { clock, limits } = shared;
    this.documents = new Documents(schema, limits);
    this.rates = {
      requests: new RateLimit(clock, limits.requestsPerMinute, "requests"),
      creations: new RateLimit(clock, limits.creationsPerMinute, "new matches and simulations"),
      failedJoins: new RateLimit(clock, limits.failedJoinsPerMinute, "wrong codes"),
    };
  }

  /** Counts a request, before any work is spent on it. Throws an ApiError. */
  enter(client: string): void {
    if (this.isStopping) throw stopping();
    this.rates.requests.spend(client);
  }

  /** Throws an ApiError or a GraphQLError. */
  admit(client: string, { query, operationName, variables }: OperationRequest): Operation {
    requireShallow(variables, this.shared.limits.depth);
    const operation = this.documents.operation(query, operationName);
    if (operation.definition.operation === OperationTypeNode.MUTATION) {
      this.rates.requests.spend(client, operation.size.rootFields - 1);
    }
    return operation;
  }

  contextOf(client: string): Context {
    const { rates } = this;
    return {
      ...this.shared,
      client,
      spend: (ration: Ration): void => rates[ration].spend(client),
      guess<T>(lookUp: () => T): T {
        rates.failedJoins.require(client);
        try {
          return lookUp();
        } catch (error) {
          rates.failedJoins.spend(client);
          throw error;
        }
      },
    };
  }

  format(error: unknown): GraphQLFormattedError {
    return formatError(error, this.metrics.log);
  }
}
