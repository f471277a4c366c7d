import { on, once } from "node:events";
import { onTestFinished } from "vitest";
import WebSocket from "ws";

/** A socket that has shaken hands, for tests that need the protocol's own messages. */
export async function openSocket({ socketUrl }, options = {}) {
  const socket = new WebSocket(socketUrl, "graphql-transport-ws", options);
  onTestFinished(() => socket.terminate());
  await once(socket, "open");
  const messages = on(socket, "message");
  const closed = once(socket, "close").then(([code]) => code);
  const send = (message) => socket.send(JSON.stringify(message));
  const take = async () => JSON.parse((await messages.next()).value[0]);
  const start = (id, query, variables?) => send({ id, type: "subscribe", payload: { query, variables } });
  send({ type: "connection_init" });
  await take();
  return { socket, closed, send, take, start };
}
