import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { openSocket } from "@deckwright/testing/server/raw-socket";
import { startTestServer } from "@deckwright/testing/server/start-server";
import fc from "fast-check";
import Libsql from "libsql";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CACHED_FINISHED } from "../../rooms/registry.ts";
import { Sender } from "../socket/sender.ts";
import { Holdings } from "./holdings.ts";
import { jsonPieces } from "./json-pieces.ts";

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const refused = (message) => ({
  errors: [{ message: expect.stringMatching(message), extensions: { code: "LIMIT_EXCEEDED" } }],
});
const eventually = (read) => expect.poll(read, { interval: 5, timeout: 60_000 });
const sheet = (cards) => ["ID,M,A,H", ...times(cards, (i) => `c${i},1,1,1`)].join("\n");
const listing = (aliases) =>
  `{ openMatches(first: 100) { matches { cards { ${times(aliases, (i) => `d${i}: data`).join(" ")} } } } }`;
const CREATE = 'mutation ($cards: String) { createMatch(input: { game: "duel", cards: $cards }) { seat } }';

async function withListed(count, cards, options) {
  const server = await startTestServer(options);
  for (let i = 0; i < count; i++) await server.rooms.create({ game: "duel", listed: true, cards: sheet(cards) });
  return server;
}

describe.each(["http", "ws"])("over %s", (transport) => {
  const ask = (server, text, variables?) =>
    transport === "http" ? server.query(text, variables) : server.subscribe(text, variables).take();

  test("a short query over long lists is refused by its real work or bytes, and a smaller one is whole", async () => {
    const server = await withListed(4, 100, { limits: { work: 2000, answerBytes: 100_000 } });
    // 400 cards, each of about 110 bytes.
    expect(await ask(server, listing(6))).toMatchObject(refused(/2000 points of work/));
    expect(await ask(server, listing(3))).toMatchObject(refused(/100000 bytes in an answer/));
    const { matches } = (await ask(server, listing(1))).data.openMatches;
    expect(matches.map(({ cards }) => cards.at(-1).d0.id)).toEqual(["c99", "c99", "c99", "c99"]);
    const many = { list: times(5001, () => 0) };
    expect(await ask(server, "{ __typename }", many)).toMatchObject(refused(/5000 values in variables/));
    expect(server.logged).toEqual([]);
  });
});

test("answers that are never read count against their client alone, until it hangs up", async () => {
  const limits = { heldBytesPerClient: 12_000_000 };
  const server = await withListed(10, 500, { limits, trustProxy: ["loopback"] });
  const from = (address) => ({ "content-type": "application/json", "x-forwarded-for": address });
  // Each answer has 7 MB, which is more than the system's buffers take.
  const unread = request(server.url, { method: "POST", headers: from("127.0.0.2"), agent: false });
  onTestFinished(() => unread.destroy());
  await once(unread.end(JSON.stringify({ query: listing(12) })), "response");
  expect(await server.query(listing(12), {}, from("127.0.0.2"))).toMatchObject(refused(/held for one client/));
  expect((await server.query(listing(1), {}, from("127.0.0.3"))).errors).toBeUndefined();
  unread.destroy();
  await eventually(() => server.metric("held_bytes")).toBe(0);
});

test("nobody may hold more than stays free, so a newcomer finds room", () => {
  const holdings = new Holdings({ heldBytes: 100, heldBytesPerClient: 100 });
  holdings.change("a", 50);
  expect(() => holdings.require("a", 1)).toThrow(/held for all clients/);
  expect(() => holdings.require("b", 25)).not.toThrow();
  expect(() => holdings.require("b", 26)).toThrow(/held for all clients/);
});

test("a client's subscriptions are counted over all its sockets, and a message's work is limited", async () => {
  const server = await startTestServer({ limits: { subscriptionsPerClient: 1, subscriptionWork: 20 } });
  const [first, second] = [await openSocket(server), await openSocket(server)];
  first.start("a", 'subscription { match(id: "demo") { cards { id } } }');
  expect({ errors: (await first.take()).payload }).toMatchObject(refused(/20 points of work/));
  for (const peer of [first, second]) {
    peer.start("b", 'subscription { gauge(match: "demo", seat: 0) { seat } }');
    const { type, payload } = await peer.take();
    if (peer === first) expect(type).toBe("next");
    else expect({ errors: payload }).toMatchObject(refused(/1 subscriptions from one client/));
  }
});

