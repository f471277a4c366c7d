import { createSourceEventStream, type ExecutionArgs } from "graphql";
import { requireWithin } from "../../api-error.ts";
import type { Context } from "../../context.ts";
import type { Operation } from "../documents.ts";
import type { Gate } from "../gate.ts";
import type { Outlet } from "./outlet.ts";
import type { Renderers } from "./renderers.ts";

/** What all sockets share. */
export interface Hub {
  readonly gate: Gate;
  readonly renderers: Renderers;
  readonly deliveries: Set<Delivery>;
}

/** What the subscriptions of one socket share. */
export interface Line {
  readonly outlet: Outlet;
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
    private readonly hub: Hub,
    private readonly line: Line,
    private readonly id: string,
    private readonly operation: Operation,
    private readonly args: ExecutionArgs,
  ) {}

  [Symbol.asyncIterator](): this {
    return this;
  }

  async next(): Promise<IteratorResult<never>> {
    const { hub, line } = this;
    const { limits } = line.context;
    requireWithin(line.deliveries.size + 1, limits.subscriptionsPerSocket, "subscriptions on one socket");
    requireWithin(hub.deliveries.size + 1, limits.subscriptions, "subscriptions on the server");
    line.deliveries.add(this);
    hub.deliveries.add(this);
    try {
      const stream = await createSourceEventStream(this.args);
      if (!(Symbol.asyncIterator in stream)) throw stream.errors?.[0];
      this.source = stream[Symbol.asyncIterator]();
      hub.gate.metrics.answered("ws");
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
    this.line.deliveries.delete(this);
    this.hub.deliveries.delete(this);
    await source?.return?.();
    return DONE;
  }

  private async pump(source: AsyncIterator<unknown>): Promise<void> {
    const { outlet, context } = this.line;
    const head = `{"id":${JSON.stringify(this.id)},"type":"next","payload":`;
    const renderer = this.hub.renderers.acquire(this.operation, { ...this.args.variableValues });
    try {
      for (let isFirst = true; ; isFirst = false) {
        const { done, value } = await source.next();
        if (done) return;
        // What others were sent may be old, and hold a time that has run on since.
        const rendering = isFirst ? renderer.fresh(value, context) : renderer.shared(value, context);
        const json = typeof rendering === "string" ? rendering : await rendering;
        if (this.isStopped) return;
        outlet.send(`${head}${json}}`);
        if (outlet.isFull) await outlet.room();
      }
    } finally {
      this.hub.renderers.release(renderer);
    }
  }
}
