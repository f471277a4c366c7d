import { type ExecutionArgs, GraphQLError, type GraphQLFormattedError } from "graphql";
import { makeServer, type Server, type SubscribePayload } from "graphql-ws";
import { requireWithin } from "../../api-error.ts";
import { type Asked, answer, REQUEST_BYTES } from "../shares/answer.ts";
import type { Hold } from "../shares/holdings.ts";
import { type AllSockets, Delivery, headOf, type OneSocket } from "./delivery.ts";

interface Message {
  readonly bytes: number;
  /** Released once it has been dealt with: for a subscription, when that ends. */
  readonly hold: Hold;
  /** Why it was not worth parsing. */
  readonly refusal?: unknown;
}

export interface Peer extends OneSocket {
  readonly client: string;
  /** The one that is being handled. */
  message: Message | null;
}

interface Admitted extends ExecutionArgs {
  deliver(): Delivery;
  reply(): Promise<AsyncIterable<never>>;
}

/** Every message of an operation repeats its id. */
const MAX_ID_LENGTH = 200;
const INIT_WAIT_MS = 10_000;
/** What a subscription takes in memory, beside its document and variables. */
const SUBSCRIPTION_BYTES = 4096;

/** graphql-ws, with the gate before each operation and its codes on each error. */
export function createProtocol(all: AllSockets): Server<Peer> {
  const { gate } = all;

  /** The answer is JSON already, so it is sent from an iterator that yields nothing, unless the client withdraws. */
  async function reply({ sender }: Peer, id: string, asked: Asked): Promise<AsyncIterable<never>> {
    const { json, code } = await answer(gate, asked);
    gate.metrics.answered("ws", code);
    async function next(): Promise<IteratorResult<never>> {
      sender.send(`${headOf(id)}${json}}`);
      return { done: true, value: undefined };
    }
    return { [Symbol.asyncIterator]: (): AsyncIterator<never> => ({ next }) };
  }

  async function admit(peer: Peer, id: string, payload: SubscribePayload): Promise<Admitted> {
    const { client } = peer;
    const { bytes, hold, refusal } = peer.message as Message;
    gate.enter(client);
    if (refusal !== undefined) throw refusal;
    requireWithin(id.length, MAX_ID_LENGTH, "characters in an operation's id");
    const { variables } = payload;
    hold.add(REQUEST_BYTES + bytes);
    const operation = await gate.admit(client, { ...payload, operationName: payload.operationName || null }, hold);
    const args = {
      schema: gate.schema,
      document: operation.document,
      operationName: operation.definition.name?.value,
      variableValues: variables,
      contextValue: peer.context,
    };
    function deliver(): Delivery {
      hold.set(hold.bytes - REQUEST_BYTES + SUBSCRIPTION_BYTES);
      return new Delivery(all, peer, id, operation, args);
    }
    return { ...args, deliver, reply: () => reply(peer, id, { client, operation, variables, hold }) };
  }

  function report(errors: readonly unknown[]): GraphQLFormattedError[] {
    const shown = errors.map((error) => gate.format(error));
    gate.metrics.answered("ws", shown[0].extensions?.code);
    return shown;
  }

  return makeServer<Record<string, unknown>, Peer>({
    connectionInitWaitTimeout: INIT_WAIT_MS,
    onSubscribe: ({ extra }, id, payload): Promise<ExecutionArgs | GraphQLError[]> =>
      admit(extra, id, payload).catch((error: Error) => [new GraphQLError("Refused", { originalError: error })]),
    execute: (args: ExecutionArgs): Promise<AsyncIterable<never>> => (args as Admitted).reply(),
    subscribe: (args: ExecutionArgs): Delivery => (args as Admitted).deliver(),
    // Whatever was thrown comes wrapped.
    onError: (_context, _id, _payload, errors) => report(errors.map((error) => error.originalError ?? error)),
  });
}
