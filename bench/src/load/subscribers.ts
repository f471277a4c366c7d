import type { WebSocket } from "ws";
import type { Caller } from "./caller.ts";

const SOCKETS_AT_ONCE = 100;
const FOLLOWED = "follow";
const NEXT = Buffer.from(`{"id":"${FOLLOWED}","type":"next","payload":{"data":{`);

export function send(socket: WebSocket, query: string, variables: object, id = FOLLOWED): void {
  socket.send(JSON.stringify({ id, type: "subscribe", payload: { query, variables } }));
}

export const unfollow = (socket: WebSocket): void => socket.send(JSON.stringify({ id: FOLLOWED, type: "complete" }));

/** Subscribers with a socket each. They count their subscription's messages unparsed, to leave the server the CPU. */
export class Subscribers {
  readonly sockets: WebSocket[] = [];
  messages = 0;
  bytes = 0;
  latest: Buffer = Buffer.alloc(0);

  constructor(private readonly caller: Caller) {}

  /** Gives the new sockets, once each is ready. */
  async grow(count: number): Promise<WebSocket[]> {
    for (let left = count; left > 0; left -= SOCKETS_AT_ONCE) {
      await Promise.all(Array.from({ length: Math.min(left, SOCKETS_AT_ONCE) }, () => this.connect()));
    }
    return this.sockets.slice(-count);
  }

  leave(): void {
    for (const socket of this.sockets) socket.terminate();
  }

  private async connect(): Promise<void> {
    const socket = await this.caller.connect();
    this.sockets.push(socket);
    socket.on("message", (data: Buffer) => {
      if (data.length < NEXT.length || NEXT.compare(data, 0, NEXT.length) !== 0) return;
      this.messages++;
      this.bytes += data.length;
      this.latest = data;
    });
  }
}
