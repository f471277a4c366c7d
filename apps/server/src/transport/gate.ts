import { type GraphQLFormattedError, type GraphQLSchema, OperationTypeNode } from "graphql";
import { LRUCache } from "lru-cache";
import { ApiError, requireWithin, stopping } from "../api-error.ts";
import type { Clock } from "../clock.ts";
import type { Context, Ration } from "../context.ts";
import type { Limits } from "../limits.ts";
import type { Metrics } from "../monitor.ts";
import type { Reader } from "../reader/reader.ts";
import { Tasks } from "../rooms/services.ts";
import type { Turns } from "../turns.ts";
import { Documents, type Operation } from "./documents.ts";
import { formatError } from "./errors.ts";
import { Hold, Holdings } from "./shares/holdings.ts";
import { installMeters } from "./shares/meter.ts";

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

/** Parsed, a small value takes far more memory than its text. */
const BYTES_PER_VALUE = 100;

/** Gives the number of values. */
function requireSmall(variables: unknown, limits: Limits): number {
  let values = 0;
  function check(value: unknown, depth: number): void {
    requireWithin(values++, limits.tokens, "values in variables");
    if (typeof value !== "object" || value === null) return;
    requireWithin(depth, limits.depth, "levels of nesting in variables");
    for (const inner of Array.isArray(value) ? value : Object.values(value)) check(inner, depth + 1);
  }
  check(variables, 0);
  return values;
}

/**
 * JSON of many small values parses too slowly for one turn, so they are counted first: each but the last of its
 * parent ends in a comma. Throws LIMIT_EXCEEDED.
 */
export function requireFewValues(json: string, { tokens }: Limits): void {
  // Beside the variables, a request has a few values of its own, and each level has a bracket.
  const limit = 2 * tokens + 100;
  if (json.length <= limit) return;
  for (let i = 0, marks = 0, isInString = false; i < json.length; i++) {
    const character = json[i];
    if (character === '"') isInString = !isInString;
    else if (isInString) i += character === "\\" ? 1 : 0;
    else if ((character === "," || character === "[" || character === "{") && ++marks > limit) {
      requireWithin(marks, tokens, "values in variables");
    }
  }
}

/** Every operation passes here, over HTTP and WebSocket alike, so the limits are the same for both. */
export class RequestGate {
  isStopping = false;
  /** Queries and mutations that have not been answered. */
  readonly answers = new Tasks();
  readonly holdings: Holdings;
  private readonly documents: Documents;
  private readonly rates: Record<Ration | "requests" | "failedJoins", RateLimit>;

  constructor(
    readonly schema: GraphQLSchema,
    readonly shared: Shared,
    readonly metrics: Metrics,
    readonly turns: Turns,
    reader: Reader,
  ) {
    const { clock, limits } = shared;
    installMeters(schema);
    this.holdings = new Holdings(limits);
    metrics.watch("held_bytes", "Memory held for clients' requests and answers.", () => this.holdings.total);
    this.documents = new Documents(schema, limits, reader);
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

  hold(client: string): Hold {
    return new Hold(this.holdings, client);
  }

  /** Adds what the parsed request takes to `hold`. Throws an ApiError or a GraphQLError. */
  async admit(client: string, { query, operationName, variables }: OperationRequest, hold: Hold): Promise<Operation> {
    hold.add(requireSmall(variables, this.shared.limits) * BYTES_PER_VALUE);
    const operation = await this.documents.operation(client, query, operationName, hold);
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
