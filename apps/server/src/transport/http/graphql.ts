import {
  ApolloServer,
  type ApolloServerPlugin,
  type GraphQLRequestListener,
  type GraphQLResponse,
  HeaderMap,
} from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { expressMiddleware } from "@as-integrations/express5";
import express, { type NextFunction, type Request, type RequestHandler, type Response } from "express";
import { type FormattedExecutionResult, type GraphQLFormattedError, OperationTypeNode } from "graphql";
import { ApiError } from "../../api-error.ts";
import type { Access } from "../access.ts";
import { type OperationRequest, type RequestGate, requireFewValues } from "../gate.ts";
import { type Asked, answer, REQUEST_BYTES } from "../shares/answer.ts";
import { untilGone } from "./connections.ts";
import { refuse } from "./refuse.ts";

const MEDIA_TYPES = ["application/json", "application/graphql-response+json"];
const ignore = (): void => {};
/** How long an answer waits for a client that takes none of it. */
const UNREAD_MS = 60_000;

/** Apollo speaks the protocol. The gate has validated the operation, and runs it as it does one from a socket. */
export async function createApollo(gate: RequestGate): Promise<ApolloServer<Asked>> {
  const throughGate: ApolloServerPlugin<Asked> = {
    requestDidStart: async (): Promise<GraphQLRequestListener<Asked>> => ({
      async responseForOperation({ contextValue }): Promise<GraphQLResponse> {
        const { json, code, hasRun } = await answer(gate, contextValue);
        gate.metrics.answered("http", code);
        const http = { status: hasRun ? 200 : 400, headers: new HeaderMap() };
        return { http, body: { kind: "single", singleResult: { data: { json } } } };
      },
      async willSendResponse({ response: { body } }): Promise<void> {
        const errors = body.kind === "single" ? body.singleResult.errors : undefined;
        if (errors !== undefined) gate.metrics.answered("http", errors[0].extensions?.code);
      },
    }),
  };
  const apollo = new ApolloServer<Asked>({
    schema: gate.schema,
    dangerouslyDisableValidation: true,
    documentStore: null,
    parseOptions: { noLocation: true },
    stringifyResult: (result: FormattedExecutionResult): string => `${result.data?.json ?? JSON.stringify(result)}\n`,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    // Apollo's notices can quote a request. Faults reach the log through formatError.
    logger: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    formatError: (_: unknown, error: unknown): GraphQLFormattedError => gate.format(error),
    plugins: [
      throughGate,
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

/** Throws an ApiError. */
function parseBody(text: unknown, { shared }: RequestGate): unknown {
  if (typeof text !== "string" || text === "") return {};
  requireFewValues(text, shared.limits);
  try {
    return JSON.parse(text);
  } catch {
    throw new ApiError("BAD_REQUEST", "The request cannot be read. Send a JSON object, in UTF-8.");
  }
}

function requireUnicode(_request: unknown, _response: unknown, _body: Buffer, charset: string): void {
  if (!charset.startsWith("utf-")) throw Object.assign(new Error("Not Unicode"), { status: 415 });
}

/** A body that is compressed, or of no stated length, may be as long as the limit. */
function bodyBytesOf({ headers }: Request, limit: number): number {
  const isUnknown = headers["content-encoding"] !== undefined || headers["transfer-encoding"] !== undefined;
  return isUnknown ? limit : Math.min(limit, Number(headers["content-length"] ?? 0));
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
export function graphqlHandlers(gate: RequestGate, access: Access, apollo: ApolloServer<Asked>): RequestHandler[] {
  const { bodyBytes } = gate.shared.limits;
  const execute = expressMiddleware(apollo, { context: async ({ res }) => res.locals.asked });

  function enter(request: Request, response: Response, next: NextFunction): void {
    const client = access.clientOf(request);
    response.set("Cache-Control", "no-store");
    gate.enter(client);
    const hold = gate.hold(client).add(REQUEST_BYTES + bodyBytesOf(request, bodyBytes));
    // A client that hangs up frees nothing until the work on its request has ended.
    const gone = untilGone(request, response).then(() => response.locals.work);
    void gone.then(ignore, ignore).then(() => hold.release());
    Object.assign(response.locals, { client, hold });
    if (request.method === "GET" || request.method === "POST") next();
    else refuse(gate, response.set("Allow", "GET, POST"), gate.format(new ApiError("BAD_REQUEST", "Use POST.")), 405);
  }

  async function respond(request: Request, response: Response, next: NextFunction): Promise<void> {
    const { client, hold } = response.locals;
    await gate.turns.take(client);
    if (request.socket.destroyed) return;
    try {
      request.body = parseBody(request.body, gate);
      const asked = readRequest(request);
      const operation = await gate.admit(client, asked, hold);
      if (operation.definition.operation === OperationTypeNode.SUBSCRIPTION) {
        throw new ApiError("BAD_REQUEST", "A subscription needs a WebSocket to this address, with graphql-ws.");
      }
      response.locals.asked = { client, operation, variables: asked.variables, hold } satisfies Asked;
    } catch (error) {
      refuse(gate, response.type(request.accepts(MEDIA_TYPES) || MEDIA_TYPES[0]), gate.format(error), 400);
      return;
    }
    await execute(request, response, next);
    if (!response.writableFinished) response.setTimeout(UNREAD_MS);
  }

  return [
    enter,
    // As text, so that it is parsed in the client's own turn.
    express.text({ type: "application/json", limit: bodyBytes, verify: requireUnicode }),
    (request: Request, response: Response, next: NextFunction): Promise<void> =>
      (response.locals.work = gate.answers.track(respond(request, response, next))),
  ];
}
