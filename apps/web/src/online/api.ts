import { type AnyVariables, Client, type CombinedError, fetchExchange, type TypedDocumentNode } from "@urql/core";
import { newId } from "../ids.ts";

export const ENDPOINT = "/graphql";
export const UNREACHABLE = "UNREACHABLE";
const ANSWER_MS = 10_000;
/** The waits before each resending. */
const PATIENT_MS = [250, 500, 1000, 2000, 4000, 8000];
const PASSING = [UNREACHABLE, "STORAGE_UNAVAILABLE", "SERVER_STOPPING"];

/** The server's refusal, or its silence. The message is fit for a player. */
export class ServerError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. */
  get isPassing(): boolean {
    return PASSING.includes(this.code);
  }
}

export function serverErrorOf(error?: CombinedError): ServerError {
  const refusal = error?.graphQLErrors.at(0);
  return refusal === undefined
    ? new ServerError(
        UNREACHABLE,
        "The server cannot be reached. Check your connection. Bots can be played without it.",
      )
    : new ServerError(String(refusal.extensions.code), refusal.message);
}

// No cache, as every answer depends on the moment and the token. No GET, which would put a code in a proxy's log.
const client = new Client({
  url: ENDPOINT,
  exchanges: [fetchExchange],
  preferGetMethod: false,
  fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(ANSWER_MS) }),
});

/** A query or a mutation, sent once. Throws a ServerError. */
export async function ask<Data, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Data> {
  const isMutation = document.definitions.some((node) => "operation" in node && node.operation === "mutation");
  const { data, error } = await (isMutation ? client.mutation(document, variables) : client.query(document, variables));
  if (error !== undefined || data === undefined) throw serverErrorOf(error);
  return data;
}

/** Resends a mutation under one key, so it acts once at most. Gives the reason if it failed, and never rejects. */
export async function command<Variables extends { key?: string | null }>(
  document: TypedDocumentNode<unknown, Variables>,
  variables: NoInfer<Variables>,
  waitsMs: readonly number[] = PATIENT_MS,
): Promise<string | null> {
  const key = newId();
  for (let attempt = 0; ; attempt++) {
    try {
      await ask(document, { ...variables, key });
      return null;
    } catch (caught) {
      const error = caught as ServerError;
      if (!error.isPassing || attempt === waitsMs.length) return error.message;
      await new Promise((resolve) => setTimeout(resolve, waitsMs[attempt]));
    }
  }
}
