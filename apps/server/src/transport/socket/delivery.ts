import { createSourceEventStream, type ExecutionArgs } from "graphql";
import { requireWithin } from "../../api-error.ts";
import type { Context } from "../../context.ts";
import { Counts } from "../../counts.ts";
import type { PullStream } from "../../streams/pull-stream.ts";
import type { Operation } from "../documents.ts";
import type { RequestGate } from "../gate.ts";
import type { Outbox } from "./outbox.ts";
import { Pump } from "./pump.ts";
import { compiledBytesOf, type Renderers } from "./renderers.ts";
import type { Sender } from "./sender.ts";

/** What each client has subscribed to. A document counts once towards its holdings, however often it is used. */
export class Subscribed {
  private readonly counts = new Counts();
  private readonly uses = new WeakMap<Operation, Counts>();

  constructor(private readonly gate: RequestGate) {}

  /** Gives a function that undoes it. Throws LIMIT_EXCEEDED. */
  add(client: string, operation: Operation): () => void {
    const { holdings, shared } = this.gate;
    requireWithin(this.counts.of(client) + 1, shared.limits.subscriptionsPerClient, "subscriptions from one client");
    const uses = this.uses.get(operation) ?? new Counts();
    this.uses.set(operation, uses);
    const bytes = operation.bytes + compiledBytesOf(operation);
    if (uses.of(client) === 0) holdings.require(client, bytes);
    if (uses.change(client, 1) === 1) holdings.change(client, bytes);
    this.counts.change(client, 1);
    return (): void => {
      if (uses.change(client, -1) === 0) holdings.change(client, -bytes);
      this.counts.change(client, -1);
    };
  }
}

/** What all sockets share. */
export interface AllSockets {
  readonly gate: RequestGate;
  readonly renderers: Renderers;
  readonly subscribed: Subscribed;
  readonly outbox: Outbox;
  readonly deliveries: Set<Delivery>;
}

/** What the subscriptions of one socket share. */
export interface OneSocket {
  readonly sender: Sender;
  readonly context: Context;
  readonly deliveries: Set<Delivery>;
}

/** How a message with a result starts. */
export const headOf = (id: string): string => `{"id":${JSON.stringify(id)},"type":"next","payload":`;

const DONE: IteratorReturnResult<undefined> = { done: true, value: undefined };

/**
 * One subscription. graphql-ws would serialise each result for each subscriber, so this sends them itself: to the
 * library it is an iterator that yields nothing, and that ends or throws when the subscription does.
 */
export class Delivery implements AsyncIterableIterator<never> {
  private pump: Pump | null = null;
  private isStopped = false;

  constructor(
    private readonly all: AllSockets,
    private readonly socket: OneSocket,
    private readonly id: string,
    private readonly operation: Operation,
    private readonly args: ExecutionArgs,
  ) {}

  [Symbol.asyncIterator](): this {
    return this;
  }

  async next(): Promise<IteratorResult<never>> {
    const { all, socket } = this;
    const { limits } = socket.context;
    requireWithin(socket.deliveries.size + 1, limits.subscriptionsPerSocket, "subscriptions on one socket");
    requireWithin(all.deliveries.size + 1, limits.subscriptions, "subscriptions on the server");
    const unsubscribe = all.subscribed.add(socket.context.client, this.operation);
    socket.deliveries.add(this);
    all.deliveries.add(this);
    try {
      const stream = await createSourceEventStream(this.args);
      if (!(Symbol.asyncIterator in stream)) throw stream.errors?.[0];
      all.gate.metrics.answered("ws");
      if (!this.isStopped) await this.deliver(stream as PullStream<unknown>);
      return DONE;
    } finally {
      unsubscribe();
      await this.return();
    }
  }

  async return(): Promise<IteratorResult<never>> {
    this.isStopped = true;
    this.pump?.end();
    this.socket.deliveries.delete(this);
    this.all.deliveries.delete(this);
    return DONE;
  }

  private deliver({ source }: PullStream<unknown>): Promise<void> {
    const { all, socket } = this;
    const renderer = all.renderers.acquire(this.operation, { ...this.args.variableValues });
    return new Promise<void>((resolve, reject) => {
      this.pump = new Pump(all, socket, headOf(this.id), source, renderer, { resolve, reject });
    }).finally(() => all.renderers.release(renderer));
  }
}
