import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { handleProtocols, type Server } from "graphql-ws";
import { WebSocketServer } from "ws";
import { ApiError, requireWithin } from "../../api-error.ts";
import { Counts } from "../../counts.ts";
import type { Access } from "../access.ts";
import { statusOf } from "../errors.ts";
import type { RequestGate } from "../gate.ts";
import { refuseRaw } from "../http/refuse.ts";
import { connect } from "./connection.ts";
import { type AllSockets, Subscribed } from "./delivery.ts";
import { Outbox } from "./outbox.ts";
import { createProtocol, type Peer } from "./protocol.ts";
import { Renderers } from "./renderers.ts";

/** A message up to this many times the limit is read, so that its refusal can name it and the socket can stay. */
const OVERSIZE_FACTOR = 4;
const MIN_READ_BYTES = 65_536;
const GOING_AWAY = 1001;

/** Every open WebSocket. */
export class Sockets {
  private readonly server: WebSocketServer;
  private readonly protocol: Server<Peer>;
  private readonly countByClient = new Counts();

  constructor(
    private readonly gate: RequestGate,
    private readonly access: Access,
  ) {
    const all: AllSockets = {
      gate,
      renderers: new Renderers(gate),
      outbox: new Outbox(gate.turns, gate.shared.clock),
      deliveries: new Set(),
      subscribed: new Subscribed(gate),
    };
    const maxPayload = Math.max(MIN_READ_BYTES, gate.shared.limits.bodyBytes * OVERSIZE_FACTOR);
    this.server = new WebSocketServer({
      noServer: true,
      autoPong: false,
      allowSynchronousEvents: false,
      handleProtocols,
      maxPayload,
    });
    this.server.on("wsClientError", (error, stream) =>
      refuseRaw(stream, 400, new ApiError("BAD_REQUEST", error.message)),
    );
    this.protocol = createProtocol(all);
    gate.metrics.watch("sockets", "Open WebSockets.", () => this.server.clients.size);
    gate.metrics.watch("subscriptions", "Open subscriptions.", () => all.deliveries.size);
  }

  async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    // Node has let go of the stream, and ws does not have it yet.
    stream.on("error", () => stream.destroy());
    try {
      const client = this.access.clientOf(request);
      await this.gate.turns.take(client);
      this.admit(request, client);
      this.server.handleUpgrade(request, stream, head, (socket) => {
        this.countByClient.change(client, 1);
        socket.on("close", () => this.countByClient.change(client, -1));
        connect(this.protocol, this.gate, socket, stream, client);
      });
    } catch (error) {
      const shown = this.gate.format(error);
      this.gate.metrics.answered("ws", shown.extensions?.code);
      refuseRaw(stream, statusOf(shown), shown);
    }
  }

  /** Resolves once every peer has agreed to close. */
  sayGoodbye(): Promise<unknown> {
    for (const socket of this.server.clients) socket.close(GOING_AWAY, "The server is stopping");
    return new Promise((resolve) => this.server.close(resolve));
  }

  terminate(): void {
    for (const socket of this.server.clients) socket.terminate();
  }

  private admit(request: IncomingMessage, client: string): void {
    const { limits } = this.gate.shared;
    this.access.check(request);
    if (!/^\/graphql\/?(\?|$)/.test(request.url ?? "")) throw new ApiError("NOT_FOUND", "The API is at /graphql.");
    this.gate.enter(client);
    requireWithin(this.server.clients.size + 1, limits.sockets, "open sockets");
    requireWithin(this.countByClient.of(client) + 1, limits.socketsPerClient, "open sockets from one client");
  }
}
