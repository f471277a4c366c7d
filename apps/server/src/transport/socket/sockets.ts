import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { handleProtocols, type Server } from "graphql-ws";
import { WebSocketServer } from "ws";
import { ApiError, requireWithin } from "../../api-error.ts";
import type { Access } from "../access.ts";
import { statusOf } from "../errors.ts";
import type { RequestGate } from "../gate.ts";
import { refuseRaw } from "../http/refuse.ts";
import { connect, createProtocol, type Peer } from "./connection.ts";
import type { AllSockets } from "./delivery.ts";
import { Renderers } from "./renderers.ts";

/** A message up to this many times the limit is read, so that its refusal can name it and the socket can stay. */
const OVERSIZE_FACTOR = 4;
const MIN_READ_BYTES = 65_536;
const GOING_AWAY = 1001;

/** Every open WebSocket. */
export class Sockets {
  private readonly server: WebSocketServer;
  private readonly protocol: Server<Peer>;
  private readonly countByClient = new Map<string, number>();

  constructor(
    private readonly gate: RequestGate,
    private readonly access: Access,
  ) {
    const all: AllSockets = { gate, renderers: new Renderers(gate), deliveries: new Set() };
    const maxPayload = Math.max(MIN_READ_BYTES, gate.shared.limits.bodyBytes * OVERSIZE_FACTOR);
    this.server = new WebSocketServer({ noServer: true, autoPong: false, handleProtocols, maxPayload });
    this.server.on("wsClientError", (error, stream) =>
      refuseRaw(stream, 400, new ApiError("BAD_REQUEST", error.message)),
    );
    this.protocol = createProtocol(all);
    gate.metrics.watch("sockets", "Open WebSockets.", () => this.server.clients.size);
    gate.metrics.watch("subscriptions", "Open subscriptions.", () => all.deliveries.size);
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    try {
      const client = this.admit(request);
      this.server.handleUpgrade(request, stream, head, (socket) => {
        this.count(client, 1);
        socket.on("close", () => this.count(client, -1));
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

  private admit(request: IncomingMessage): string {
    const { limits } = this.gate.shared;
    this.access.check(request);
    if (!/^\/graphql\/?(\?|$)/.test(request.url ?? "")) throw new ApiError("NOT_FOUND", "The API is at /graphql.");
    const client = this.access.clientOf(request);
    this.gate.enter(client);
    requireWithin(this.server.clients.size + 1, limits.sockets, "open sockets");
    requireWithin((this.countByClient.get(client) ?? 0) + 1, limits.socketsPerClient, "open sockets from one client");
    return client;
  }

  private count(client: string, change: number): void {
    const count = (this.countByClient.get(client) ?? 0) + change;
    if (count === 0) this.countByClient.delete(client);
    else this.countByClient.set(client, count);
  }
}
