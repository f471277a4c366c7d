import { on } from "node:events";
import type { Duplex } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { type ExecutionArgs, type ExecutionResult, execute, GraphQLError, type GraphQLFormattedError } from "graphql";
import { CloseCode, makeServer, type Server, type SubscribePayload } from "graphql-ws";
import type { WebSocket } from "ws";
import { requireWithin } from "../../api-error.ts";
import type { RequestGate } from "../gate.ts";
import { type AllSockets, Delivery, type OneSocket, Sender } from "./delivery.ts";

export interface Peer extends OneSocket {
  readonly client: string;
  /** Of the message that is being handled. */
  messageBytes: number;
}

interface Admitted extends ExecutionArgs {
  deliver(): Delivery;
}

/** Every message of an operation repeats its id. */
const MAX_ID_LENGTH = 200;
const INIT_WAIT_MS = 10_000;

/** graphql-ws, with the gate before each operation and its codes on each error. */
export function createProtocol(all: AllSockets): Server<Peer> {
  const { gate } = all;

  function admit(peer: Peer, id: string, payload: SubscribePayload): Admitted {
    gate.enter(peer.client);
    requireWithin(peer.messageBytes, gate.shared.limits.bodyBytes, "bytes in a request");
    requireWithin(id.length, MAX_ID_LENGTH, "characters in an operation's id");
    const operation = gate.admit(peer.client, { ...payload, operationName: payload.operationName || null });
    const args = {
      schema: gate.schema,
      document: operation.document,
      operationName: operation.definition.name?.value,
      variableValues: payload.variables,
      contextValue: peer.context,
    };
    return { ...args, deliver: (): Delivery => new Delivery(all, peer, id, operation, args) };
  }

  function report(errors: readonly unknown[] | undefined): GraphQLFormattedError[] | undefined {
    const shown = errors?.map((error) => gate.format(error));
    gate.metrics.answered("ws", shown?.[0].extensions?.code);
    return shown;
  }

  return makeServer<Record<string, unknown>, Peer>({
    connectionInitWaitTimeout: INIT_WAIT_MS,
    onSubscribe({ extra }, id, payload): ExecutionArgs | GraphQLError[] {
      try {
        return admit(extra, id, payload);
      } catch (error) {
        return [new GraphQLError("Refused", { originalError: error as Error })];
      }
    },
    execute: (args: ExecutionArgs): Promise<ExecutionResult> => gate.answers.track(Promise.resolve(execute(args))),
    subscribe: (args: ExecutionArgs): Delivery => (args as Admitted).deliver(),
    onNext: (_context, _id, _payload, _args, { data, errors }) => ({ data, errors: report(errors) }),
    // Whatever was thrown comes wrapped.
    onError: (_context, _id, _payload, errors) => report(errors.map((error) => error.originalError ?? error)),
  });
}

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

/**
 * Takes one message a turn of the event loop, so a flood delays no tick, and only while the peer takes its answers,
 * so one that never reads is soon not read either.
 */
async function readMessages(socket: WebSocket, sender: Sender, handle: (data: Buffer) => void): Promise<void> {
  const options = { close: ["close"], highWaterMark: MAX_WAITING_MESSAGES };
  for await (const [data] of on(socket, "message", options)) {
    if (sender.isFull) await sender.drained();
    if (socket.readyState === socket.OPEN) handle(data);
    await setImmediate();
  }
}

/** Serves one socket until it closes. */
export function connect(
  protocol: Server<Peer>,
  gate: RequestGate,
  socket: WebSocket,
  stream: Duplex,
  client: string,
): void {
  const sender = new Sender(socket, stream);
  const peer: Peer = { client, sender, context: gate.contextOf(client), deliveries: new Set(), messageBytes: 0 };
  // ws closes the socket itself after a bad frame, with a code that says why.
  const ignore = (): void => {};
  socket.on("error", ignore);

  function onMessage(receive: (text: string) => Promise<void>): void {
    readMessages(socket, sender, (data) => {
      peer.messageBytes = data.length;
      // What still throws is outside the protocol, such as a message that only a server may send.
      receive(data.toString()).catch(() => socket.close(CloseCode.BadRequest, "Invalid message received"));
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
