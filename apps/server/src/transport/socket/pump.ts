import { ApiError } from "../../api-error.ts";
import type { Source } from "../../streams/pull-stream.ts";
import { REQUEST_BYTES } from "../shares/answer.ts";
import type { AllSockets, OneSocket } from "./delivery.ts";
import type { Mail } from "./outbox.ts";
import type { Renderer } from "./renderers.ts";

/** Sends one subscription's values, in its client's turns and as fast as the peer takes them. */
export class Pump implements Mail {
  /** In the outbox, or waiting for the peer or a rendering. Each of those ends in a look at the source. */
  private isBusy = false;
  private isFirst = true;
  private isDropped = false;
  private stopListening: (() => void) | undefined;

  /** `head` is how each message starts. */
  constructor(
    private readonly all: AllSockets,
    private readonly socket: OneSocket,
    private readonly head: string,
    /** Null once it has ended: a full socket may hold on to the pump, which must not hold on to a match. */
    private source: Source<unknown> | null,
    private readonly renderer: Renderer,
    private readonly outcome: { resolve(): void; reject(error: unknown): void },
  ) {
    this.stopListening = source?.listen(
      () => this.wake(),
      () => this.drop(),
    );
    this.wake();
  }

  send(endsAt: number): void {
    const { clock } = this.socket.context;
    this.isBusy = false;
    try {
      while (!this.isBusy && this.sendNext()) if (clock.now() >= endsAt) this.wake();
    } catch (error) {
      this.fail(error);
    }
  }

  end(): void {
    this.stopListening?.();
    this.stopListening = undefined;
    this.source = null;
    this.outcome.resolve();
  }

  /** Says whether there was a value. */
  private sendNext(): boolean {
    const { source, renderer } = this;
    const { sender, context } = this.socket;
    if (source === null) return false;
    if (sender.isFull) {
      if (this.isDropped) this.drop();
      else this.wakeAfter(sender.drained());
      return false;
    }
    const value = source.take();
    if (value === undefined) {
      if (source.isOver()) this.end();
      return false;
    }
    // What others were sent may be old, and hold a time that has run on since.
    const json = this.isFirst ? renderer.fresh(value, context) : renderer.shared(value, context);
    this.isFirst = false;
    if (typeof json === "string") this.write(json);
    else this.wakeAfter(json.then((text) => this.write(text)));
    return true;
  }

  private fail(error: unknown): void {
    this.outcome.reject(error);
    this.end();
  }

  private write(json: string): void {
    if (this.source === null) return;
    const { sender, context } = this.socket;
    if (json.length > REQUEST_BYTES) this.all.gate.holdings.require(context.client, json.length);
    sender.send(`${this.head}${json}}`);
  }

  private wake(): void {
    if (this.isBusy) return;
    this.isBusy = true;
    this.all.outbox.add(this.socket.context.client, this);
  }

  private wakeAfter(work: Promise<void>): void {
    this.isBusy = true;
    work.then(
      () => {
        this.isBusy = false;
        this.wake();
      },
      (error: unknown) => this.fail(error),
    );
  }

  /** A peer that reads nothing may not keep a finished match in memory. */
  private drop(): void {
    this.isDropped = true;
    if (!this.socket.sender.isFull) return;
    this.fail(new ApiError("RESYNC_REQUIRED", "The match ended while you were not reading. Query it."));
  }
}
