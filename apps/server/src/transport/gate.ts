import { type GraphQLFormattedError, type GraphQLSchema, OperationTypeNode } from "graphql";
import { requireWithin, stopping } from "../api-error.ts";
import type { Context, Ration } from "../context.ts";
import { Tasks } from "../rooms/services.ts";
import { Documents, type Operation } from "./documents.ts";
import { formatError } from "./errors.ts";
import type { Metrics } from "./metrics.ts";
import { Rate } from "./rate.ts";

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
export class Gate {
  isStopping = false;
  /** Queries and mutations that have not been answered. */
  readonly answers = new Tasks();
  private readonly documents: Documents;
  private readonly rates: Record<Ration | "requests" | "failedJoins", Rate>;

  constructor(
    readonly schema: GraphQLSchema,
    readonly shared: Shared,
    readonly metrics: Metrics,
  ) {
    const { clock, limits } = shared;
    this.documents = new Documents(schema, limits);
    this.rates = {
      requests: new Rate(clock, limits.requestsPerMinute, "requests"),
      creations: new Rate(clock, limits.creationsPerMinute, "new matches and simulations"),
      failedJoins: new Rate(clock, limits.failedJoinsPerMinute, "wrong codes"),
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
