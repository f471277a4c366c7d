import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { Client } from "./client.ts";

const MATCH =
  "subscription ($id: ID!, $token: String) { match(id: $id, token: $token, everyTicks: 10) { status view } }";
const EVENTS =
  "subscription ($id: ID!, $token: String) { events(match: $id, token: $token, after: 0) { number text } }";
/** Longer than the server waits for the answer to a ping. */
const SILENCE_MS = 8000;
/** More than the server keeps parsed or compiled. */
const DOCUMENTS = 2100;

let documents = 0;
const newDocument = (): string => `subscription D${documents++} { gauge(match: "demo") { elixir } }`;

type Leave = (socket: WebSocket, subscribe: () => (() => void)[]) => unknown;

const WAYS_TO_LEAVE: Readonly<Record<string, Leave>> = {
  closed: (socket) => socket.close(),
  cut: (socket) => socket.terminate(),
  "cut in mid-subscribe"(socket, subscribe): void {
    subscribe();
    socket.terminate();
  },
  async "that took back a subscribe"(socket, subscribe): Promise<void> {
    for (const unsubscribe of subscribe()) unsubscribe();
    await setTimeout(100);
    socket.close();
  },
  async "gone silent"(socket): Promise<void> {
    socket.pause();
    await setTimeout(SILENCE_MS);
    socket.terminate();
  },
};

/** Follows a match for a while, and leaves in the way that `choose` picks. */
export async function watch(
  client: Client,
  viewer: { readonly id: string; readonly token?: string },
  ms: number,
  choose: (ways: string[]) => string,
): Promise<void> {
  const socket = await client.connect();
  const subscribe = (): (() => void)[] =>
    [MATCH, EVENTS, newDocument()].map((query) => client.subscribe(socket, query, viewer));
  subscribe();
  await setTimeout(ms);
  const way = choose(Object.keys(WAYS_TO_LEAVE));
  await WAYS_TO_LEAVE[way](socket, subscribe);
  client.counts.add(`Sockets ${way}`);
}

/** So that the caches of documents are full from the start, and each new one displaces another. */
export async function fillDocumentCaches(client: Client): Promise<void> {
  const socket = await client.connect();
  while (documents < DOCUMENTS) {
    const unsubscribe = client.subscribe(socket, newDocument());
    await once(socket, "message");
    unsubscribe();
  }
  socket.close();
}
