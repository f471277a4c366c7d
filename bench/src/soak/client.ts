import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { WebSocket } from "ws";
import { send } from "../load/subscribers.ts";

interface Answer<Data> {
  readonly data: { readonly answer: Data };
  readonly errors?: readonly { readonly message: string; readonly extensions: { readonly code: string } }[];
}

/** What a player meets when a bot, a timer or the other seat was quicker. */
const RACES = ["MATCH_OVER", "NOT_YOUR_TURN", "ILLEGAL_ACTION"];

/** How often each thing was done. */
export class Counts extends Map<string, number> {
  add(deed: string): void {
    this.set(deed, (this.get(deed) ?? 0) + 1);
  }
}

/** One visitor, whom the server takes for a new client behind a proxy. */
export class Client {
  private readonly headers: Record<string, string>;
  private operations = 0;

  constructor(
    private readonly url: string,
    readonly number: number,
    readonly counts: Counts,
  ) {
    const name = `10.${(number >> 16) & 255}.${(number >> 8) & 255}.${number & 255}`;
    this.headers = { "content-type": "application/json", "x-forwarded-for": name };
  }

  /** Gives the field named `answer`, or null after one of the refusals that are expected. Any other throws. */
  async ask<Data>(query: string, variables: object, expected: readonly string[] = RACES): Promise<Data | null> {
    const sent = request(this.url, { method: "POST", headers: this.headers, agent: false });
    const [response] = await once(sent.end(JSON.stringify({ query, variables })), "response");
    const { data, errors } = (await json(response)) as Answer<Data>;
    if (errors === undefined) return data.answer;
    if (expected.includes(errors[0].extensions.code)) return null;
    throw new Error(`The server refused ${query} with ${JSON.stringify(variables)}. ${errors[0].message}`);
  }

  /** Resolves once it is ready for operations. */
  async connect(): Promise<WebSocket> {
    const socket = new WebSocket(this.url.replace("http", "ws"), "graphql-transport-ws", { headers: this.headers });
    await once(socket, "open");
    socket.send('{"type":"connection_init"}');
    await once(socket, "message");
    socket.on("error", () => socket.terminate());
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
