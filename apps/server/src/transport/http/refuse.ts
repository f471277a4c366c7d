import { STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import type { ErrorRequestHandler, NextFunction, Request, Response } from "express";
import type { GraphQLFormattedError } from "graphql";
import { ApiError } from "../../api-error.ts";
import { statusOf } from "../errors.ts";
import type { RequestGate } from "../gate.ts";

/** Answers on a connection that express does not have, and closes it. */
export function refuseRaw(stream: Duplex, status: number, { message, extensions }: GraphQLFormattedError): void {
  const body = JSON.stringify({ errors: [{ message, extensions }] });
  const headers = `Connection: close\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
  stream.on("error", () => stream.destroy());
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${body}`, () => stream.destroy());
}

/** For what Node's HTTP parser turns down. */
export function refuseMalformed({ code }: NodeJS.ErrnoException, stream: Duplex): void {
  if (!stream.writable) stream.destroy();
  else if (code === "HPE_HEADER_OVERFLOW") {
    refuseRaw(stream, 431, new ApiError("LIMIT_EXCEEDED", "The URL and headers are too long. Use POST."));
  } else refuseRaw(stream, 400, new ApiError("BAD_REQUEST", "The request is not valid HTTP, or came too slowly."));
}

export function refuse(
  gate: RequestGate,
  response: Response,
  error: GraphQLFormattedError,
  status = statusOf(error),
): void {
  gate.metrics.answered("http", error.extensions?.code);
  response.status(status).json({ errors: [error] });
}

/** Express's own errors have a status, and words that may quote the request or name a file. */
function refusalFor(status: number, { shared }: RequestGate): ApiError {
  if (status === 404) return new ApiError("NOT_FOUND", "There is nothing at this address. The API is at /graphql.");
  if (status !== 413) return new ApiError("BAD_REQUEST", "The request cannot be read. Send a JSON object, in UTF-8.");
  return new ApiError("LIMIT_EXCEEDED", `The limit is ${shared.limits.bodyBytes} bytes in a request.`);
}

export function refuseErrors(gate: RequestGate): ErrorRequestHandler {
  return (error: unknown, _request: Request, response: Response, _next: NextFunction): void => {
    const { status = 500 } = Object(error) as { status?: number };
    if (response.headersSent) response.destroy();
    else if (status < 500) refuse(gate, response, gate.format(refusalFor(status, gate)), status);
    else refuse(gate, response, gate.format(error));
  };
}
