import { setTimeout } from "node:timers/promises";
import { InputError, messageOf } from "@deckwright/engine";
import { Redis, type RedisOptions } from "ioredis";

const CONNECT_SECONDS = 4;
const RETRY_MS = 250;
const DEFAULT_PORT = 6379;

function decoded(text: string): string | undefined {
  return text === "" ? undefined : decodeURIComponent(text);
}

function optionsOf(text: string): RedisOptions {
  try {
    const { protocol, hostname, port, pathname, search, hash, username, password } = new URL(text);
    if (/^rediss?:$/.test(protocol) && hostname !== "" && /^(\/\d{0,5})?$/.test(pathname) && search + hash === "") {
      return {
        host: hostname.replace(/^\[|\]$/g, ""),
        port: Number(port || DEFAULT_PORT),
        db: Number(pathname.slice(1)),
        username: decoded(username),
        password: decoded(password),
        tls: protocol === "rediss:" ? {} : undefined,
      };
    }
  } catch {
    // Its error holds the text, in which nobody could tell which part is the password.
  }
  throw new InputError(
    "A Redis URL is redis://HOST:PORT/DATABASE, or rediss:// for TLS. The port and database are optional.\n" +
      "USER:PASSWORD@ may go before the host, with its punctuation percent-encoded.",
  );
}

/** The value, or undefined if it takes too long or fails. For tidying up, when Redis may be gone. */
export async function atMost<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  const timer = new AbortController();
  try {
    return await Promise.race([work, setTimeout(ms, undefined, timer)]);
  } catch {
    return undefined;
  } finally {
    timer.abort();
  }
}

/** Keeps a URL's password private. The client's errors may contain it, so show only the text from `explain`. */
export class RedisAddress {
  /** Fit to print. */
  readonly label: string;
  readonly #options: RedisOptions;

  /** Throws an InputError. */
  constructor(url: string) {
    this.#options = optionsOf(url);
    const { hostname } = new URL(url);
    const { port, db } = this.#options;
    this.label = `Redis at ${hostname}:${port}${db === 0 ? "" : `/${db}`}`;
  }

  explain(error: unknown): string {
    const { password } = this.#options;
    // A refusal from each of a name's addresses comes as one error with no message.
    const message = messageOf(error instanceof AggregateError ? error.errors[0] : error);
    if (/WRONGPASS/.test(message)) return "it refused the user name or password";
    if (/NOAUTH/.test(message)) return "it needs a password, and the URL has none";
    return (password === undefined ? message : message.replaceAll(password, "***")).replace(/\.?\s*$/, "");
  }

  /** A client that reconnects for as long as it is open, and holds its commands meanwhile. Throws an InputError. */
  async connect(): Promise<Redis> {
    const redis = new Redis({
      ...this.#options,
      maxRetriesPerRequest: null,
      retryStrategy: (): number => RETRY_MS,
      disconnectTimeout: 0,
    });
    const outcome = await atMost(
      CONNECT_SECONDS * 1000,
      new Promise<string | null>((resolve) => {
        redis.on("error", (error: unknown) => resolve(this.explain(error)));
        redis.once("ready", () => resolve(null));
      }),
    );
    if (outcome === null) return redis;
    redis.disconnect();
    throw new InputError(`Cannot use ${this.label}: ${outcome ?? `it gave no answer in ${CONNECT_SECONDS} s`}.`);
  }
}
