import type { Duplex } from "node:stream";
import { createSourceEventStream, type ExecutionArgs } from "graphql";
import type { WebSocket } from "ws";
import { requireWithin } from "../../api-error.ts";
import type { Context } from "../../context.ts";
import type { Operation } from "../documents.ts";
import type { RequestGate } from "../gate.ts";
import type { Renderers } from "./renderers.ts";

const corked: Duplex[] = [];

function uncorkAll(): void {
  for (const stream of corked.splice(0)) stream.uncork();
}

/** The sending side of a socket. Whoever has more to send awaits `drained` first, so no backlog grows here. */
export class Sender {
  private waiting: (() => void)[] = [];
  private owedPong: Buffer | null = null;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
  ) {
    stream.on("drain", () => this.release());
    socket.on("close", () => this.release());
    socket.on("ping", (data) => this.pong(data));
  }

  get isFull(): boolean {
    return this.stream.writableNeedDrain;
  }

  /** Resolves once the peer has taken what waits for it, or has gone. */
  drained(): Promise<void> {
    return new Promise((resolve) => (this.isFull ? this.waiting.push(resolve) : resolve()));
  }

  /** The messages of one tick leave in one system call. */
  send(text: string): void {
    if (!this.stream.writableCorked) {
      this.stream.cork();
      if (corked.push(this.stream) === 1) process.nextTick(uncorkAll);
    }
    this.socket.send(text);
  }

  /** RFC 6455 lets a peer that is behind be answered for its latest ping alone. */
  private pong(data: Buffer): void {
    this.owedPong = this.isFull ? data : null;
    if (this.owedPong === null) this.socket.pong(data);
  }

  private release(): void {
    if (this.owedPong !== null) this.pong(this.owedPong);
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}

/** What all sockets share. */
export interface AllSockets {
  readonly gate: RequestGate;
  readonly renderers: Renderers;
  readonly deliveries: Set<Delivery>;
}

/** What the subscriptions of one socket share. */
export interface OneSocket {
  readonly sender: Sender;
  readonly context: Context;
  readonly deliveries: Set<Delivery>;
}

const DONE: IteratorReturnResult<undefined> = { done: true, value: undefined };

/**
 * One subscription. graphql-ws would serialise each result for each subscriber, so this sends them itself: to the
 * library it is an iterator that yields nothing, and that ends or throws when the subscription does.
 */
export class Delivery implements AsyncIterableIterator<never> {
  private source: AsyncIterator<unknown> | null = null;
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
    socket.deliveries.add(this);
    all.deliveries.add(this);
    try {
      const stream = await createSourceEventStream(this.args);
      if (!(Symbol.asyncIterator in stream)) throw stream.errors?.[0];
      this.source = stream[Symbol.asyncIterator]();
      all.gate.metrics.answered("ws");
      if (!this.isStopped) await this.pump(this.source);
      return DONE;
    } finally {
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

  private async pump(source: AsyncIterator<unknown>): Promise<void> {
    const { sender, context } = this.socket;
    const head = `{"id":${JSON.stringify(this.id)},"type":"next","payload":`;
    const renderer = this.all.renderers.acquire(this.operation, { ...this.args.variableValues });
    try {
      for (let isFirst = true; ; isFirst = false) {
        const { done, value } = await source.next();
        if (done) return;
        // What others were sent may be old, and hold a time that has run on since.
        const rendering = isFirst ? renderer.fresh(value, context) : renderer.shared(value, context);
        const json = typeof rendering === "string" ? rendering : await rendering;
        if (this.isStopped) return;
        sender.send(`${head}${json}}`);
        if (sender.isFull) await sender.drained();
      }
    } finally {
      this.all.renderers.release(renderer);
    }
  }
}
