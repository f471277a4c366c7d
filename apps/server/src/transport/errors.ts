import { GraphQLError, type GraphQLFormattedError } from "graphql";
import { asRefusal } from "../api-error.ts";
import type { Log } from "../monitor.ts";

/** A message can quote the client's input, which may be long. */
const MAX_MESSAGE_LENGTH = 4000;
const FAULT = { message: "Something went wrong on the server.", extensions: { code: "INTERNAL_SERVER_ERROR" } };

/** Whether graphql-js made the error for a bad request, and not for a resolver's bad result. */
function blamesRequest(error: unknown): error is GraphQLError {
  if (!(error instanceof GraphQLError)) return false;
  return error.path === undefined || (error.originalError instanceof GraphQLError && !!error.originalError.nodes);
}

/** An error as a client sees it. A fault is masked, and logged. */
export function formatError(error: unknown, log: Log): GraphQLFormattedError {
  // graphql-jit's errors are not instances of GraphQLError.
  const { locations, path, originalError } = Object(error) as Partial<GraphQLError>;
  const cause = originalError ?? error;
  const refusal = asRefusal(cause);
  if (refusal !== null) return { message: refusal.message, locations, path, extensions: refusal.extensions };
  if (blamesRequest(error) && (cause instanceof GraphQLError || error.nodes !== undefined)) {
    const extensions = { code: error.extensions.code ?? "BAD_USER_INPUT" };
    return { message: error.message.slice(0, MAX_MESSAGE_LENGTH), locations, path, extensions };
  }
  log.error({ err: cause }, "An operation failed");
  return { ...FAULT, locations, path };
}

/** Gives one of graphql-js's errors the code that Apollo would. */
export function withCode({ message, source, positions }: GraphQLError, code: string): GraphQLError {
  return new GraphQLError(message, { source, positions, extensions: { code } });
}

const STATUSES: Readonly<Record<string, number>> = {
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  LIMIT_EXCEEDED: 429,
  SERVER_STOPPING: 503,
};

/** The HTTP status of a refusal that came before any operation was read. */
export const statusOf = ({ extensions }: GraphQLFormattedError): number => STATUSES[String(extensions?.code)] ?? 400;
