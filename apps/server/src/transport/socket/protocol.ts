import { type ExecutionArgs, type ExecutionResult, execute, GraphQLError, type GraphQLFormattedError } from "graphql";
import { makeServer, type Server, type SubscribePayload } from "graphql-ws";
import { requireWithin } from "../../api-error.ts";
import { Delivery, type Hub, type Line } from "./delivery.ts";

export interface Peer extends Line {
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
export function createProtocol(hub: Hub): Server<Peer> {
  const { gate } = hub;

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
    return { ...args, deliver: (): Delivery => new Delivery(hub, peer, id, operation, args) };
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
