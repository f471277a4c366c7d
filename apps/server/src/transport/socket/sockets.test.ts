import { EventEmitter, once } from "node:events";
import { pair, RICH, someLay } from "@deckwright/testing/server/play";
import { openSocket } from "@deckwright/testing/server/raw-socket";
import { startTestServer } from "@deckwright/testing/server/start-server";
import { expect, test, vi } from "vitest";
import { ClashMatch } from "../../schema/clash/match.ts";
import { Renderer } from "./renderers.ts";
import { Sender } from "./sender.ts";

const GAUGE = 'subscription { gauge(match: "demo", seat: 0) { seat } }';
const FRAME = "id ... on ClashMatch { tick hand { slot card { id } } units { id x y health } }";
const RUN = { clock: "MANUAL", settings: RICH };
const failure = (id, code) => ({ id, type: "error", payload: [{ extensions: { code } }] });
const eventually = (read) => expect.poll(read, { interval: 5, timeout: 60_000 });
const manualMatch = ({ rooms }) => rooms.create({ clock: "MANUAL", bots: [null, "greedy"] });

test("a socket outlives its refusals, and a freed place can be taken again", async () => {
  const server = await startTestServer({ limits: { subscriptionsPerSocket: 1, subscriptions: 2, sockets: 3 } });
  const [first, second, third] = [await openSocket(server), await openSocket(server), await openSocket(server)];
  await expect(openSocket(server)).rejects.toThrow("429");
  const steps = [
    [first, "subscription {", failure("0", "GRAPHQL_PARSE_FAILED")],
    [first, 'subscription { gauge(match: "none") { seat } }', failure("1", "NOT_FOUND")],
    [first, "subscription ($id: ID!) { match(id: $id) { id } }", failure("2", "BAD_USER_INPUT")],
    [first, GAUGE, { type: "next" }],
    [first, GAUGE, failure("4", "LIMIT_EXCEEDED")],
    [second, GAUGE, { type: "next" }],
    [third, GAUGE, failure("6", "LIMIT_EXCEEDED")],
  ];
  for (const [id, [peer, text, answer]] of steps.entries()) {
    peer.start(String(id), text);
    expect(await peer.take()).toMatchObject(answer);
  }
  first.send({ id: "3", type: "complete" });
  first.start("3", GAUGE);
  expect(await first.take()).toEqual({ id: "3", type: "next", payload: { data: { gauge: { seat: 0 } } } });
  first.send({ id: "3", type: "next", payload: {} });
  expect(await first.closed).toBe(4400);
  expect(server.logged).toEqual([]);
});

test("an error in mid-subscription keeps its code", async () => {
  const server = await startTestServer();
  const { room } = await manualMatch(server);
  const peer = await openSocket(server);
  peer.start("a", `subscription { events(match: "${room.id}") { __typename } }`);
  await eventually(() => room.feed.listenerCount).toBe(1);
  for (let i = 0; i < 2001; i++) room.state.events.add({ type: "timedOut", audience: null, seat: 0 });
  room.feed.notify("change");
  expect(await peer.take()).toMatchObject(failure("a", "RESYNC_REQUIRED"));
  peer.send({ type: "ping" });
  expect([await peer.take(), room.feed.listenerCount]).toEqual([{ type: "pong" }, 0]);
});

test("equal subscriptions share one execution, and each viewer gets what a query would give", async () => {
  const server = await startTestServer();
  const participant = await manualMatch(server);
  const operation = `($id: ID!, $token: String) { match(id: $id, token: $token) { ${FRAME} } }`;
  const viewers = [null, null, null, participant.token].map((token) => ({ id: participant.room.id, token }));
  const streams = viewers.map((variables) => server.subscribe(`subscription ${operation}`, variables));
  for (const stream of streams) await stream.take();
  const executions = vi.spyOn(Renderer.prototype, "fresh");
  participant.room.feed.notify("change");
  const frames = await Promise.all(streams.map((stream) => stream.take()));
  expect(executions).toHaveBeenCalledTimes(2);
  executions.mockRestore();
  expect(frames).toEqual(await Promise.all(viewers.map((variables) => server.query(`query ${operation}`, variables))));
  expect(frames.map(({ data }) => data.match.hand?.length)).toEqual([undefined, undefined, undefined, 4]);
});

