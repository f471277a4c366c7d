import { once } from "node:events";
import { Agent, type ClientRequest, request } from "node:http";
import { json } from "node:stream/consumers";
import { WebSocket } from "ws";

export interface Ticket {
  readonly token: string;
  readonly code: string;
  readonly match: { readonly id: string };
}

interface Answer<Data> {
  readonly data: { readonly answer: Data } | null;
  readonly errors?: readonly { readonly message: string; readonly extensions: { readonly code: string } }[];
}

export const TICKET = "{ token code match { id } }";
export const JOIN = `mutation ($code: String!) { answer: joinMatch(code: $code) ${TICKET} }`;
const CREATE = `mutation ($input: CreateMatchInput!) { answer: createMatch(input: $input) ${TICKET} }`;

export class Refusal extends Error {
  constructor(
    readonly code: string | undefined,
    message: string,
  ) {
    super(message);
  }
}

export interface CallerOptions {
  /** The loopback address that it calls from. */
  readonly localAddress?: string;
  readonly headers?: Record<string, string>;
  /** True unless given. */
  readonly keepAlive?: boolean;
}

/** One client of the server. */
export class Caller {
  private readonly agent: Agent;

  constructor(
    readonly url: string,
    private readonly options: CallerOptions = {},
  ) {
    this.agent = new Agent({ keepAlive: options.keepAlive ?? true, localAddress: options.localAddress });
  }

  /** Sends an operation, and leaves its answer unread. */
  post(query: string, variables: object = {}): ClientRequest {
    const sent = request(this.url, {
      method: "POST",
      headers: { "content-type": "application/json", ...this.options.headers },
      agent: this.agent,
    });
    return sent.end(JSON.stringify({ query, variables }));
  }

  /** Reads the answer and drops it, which leaves the server the CPU. */
  async drain(query: string, variables: object = {}): Promise<void> {
    const [response] = await once(this.post(query, variables), "response");
    await once(response.resume(), "end");
  }

  /** Gives the field named `answer`. Throws a Refusal. */
  async ask<Data>(query: string, variables: object = {}): Promise<Data> {
    const [response] = await once(this.post(query, variables), "response");
    const { data, errors } = (await json(response)) as Answer<Data>;
    if (errors === undefined && data !== null) return data.answer;
    throw new Refusal(errors?.[0].extensions.code, `The server refused ${query}. ${errors?.[0].message}`);
  }

  create(input: object): Promise<Ticket> {
    return this.ask(CREATE, { input });
  }

  /** Resolves once it is ready for operations. */
  async connect(): Promise<WebSocket> {
    const { localAddress, headers } = this.options;
    const socket = new WebSocket(this.url.replace("http", "ws"), "graphql-transport-ws", {
      localAddress,
      headers,
      skipUTF8Validation: true,
    });
    await once(socket, "open");
    socket.send('{"type":"connection_init"}');
    await once(socket, "message");
    return socket.on("error", () => socket.terminate());
  }

  leave(): void {
    this.agent.destroy();
  }
}
