import { type DestinationStream, pino } from "pino";
import type { Log } from "../monitor.ts";

/** Tokens, seeds and addresses, which the message of a fault could quote. */
const SECRETS = /[0-9a-f]{20}\.[\w-]{32}|\b[0-9a-f]{32}\b|\b(\d{1,3}\.){3}\d{1,3}\b/g;
const MAX_CAUSES = 3;

/** Only an error's words are kept: its other properties can hold a whole request. */
function describe(error: unknown, causesLeft = MAX_CAUSES): object {
  if (!(error instanceof Error)) return { message: String(error).replace(SECRETS, "[hidden]") };
  return {
    type: error.name,
    message: error.message.replace(SECRETS, "[hidden]"),
    stack: error.stack?.replace(SECRETS, "[hidden]"),
    cause: error.cause === undefined || causesLeft === 0 ? undefined : describe(error.cause, causesLeft - 1),
  };
}

/** One JSON object a line. */
export function createLog(level: string, destination: DestinationStream = process.stderr): Log {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label: string): object => ({ level: label }) },
      serializers: { err: (error: unknown): object => describe(error) },
    },
    destination,
  );
}
