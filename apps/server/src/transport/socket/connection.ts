import { on } from "node:events";
import type { Duplex } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { CloseCode, type Server } from "graphql-ws";
import type { WebSocket } from "ws";
import type { Gate } from "../gate.ts";
import { Outlet } from "./outlet.ts";
import type { Peer } from "./protocol.ts";

/** With more waiting, the socket is not read. */
const MAX_WAITING_MESSAGES = 4;

/** Ends a socket that lets a ping go unanswered. */
function keepAlive(socket: WebSocket, { shared: { clock, limits } }: Gate): void {
  let hasAnswered = true;
  let cancel = clock.after(limits.pingSeconds * 1000, check);

  function check(): void {
    if (!hasAnswered) {
      socket.terminate();
      return;
    }
    hasAnswered = false;
    socket.ping();
    cancel = clock.after(limits.pingSeconds * 1000, check);
  }

  socket.on("pong", () => {
    hasAnswered = true;
  });
  socket.on("close", () => cancel());
}

/**
 * Takes one message a turn of the event loop, so a flood delays no tick, and only while the peer takes its answers,
 * so one that never reads is soon not read either.
 */
async function readMessages(socket: WebSocket, outlet: Outlet, handle: (data: Buffer) => void): Promise<void> {
  const options = { close: ["close"], highWaterMark: MAX_WAITING_MESSAGES };
  for await (const [data] of on(socket, "message", options)) {
    if (outlet.isFull) await outlet.room();
    if (socket.readyState === socket.OPEN) handle(data);
    await setImmediate();
  }
}

/** Serves one socket until it closes. */
export function connect(protocol: Server<Peer>, gate: Gate, socket: WebSocket, stream: Duplex, client: string): void {
  const outlet = new Outlet(socket, stream);
  const peer: Peer = { client, outlet, context: gate.contextOf(client), deliveries: new Set(), messageBytes: 0 };
  // ws closes the socket itself after a bad frame, with a code that says why.
  const ignore = (): void => {};
  socket.on("error", ignore);

  function onMessage(receive: (text: string) => Promise<void>): void {
    readMessages(socket, outlet, (data) => {
      peer.messageBytes = data.length;
      // What still throws is outside the protocol, such as a message that only a server may send.
      receive(data.toString()).catch(() => socket.close(CloseCode.BadRequest, "Invalid message received"));
    }).catch(ignore);
  }

  const closed = protocol.opened(
    {
      protocol: socket.protocol,
      send: (text: string): void => outlet.send(text),
      close: (code?: number, reason?: string): void => socket.close(code, reason),
      onMessage,
    },
    peer,
  );
  socket.on("close", (code) => {
    // graphql-ws does not know of those that are still starting.
    const stops = [...peer.deliveries].map((delivery) => delivery.return());
    Promise.all([...stops, closed(code)]).catch((error: unknown) => gate.format(error));
  });
  keepAlive(socket, gate);
}
