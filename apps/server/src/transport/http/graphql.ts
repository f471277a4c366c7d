import { ApolloServer, type ApolloServerPlugin, type GraphQLRequestListener } from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { expressMiddleware } from "@as-integrations/express5";
import express, { type NextFunction, type Request, type RequestHandler, type Response } from "express";
import { type GraphQLFormattedError, OperationTypeNode } from "graphql";
import { ApiError } from "../../api-error.ts";
import type { Context } from "../../context.ts";
import type { Access } from "../access.ts";
import type { OperationRequest, RequestGate } from "../gate.ts";
import { refuse } from "./refuse.ts";

const MEDIA_TYPES = ["application/json", "application/graphql-response+json"];
const ignore = (): void => {};

export async function createApollo(gate: RequestGate): Promise<ApolloServer<Context>> {
  const counting: ApolloServerPlugin<Context> = {
    requestDidStart: async (): Promise<GraphQLRequestListener<Context>> => ({
      async willSendResponse({ response: { body } }): Promise<void> {
        if (body.kind === "single") gate.metrics.answered("http", body.singleResult.errors?.[0].extensions?.code);
      },
    }),
  };
  const apollo = new ApolloServer<Context>({
    schema: gate.schema,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    // Apollo's notices can quote a request. Faults reach the log through formatError.
    logger: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    formatError: (_: unknown, error: unknown): GraphQLFormattedError => gate.format(error),
    plugins: [
      counting,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}

function parseVariables(text: string | null): unknown {
  try {
    return JSON.parse(text || "null");
  } catch {
    throw new ApiError("BAD_REQUEST", "variables must be a JSON object.");
  }
}

function readRequest({ method, body, originalUrl }: Request): OperationRequest {
  const search = new URL(originalUrl, "http://localhost").searchParams;
  const { query, operationName, variables } =
    method === "GET"
      ? {
          query: search.get("query"),
          operationName: search.get("operationName"),
          variables: parseVariables(search.get("variables")),
        }
      : Object(body);
  if (typeof query === "string" && typeof (operationName ?? "") === "string") {
    return { query, operationName: operationName || null, variables };
  }
  const form = '{"query": "{ games { name } }"}';
  throw new ApiError("BAD_REQUEST", `Send one JSON object such as ${form}, with Content-Type: application/json.`);
}

/** The steps of a request to /graphql. Only what the gate admits reaches Apollo. */
export function graphqlHandlers(gate: RequestGate, access: Access, apollo: ApolloServer<Context>): RequestHandler[] {
  const execute = expressMiddleware(apollo, { context: async ({ res }) => gate.contextOf(res.locals.client) });

  function enter(request: Request, response: Response, next: NextFunction): void {
    response.set("Cache-Control", "no-store");
    response.locals.client = access.clientOf(request);
    gate.enter(response.locals.client);
    if (request.method === "GET" || request.method === "POST") next();
    else refuse(gate, response.set("Allow", "GET, POST"), gate.format(new ApiError("BAD_REQUEST", "Use POST.")), 405);
  }

  async function answer(request: Request, response: Response, next: NextFunction): Promise<void> {
    const asked = readRequest(request);
    try {
      if (gate.admit(response.locals.client, asked).definition.operation === OperationTypeNode.SUBSCRIPTION) {
        throw new ApiError("BAD_REQUEST", "A subscription needs a WebSocket to this address, with graphql-ws.");
      }
    } catch (error) {
      refuse(gate, response.type(request.accepts(MEDIA_TYPES) || MEDIA_TYPES[0]), gate.format(error), 400);
      return;
    }
    request.body ??= {};
    await gate.answers.track(Promise.resolve(execute(request, response, next)));
  }

  return [enter, express.json({ limit: gate.shared.limits.bodyBytes }), answer];
}
