import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { setImmediate, setTimeout } from "node:timers/promises";
import { InputError, messageOf, quote } from "@deckwright/engine";
import type { Database } from "../store/records.ts";
import type { Access } from "./access.ts";
import type { RequestGate } from "./gate.ts";
import { type AppOptions, createApp } from "./http/app.ts";
import { inTurns, limitConnections } from "./http/connections.ts";
import { createApollo } from "./http/graphql.ts";
import { refuseMalformed } from "./http/refuse.ts";
import { Sockets } from "./socket/sockets.ts";

export interface ListenOptions extends AppOptions {
  readonly host: string;
  /** 0 for any that is free. */
  readonly port: number;
}

export interface Endpoint {
  readonly url: string;
  readonly port: number;
  close(): Promise<void>;
}

const ANSWER_GRACE_MS = 5000;
const GOODBYE_GRACE_MS = 1000;
/** Beside the WebSockets. */
const MAX_HTTP_CONNECTIONS = 10_000;
/** Longer than a proxy keeps an idle connection, so that it never sends on one that is closing. */
const KEEP_ALIVE_MS = 125_000;
const REQUEST_TIMEOUT_MS = 60_000;

const LISTEN_FAULTS: Readonly<Record<string, string>> = {
  EADDRINUSE: "the port is in use. Choose another with --port",
  EACCES: "this user may not open that port",
  EADDRNOTAVAIL: "that is not an address of this machine",
};

async function bind(server: Server, { host, port }: ListenOptions): Promise<number> {
  try {
    await once(server.listen({ port, host, backlog: 4096 }), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const reason = LISTEN_FAULTS[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
    throw new InputError(`Cannot listen on port ${port} of ${quote(host)}: ${reason}.`);
  }
}

/** On the system's clock, so that a server stops whatever its own clock does. */
const within = (ms: number, work: Promise<unknown>): Promise<unknown> =>
  Promise.race([work, setTimeout(ms, null, { ref: false })]);

/** Serves HTTP and WebSocket on one port. Throws an InputError. */
export async function listen(
  gate: RequestGate,
  access: Access,
  database: Database,
  options: ListenOptions,
): Promise<Endpoint> {
  const apollo = await createApollo(gate);
  const app = createApp(gate, access, apollo, database, options);
  const sockets = new Sockets(gate, access);
  const timeouts = { keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: REQUEST_TIMEOUT_MS };
  const server = createServer(timeouts, inTurns(gate, access, app));
  limitConnections(server, gate, access);
  server.maxConnections = gate.shared.limits.sockets + MAX_HTTP_CONNECTIONS;
  server.on("upgrade", (request, stream, head) => void sockets.upgrade(request, stream, head));
  server.on("clientError", refuseMalformed);
  const port = await bind(server, options);
  server.on("error", (error) => gate.metrics.log.error({ err: error }, "A connection could not be accepted"));

  async function close(): Promise<void> {
    gate.isStopping = true;
    await within(ANSWER_GRACE_MS, gate.answers.settled());
    // Lets the last answers be written.
    await setImmediate();
    await within(GOODBYE_GRACE_MS, sockets.sayGoodbye());
    sockets.terminate();
    const closed = once(server.close(), "close");
    server.closeAllConnections();
    await Promise.all([closed, apollo.stop()]);
  }

  return { url: `http://${isIPv6(options.host) ? `[${options.host}]` : options.host}:${port}/graphql`, port, close };
}
