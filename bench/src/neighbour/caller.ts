import { once } from "node:events";
import { Agent, type ClientRequest, request } from "node:http";
import { json } from "node:stream/consumers";
import { WebSocket } from "ws";

export const VICTIM = "127.0.0.1";
export const NEIGHBOUR = "127.0.0.2";

export interface Ticket {
  readonly token: string;
  readonly match: { readonly id: string };
}

interface Answer<Data> {
  readonly data: { readonly answer: Data } | null;
  readonly errors?: readonly Error[];
}

const CREATE = "mutation ($input: CreateMatchInput!) { answer: createMatch(input: $input) { token match { id } } }";

/** One client of the server, who calls from a loopback address of their own. */
export class Caller {
  private readonly agent: Agent;

  constructor(
    readonly url: string,
    private readonly localAddress: string,
  ) {
    this.agent = new Agent({ keepAlive: true, localAddress });
  }

  /** Sends an operation, and leaves its answer unread. */
  post(query: string, variables: object = {}): ClientRequest {
    const sent = request(this.url, {
      method: "POST",
      headers: { "content-type": "application/json" },
      agent: this.agent,
    });
    return sent.end(JSON.stringify({ query, variables }));
  }

  /** Reads the answer and drops it, which leaves the server the CPU. */
  async drain(query: string, variables: object = {}): Promise<void> {
    const [response] = await once(this.post(query, variables), "response");
    await once(response.resume(), "end");
  }

  /** Gives the field named `answer`. Throws a refusal. */
  async ask<Data>(query: string, variables: object = {}): Promise<Data> {
    const [response] = await once(this.post(query, variables), "response");
    const { data, errors } = (await json(response)) as Answer<Data>;
    if (errors !== undefined || data === null) throw new Error(errors?.[0].message);
    return data.answer;
  }

  create(input: object): Promise<Ticket> {
    return this.ask(CREATE, { input });
  }

  /** Resolves once it is ready for operations. */
  async connect(): Promise<WebSocket> {
    const { localAddress } = this;
    const socket = new WebSocket(this.url.replace("http", "ws"), "graphql-transport-ws", { localAddress });
    await once(socket, "open");
    socket.send('{"type":"connection_init"}');
    await once(socket, "message");
    return socket.on("error", () => socket.terminate());
  }

  leave(): void {
    this.agent.destroy();
  }
}
