// What holds before a request is read: how many connections a client has, and when each request is taken up.
import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { ApiError } from "../../api-error.ts";
import { Counts } from "../../counts.ts";
import type { Access } from "../access.ts";
import type { RequestGate } from "../gate.ts";
import { refuseRaw } from "./refuse.ts";

/** Beside its WebSockets. */
const HTTP_CONNECTIONS_PER_CLIENT = 1000;
/** Requests that one connection has sent ahead of their answers. */
const MAX_PIPELINED = 8;

export function limitConnections(server: Server, gate: RequestGate, access: Access): void {
  const limit = gate.shared.limits.socketsPerClient + HTTP_CONNECTIONS_PER_CLIENT;
  const counts = new Counts();
  server.on("connection", (socket: Socket) => {
    const client = access.peerAt(socket.remoteAddress);
    if (client === null) return;
    socket.once("close", () => counts.change(client, -1));
    if (counts.change(client, 1) <= limit) return;
    refuseRaw(socket, 429, new ApiError("LIMIT_EXCEEDED", `The limit is ${limit} connections from one client.`));
  });
}

const onClose = new WeakMap<Socket, Set<() => void>>();

function listenersOf(socket: Socket): Set<() => void> {
  const known = onClose.get(socket);
  if (known !== undefined) return known;
  const listeners = new Set<() => void>();
  onClose.set(socket, listeners);
  socket.once("close", () => {
    for (const listener of listeners) listener();
  });
  return listeners;
}

/** Resolves once the answer has left, or never can. Node tells a response nothing while it waits behind another. */
export function untilGone({ socket }: IncomingMessage, response: ServerResponse): Promise<void> {
  return new Promise((resolve) => {
    if (socket.destroyed) return resolve();
    const listeners = listenersOf(socket).add(resolve);
    response.once("close", () => {
      listeners.delete(resolve);
      resolve();
    });
  });
}

/** Hands each request to `app` in its client's turn. */
export function inTurns(gate: RequestGate, access: Access, app: RequestListener): RequestListener {
  const unanswered = new WeakMap<Socket, number>();
  return async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const { socket } = request;
    const count = (unanswered.get(socket) ?? 0) + 1;
    if (count > MAX_PIPELINED) return void socket.destroy();
    unanswered.set(socket, count);
    response.once("finish", () => unanswered.set(socket, (unanswered.get(socket) as number) - 1));
    const client = access.clientOf(request);
    // A probe often shares its address with clients, behind a proxy or on loopback.
    await gate.turns.take(request.url === "/healthz" ? `${client} health` : client);
    if (!socket.destroyed) app(request, response);
  };
}
