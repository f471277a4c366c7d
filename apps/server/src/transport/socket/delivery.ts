import { createSourceEventStream, type ExecutionArgs } from "graphql";
import { ApiError, requireWithin } from "../../api-error.ts";
import type { Context } from "../../context.ts";
import { Counts } from "../../counts.ts";
import { PullStream } from "../../streams/pull-stream.ts";
import type { Operation } from "../documents.ts";
import type { RequestGate } from "../gate.ts";
import { REQUEST_BYTES } from "../shares/answer.ts";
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
  private source: AsyncIterator<unknown> | null = null;
  private isStopped = false;
  private isDropped = false;
  private stopWaiting = (): void => {};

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
      this.source = stream[Symbol.asyncIterator]();
      if (this.source instanceof PullStream) this.source.onDrop = (): void => this.drop();
      all.gate.metrics.answered("ws");
      if (!this.isStopped) await this.pump(this.source);
      return DONE;
    } finally {
      unsubscribe();
      await this.return();
    }
  }

  async return(): Promise<IteratorResult<never>> {
    const { source } = this;
    this.isStopped = true;
    this.source = null;
    this.socket.deliveries.delete(this);
    this.all.deliveries.delete(this);
    await source?.return?.();
    return DONE;
  }

  private drop(): void {
    this.isDropped = true;
    this.stopWaiting();
  }

  /** Waits until the peer takes what it was sent. Throws RESYNC_REQUIRED if the match leaves memory first. */
  private async drained(): Promise<void> {
    const { sender } = this.socket;
    await new Promise<void>((resolve) => {
      this.stopWaiting = resolve;
      if (this.isDropped) resolve();
      else void sender.drained().then(resolve);
    });
    if (this.isDropped) throw new ApiError("RESYNC_REQUIRED", "The match ended while you were not reading. Query it.");
  }

  private async pump(source: AsyncIterator<unknown>): Promise<void> {
    const { sender, context } = this.socket;
    const { turns, holdings } = this.all.gate;
    // A lane apart, so that a client's messages do not wait for its queries.
    const lane = `${context.client} messages`;
    const head = headOf(this.id);
    const renderer = this.all.renderers.acquire(this.operation, { ...this.args.variableValues });
    try {
      for (let isFirst = true; ; isFirst = false) {
        const { done, value } = await source.next();
        if (done) return;
        // Others on this socket may fill it while this one waits.
        for (let isDue = turns.isFree; !isDue || sender.isFull; isDue = true) {
          if (sender.isFull) await this.drained();
          await turns.take(lane);
          if (this.isStopped) return;
        }
        // What others were sent may be old, and hold a time that has run on since.
        const rendering = isFirst ? renderer.fresh(value, context) : renderer.shared(value, context);
        const json = typeof rendering === "string" ? rendering : await rendering;
        if (this.isStopped) return;
        if (json.length > REQUEST_BYTES) holdings.require(context.client, json.length);
        sender.send(`${head}${json}}`);
        if (sender.isFull) await this.drained();
      }
    } finally {
      this.all.renderers.release(renderer);
    }
  }
}
