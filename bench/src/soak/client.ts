import type { WebSocket } from "ws";
import { Caller, Refusal } from "../load/caller.ts";
import { send } from "../load/subscribers.ts";

/** What a player meets when a bot, a timer or the other seat was quicker. */
const RACES = ["MATCH_OVER", "NOT_YOUR_TURN", "ILLEGAL_ACTION"];

/** How often each thing was done. */
export class Counts extends Map<string, number> {
  add(deed: string): void {
    this.set(deed, (this.get(deed) ?? 0) + 1);
  }
}

/** One visitor, whom the server takes for a new client behind a proxy. */
export class Client extends Caller {
  private operations = 0;

  constructor(
    url: string,
    readonly number: number,
    readonly counts: Counts,
  ) {
    const name = `10.${(number >> 16) & 255}.${(number >> 8) & 255}.${number & 255}`;
    super(url, { headers: { "x-forwarded-for": name }, keepAlive: false });
  }

  /** Like `ask`, but gives null after one of the refusals that are expected. */
  async attempt<Data>(query: string, variables: object, expected: readonly string[] = RACES): Promise<Data | null> {
    try {
      return await this.ask<Data>(query, variables);
    } catch (error) {
      if (error instanceof Refusal && expected.includes(error.code ?? "")) return null;
      throw error;
    }
  }

  override async connect(): Promise<WebSocket> {
    const socket = await super.connect();
    socket.on("message", (data) => {
      const text = String(data);
      if (text.includes('"type":"next"')) this.counts.add("Messages");
      if (text.includes('"type":"error"')) this.counts.add("Subscriptions refused");
    });
    this.counts.add("Sockets");
    return socket;
  }

  /** Returns a function that unsubscribes. */
  subscribe(socket: WebSocket, query: string, variables: object = {}): () => void {
    const id = String(this.operations++);
    send(socket, query, variables, id);
    this.counts.add("Subscriptions");
    return () => socket.send(JSON.stringify({ id, type: "complete" }));
  }
}
