import { on } from "node:events";
import type { Duplex } from "node:stream";
import { CloseCode, MessageType, type Server } from "graphql-ws";
import type { WebSocket } from "ws";
import { requireWithin } from "../../api-error.ts";
import { type RequestGate, requireFewValues } from "../gate.ts";
import { REQUEST_BYTES } from "../shares/answer.ts";
import type { Peer } from "./protocol.ts";
import { Sender } from "./sender.ts";

const TOO_BIG = 1009;
/** With more waiting, the socket is not read. */
const MAX_WAITING_MESSAGES = 4;

/** Ends a socket that lets a ping go unanswered. */
function keepAlive(socket: WebSocket, { shared: { clock, limits } }: RequestGate): void {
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

/** Of a client's frame, by RFC 6455. */
const frameBytesOf = ({ length }: Buffer): number => length + (length < 126 ? 6 : length < 65_536 ? 8 : 14);

/**
 * Takes messages in the client's turns, so a flood delays no tick, and only while the peer takes its answers, so one
 * that never reads is soon not read either. What has come counts as held until then, even if it is half a message.
 */
async function readMessages(
  gate: RequestGate,
  socket: WebSocket,
  stream: Duplex,
  { client, sender }: Peer,
  handle: (data: Buffer) => void,
): Promise<void> {
  const hold = gate.hold(client);
  const forget = (data: Buffer): void => hold.set(Math.max(0, hold.bytes - frameBytesOf(data)));
  stream.prependListener("data", ({ length }: Buffer) => {
    try {
      if (hold.bytes + length > REQUEST_BYTES) hold.add(length);
      else hold.set(hold.bytes + length);
    } catch {
      // A closing handshake would have to read the rest.
      socket.terminate();
    }
  });
  socket.on("ping", forget).on("pong", forget);
  try {
    for await (const [data] of on(socket, "message", { close: ["close"], highWaterMark: MAX_WAITING_MESSAGES })) {
      if (sender.isFull) await sender.drained();
      await gate.turns.take(client);
      forget(data);
      if (socket.readyState === socket.OPEN) handle(data);
    }
  } finally {
    hold.release();
  }
}

/** Why a message is too much to parse, if it is. */
function refusalOf(text: string, bytes: number, { shared: { limits } }: RequestGate): unknown {
  try {
    requireWithin(bytes, limits.bodyBytes, "bytes in a request");
    requireFewValues(text, limits);
    return undefined;
  } catch (error) {
    return error;
  }
}

/** An empty operation under the id of one that will not be parsed, which clients put first or last. */
function standInFor(text: string): string | null {
  const ends = `${text.slice(0, 300)}\n${text.slice(-300)}`;
  const id = /"id"\s*:\s*"([^"\\\n]+)"/.exec(ends)?.[1];
  return id === undefined ? null : JSON.stringify({ id, type: MessageType.Subscribe, payload: { query: "" } });
}

/** graphql-ws throws on these as it does on a fault of ours, but they are the client's. */
const isOutOfPlace = (error: unknown): boolean =>
  error instanceof Error && error.message.startsWith("Unexpected message of type");

/** Serves one socket until it closes. */
export function connect(
  protocol: Server<Peer>,
  gate: RequestGate,
  socket: WebSocket,
  stream: Duplex,
  client: string,
): void {
  const sender = new Sender(socket, stream, gate.hold(client));
  const peer: Peer = { client, sender, context: gate.contextOf(client), deliveries: new Set(), message: null };
  // ws closes the socket itself after a bad frame, with a code that says why.
  const ignore = (): void => {};
  socket.on("error", ignore);

  function fail(error: unknown): void {
    if (isOutOfPlace(error)) return void socket.close(CloseCode.BadRequest, "Invalid message received");
    gate.metrics.log.error({ err: error }, "A socket's message could not be handled");
    socket.close(CloseCode.InternalServerError, "Internal server error");
  }

  function onMessage(receive: (text: string) => Promise<void>): void {
    readMessages(gate, socket, stream, peer, (data) => {
      const whole = data.toString();
      const refusal = refusalOf(whole, data.length, gate);
      const text = refusal === undefined ? whole : standInFor(whole);
      if (text === null) return socket.close(TOO_BIG, "The message is too big");
      const hold = gate.hold(client);
      peer.message = { bytes: data.length, hold, refusal };
      void receive(text)
        .catch(fail)
        .finally(() => hold.release());
    }).catch(ignore);
  }

  const closed = protocol.opened(
    {
      protocol: socket.protocol,
      send: (text: string): void => sender.send(text),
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