describe("a subscription whose socket is full", () => {
  /** Gives a function that lets every socket go on. */
  function fillSockets() {
    let release = (_) => {};
    const drained = new Promise((resolve) => (release = resolve));
    const spies = [
      vi.spyOn(Sender.prototype, "isFull", "get").mockReturnValue(true),
      vi.spyOn(Sender.prototype, "drained").mockReturnValue(drained),
    ];
    const empty = () => release(spies.map((spy) => spy.mockRestore()));
    onTestFinished(empty);
    return empty;
  }

  test("never shows a guest who has left the hand of whoever took their seat", async () => {
    const server = await startTestServer();
    const host = await server.rooms.create({ game: "duel", bots: [null, null, null], paused: true });
    const join = () => server.rooms.join(host.room.state.head.code);
    const guest = await join();
    const peer = await openSocket(server);
    const fields = "started seat ... on DuelMatch { hand { slot } }";
    peer.start("a", `subscription { match(id: "${host.room.id}", token: "${guest.token}") { ${fields} } }`);
    await peer.take();
    const empty = fillSockets();
    await join();
    await guest.resign();
    await join();
    await host.start();
    empty();
    expect(await peer.take()).toEqual({ id: "a", type: "complete" });
  });

  test("ends once its finished match leaves memory", async () => {
    const server = await startTestServer();
    const host = await server.rooms.create({});
    const peer = await openSocket(server);
    peer.start("a", `subscription { match(id: "${host.room.id}") { status } }`);
    await peer.take();
    fillSockets();
    const others = await Promise.all(times(CACHED_FINISHED, () => server.rooms.create({})));
    await host.resign();
    await server.clock.advance(50);
    expect(await server.metric("subscriptions")).toBe(1);
    await Promise.all(others.map((other) => other.resign()));
    await server.clock.advance(50);
    expect(await peer.take()).toMatchObject({ type: "error", payload: [{ extensions: { code: "RESYNC_REQUIRED" } }] });
    expect([await server.metric("subscriptions"), host.room.feed.listenerCount]).toEqual([0, 0]);
  });
});

test("a connection that sends more than eight requests ahead of their answers is dropped", async () => {
  const { port } = await startTestServer();
  const answersTo = async (count) => {
    const socket = connect(port, "127.0.0.1").on("error", () => {});
    const head = "GET /healthz HTTP/1.1\r\nHost: localhost\r\n";
    socket.write(`${`${head}\r\n`.repeat(count - 1)}${head}Connection: close\r\n\r\n`);
    let text = "";
    socket.on("data", (data) => (text += data));
    await new Promise((resolve) => socket.on("close", resolve));
    return text.split("200 OK").length - 1;
  };
  expect([await answersTo(8), await answersTo(9)]).toEqual([8, 0]);
});

test("a sheet that takes too long to read is refused, and the next is read", async () => {
  const server = await startTestServer({ limits: { readSeconds: 1 } });
  const timers = server.clock.timerCount;
  const slow = server.query(CREATE, { cards: sheet(400) });
  await eventually(() => server.clock.timerCount).toBe(timers + 1);
  await server.clock.jump(1000);
  expect(await slow).toMatchObject(refused(/1 seconds and 256 MB to read a sheet/));
  expect(await server.query(CREATE, { cards: sheet(501) })).toMatchObject(refused(/500 cards in a sheet/));
  expect(await server.query(CREATE, { cards: sheet(3) })).toEqual({ data: { createMatch: { seat: 0 } } });
});

test("/healthz gives 503 from a failed write until the database takes one again", async () => {
  const { url, db, query } = await startTestServer();
  const health = async () => (await fetch(new URL("/healthz", url))).status;
  const other = new Libsql(db);
  onTestFinished(() => other.close());
  other.exec("begin immediate");
  expect((await query(CREATE)).errors[0].extensions.code).toBe("STORAGE_UNAVAILABLE");
  expect([await health(), await health()]).toEqual([503, 503]);
  other.exec("rollback");
  expect(await health()).toBe(200);
});

test("a fault in handling a socket's message is logged, and closes it with 4500", async () => {
  const server = await startTestServer();
  const peer = await openSocket(server);
  const send = vi.spyOn(Sender.prototype, "send").mockImplementation(() => {
    throw new Error("It broke.");
  });
  onTestFinished(() => send.mockRestore());
  peer.send({ type: "ping" });
  expect(await peer.closed).toBe(4500);
  expect(server.logged).toMatchObject([{ level: "error", err: { message: "It broke." } }]);
});

test("JSON written in pieces is what JSON.stringify gives", () => {
  const values = fc.anything({ withNullPrototype: true, withDate: true, stringUnit: "binary" });
  fc.assert(
    fc.property(values, (value) => {
      expect([...jsonPieces({ value })].join("")).toBe(JSON.stringify({ value }));
    }),
    { seed: 1, numRuns: 300 },
  );
  expect([...jsonPieces(times(10_000, () => "0123456789"))].length).toBeGreaterThan(3);
});
