import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import type { Hold } from "../shares/holdings.ts";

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
    /** Of what the peer has not taken. */
    private readonly unread: Hold,
  ) {
    stream.on("drain", () => this.release());
    socket.on("close", () => {
      unread.release();
      this.release();
    });
    socket.on("ping", (data) => this.pong(data));
  }

  get isFull(): boolean {
    const { stream } = this;
    // The flag alone stays up for a moment after the system has taken everything.
    return stream.writableNeedDrain && stream.writableLength >= stream.writableHighWaterMark;
  }

  /** Resolves once the peer has taken what waits for it, or has gone. */
  drained(): Promise<void> {
    return new Promise((resolve) => (this.isFull ? this.waiting.push(resolve) : resolve()));
  }

  /** The messages of one turn leave in one system call, unless they would fill the stream. */
  send(text: string): void {
    if (!this.stream.writableCorked) {
      this.stream.cork();
      if (corked.push(this.stream) === 1) process.nextTick(uncorkAll);
    }
    this.socket.send(text);
    if (this.isFull) this.stream.uncork();
    if (this.isFull) this.unread.set(this.stream.writableLength);
  }

  /** RFC 6455 lets a peer that is behind be answered for its latest ping alone. */
  private pong(data: Buffer): void {
    this.owedPong = this.isFull ? data : null;
    if (this.owedPong === null) this.socket.pong(data);
  }

  private release(): void {
    this.unread.set(0);
    if (this.owedPong !== null) this.pong(this.owedPong);
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