test("viewers of one match share the rendering of its units, and nothing of each other's", async () => {
  const server = await startTestServer();
  const [first, second] = [await pair(server.rooms, RUN), await pair(server.rooms, RUN)];
  await first[0].act(someLay(first[0]));
  const varying = "... on ClashMatch { tick units { id x @include(if: $more) } }";
  const operations = [
    `($id: ID!, $token: String) { match(id: $id, token: $token) { ${FRAME} view } }`,
    `($id: ID!, $token: String, $more: Boolean!) { match(id: $id, token: $token) { ${varying} } }`,
  ];
  const viewers = [...first, ...second].map(({ room, token, seat }) => ({ id: room.id, token, more: seat === 0 }));
  const asked = operations.flatMap((operation) => viewers.map((variables) => [operation, variables]));
  const streams = asked.map(([operation, variables]) => server.subscribe(`subscription ${operation}`, variables));
  for (const stream of streams) await stream.take();
  const renderings = vi.spyOn(ClashMatch.prototype, "units", "get");
  for (const [creator] of [first, second]) await creator.advance(1);
  const frames = await Promise.all(streams.map((stream) => stream.take()));
  // In each match, once for the first operation, and for each seat in the second.
  expect(renderings).toHaveBeenCalledTimes(6);
  renderings.mockRestore();
  const answers = await Promise.all(
    asked.map(([operation, variables]) => server.query(`query ${operation}`, variables)),
  );
  expect(JSON.stringify(frames)).toBe(JSON.stringify(answers));
});

test("a socket that closes leaves nothing behind, even in mid-subscribe", async () => {
  const server = await startTestServer();
  const demo = await server.rooms.seatView("demo");
  const timers = server.clock.timerCount;
  const peer = await openSocket(server);
  peer.start("open", GAUGE);
  await peer.take();
  const slow = new EventEmitter();
  const seatView = vi.spyOn(server.rooms, "seatView").mockReturnValue(once(slow, "done").then(() => demo));
  peer.start("starting", GAUGE);
  await eventually(() => seatView.mock.calls.length).toBe(1);
  expect([await server.metric("subscriptions"), demo.room.feed.listenerCount]).toEqual([2, 1]);
  peer.socket.terminate();
  await eventually(() => server.metric("sockets")).toBe(0);
  slow.emit("done");
  const left = [await server.metric("subscriptions"), demo.room.feed.listenerCount, server.clock.timerCount];
  expect(left).toEqual([0, 0, timers]);
});

test("a peer that answers no ping is dropped, and one that does is kept", async () => {
  const server = await startTestServer({ limits: { pingSeconds: 1 } });
  const [alive, dead] = [await openSocket(server), await openSocket(server, { autoPong: false })];
  await Promise.all([once(alive.socket, "ping"), server.clock.jump(1000)]);
  alive.socket.ping();
  await once(alive.socket, "pong");
  await server.clock.jump(1000);
  expect([await dead.closed, await server.metric("sockets")]).toEqual([1006, 1]);
});

test("a peer that stops reading builds no backlog, and then gets the latest state", async () => {
  const server = await startTestServer();
  const participant = await manualMatch(server);
  const peer = await openSocket(server);
  const waits = vi.spyOn(Sender.prototype, "drained");
  peer.start("frames", `subscription { match(id: "${participant.room.id}") { ... on ClashMatch { tick } } }`);
  await peer.take();
  peer.socket.pause();
  // Answers of 32 MB in all, which is more than the system's buffers hold.
  for (let i = 0; i < 64; i++) peer.send({ type: "ping", payload: { echo: "x".repeat(500_000) } });
  await eventually(() => waits.mock.contexts[0]?.stream.isPaused() && waits.mock.contexts[0].isFull).toBe(true);
  const [outlet] = waits.mock.contexts;
  waits.mockRestore();
  for (let i = 0; i < 40; i++) await participant.advance(2);
  expect(outlet.socket.bufferedAmount).toBeLessThan(1_100_000);
  peer.socket.resume();
  const ticks = [];
  while (ticks.at(-1) !== 80) {
    const { type, payload } = await peer.take();
    if (type === "next") ticks.push(payload.data.match.tick);
  }
  expect(ticks.length).toBeLessThan(20);
});
