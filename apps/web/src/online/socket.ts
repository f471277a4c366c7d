import { type AnyVariables, Client, subscriptionExchange, type TypedDocumentNode } from "@urql/core";
import { createClient, type Client as WireClient } from "graphql-ws";
import { ENDPOINT, type ServerError, serverErrorOf } from "./api.ts";

const PING_MS = 5000;
/** A phone that changes network leaves its socket open, but silent. */
const SILENCE_MS = 8000;

/** One connection, which ends at its first fault. Its owner opens the next, and says where to resume. */
export class Socket {
  private readonly wire: WireClient;
  private readonly client: Client;
  private readonly subscriptions: { unsubscribe(): void }[] = [];
  private silence: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onFault: (error: ServerError) => void) {
    const expectAnswer = (): void => {
      clearTimeout(this.silence);
      this.silence = setTimeout(() => onFault(serverErrorOf()), SILENCE_MS);
    };
    const hear = (): void => clearTimeout(this.silence);
    this.wire = createClient({
      url: `${location.origin.replace("http", "ws")}${ENDPOINT}`,
      retryAttempts: 0,
      keepAlive: PING_MS,
      on: { connecting: expectAnswer, ping: (isTheirs) => isTheirs || expectAnswer(), message: hear, closed: hear },
    });
    const exchange = subscriptionExchange({
      forwardSubscription: (request) => ({
        subscribe: (sink) => ({ unsubscribe: this.wire.subscribe({ ...request, query: request.query ?? "" }, sink) }),
      }),
    });
    this.client = new Client({ url: ENDPOINT, exchanges: [exchange] });
  }

  follow<Data, Variables extends AnyVariables>(
    document: TypedDocumentNode<Data, Variables>,
    variables: NoInfer<Variables>,
    onData: (data: Data) => void,
  ): void {
    const subscription = this.client.subscription(document, variables).subscribe(({ data, error }) => {
      if (error !== undefined) this.onFault(serverErrorOf(error));
      else if (data) onData(data);
    });
    this.subscriptions.push(subscription);
  }

  close(): void {
    clearTimeout(this.silence);
    for (const subscription of this.subscriptions) subscription.unsubscribe();
    // It rejects if the socket never opened.
    Promise.resolve(this.wire.dispose()).catch(() => {});
  }
}
