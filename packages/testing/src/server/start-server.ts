import { existsSync, writeFileSync } from "node:fs";
import { games } from "@deckwright/engine";
import { createLog } from "@deckwright/server/monitor.ts";
import { startServer } from "@deckwright/server/server.ts";
import { createClient } from "graphql-ws";
import { onTestFinished } from "vitest";
import WebSocket from "ws";
import { FakeClock } from "../fake-clock.ts";
import { DIST, PATIENT, scratchDatabase } from "./open-rooms.ts";

/** A real peer cannot answer a ping while fake time races by. */
const NO_PINGS = { pingSeconds: 1_000_000_000 };

/** Yields each result. An error that ends the operation comes as a last result, `{ errors }`. */
async function* resultsOf(results) {
  try {
    yield* results;
  } catch (errors) {
    if (!Array.isArray(errors)) throw errors;
    yield { errors };
  }
}

/** A real server on a free port, a real database file and a fake clock. It closes after the test. */
export async function startTestServer({ db = scratchDatabase(), limits = {}, hosted = games, ...options } = {}) {
  const clock = new FakeClock();
  const logged = [];
  const log = createLog("info", { write: (line) => logged.push(JSON.parse(line)) });
  const settings = {
    host: "127.0.0.1",
    port: 0,
    dist: DIST,
    games: hosted,
    limits: { ...NO_PINGS, ...PATIENT, ...limits },
  };
  // A test that serves pages from a folder of its own still needs the database's thread.
  const worker = new URL("store-worker.js", options.dist ?? DIST);
  if (!existsSync(worker)) writeFileSync(worker, `import(${JSON.stringify(new URL("store-worker.js", DIST))});`);
  const server = await startServer({ db, clock, log, ...settings, ...options });
  const { url, rooms, store } = server;
  clock.settle = () => rooms.settled();
  await rooms.settled();
  const socketUrl = url.replace("http", "ws");
  const client = createClient({ url: socketUrl, webSocketImpl: WebSocket, retryAttempts: 0, lazyCloseTimeout: 0 });

  /** Over HTTP. Gives the response's body. */
  async function query(text, variables?, headers = {}) {
    const body = JSON.stringify({ query: text, variables });
    const init = { method: "POST", headers: { "content-type": "application/json", ...headers }, body };
    return (await fetch(url, init)).json();
  }

  /** Any operation, over one shared socket. An async iterator of results, whose `take()` gives the next one. */
  function subscribe(text, variables?) {
    const source = client.iterate({ query: text, variables });
    const results = resultsOf(source);
    const stream = {
      next: () => results.next(),
      take: async () => (await results.next()).value,
      return: () => source.return(),
      [Symbol.asyncIterator]: () => stream,
    };
    return stream;
  }

  /** One line's value from /metrics, by its name without the prefix. */
  async function metric(name) {
    const lines = (await (await fetch(new URL("/metrics", url))).text()).split("\n");
    return Number(lines.find((line) => line.startsWith(`deckwright_${name} `))?.split(" ")[1]);
  }

  async function close() {
    await Promise.allSettled([client.dispose()]);
    await server.close();
  }

  /** Stops as a killed process would: nothing more is written. */
  function crash() {
    store.write = () => Promise.reject(new Error("killed"));
    return close();
  }

  onTestFinished(close);
  return { ...server, socketUrl, clock, db, logged, query, subscribe, metric, close, crash };
}
