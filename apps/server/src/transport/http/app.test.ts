import { EventEmitter, once } from "node:events";
import { get } from "node:http";
import { openSocket } from "@deckwright/testing/server/raw-socket";
import { startTestServer } from "@deckwright/testing/server/start-server";
import { auditServer } from "graphql-http";
import { expect, test, vi } from "vitest";

/** Unlike fetch, it can set Host. */
async function headOf({ url }, headers, path = "/graphql?query={__typename}") {
  const request = get(new URL(path, url), { headers: { "content-type": "application/json", ...headers } });
  const [response] = await once(request, "response");
  return response.resume();
}

const upgradeStatus = (server, headers) =>
  openSocket(server, { headers }).then(
    () => 200,
    ({ message }) => Number(message.slice(-3)),
  );

async function expectStatuses(server, cases) {
  for (const [headers, status] of cases) {
    const statuses = [(await headOf(server, headers)).statusCode, await upgradeStatus(server, headers)];
    expect(statuses, JSON.stringify(headers)).toEqual([status, status]);
  }
}

test("passes the graphql-http audit", async () => {
  const { url, logged } = await startTestServer();
  const results = await auditServer({ url });
  expect(results.filter(({ status }) => status === "error")).toEqual([]);
  expect(results.filter(({ status }) => status === "ok").length).toBeGreaterThanOrEqual(55);
  expect(logged).toEqual([]);
});

test("answers what is not a GraphQL request with a coded error", async () => {
  const { url, logged } = await startTestServer();
  const post = (body, headers = {}) => ({
    method: "POST",
    body,
    headers: { "content-type": "application/json", ...headers },
  });
  for (const [path, init, status, code] of [
    ["", post('{"query": '), 400, "BAD_REQUEST"],
    ["", post('[{"query": "{ __typename }"}]'), 400, "BAD_REQUEST"],
    ["", post('{"query": "{ __typename }", "variables": 5}'), 400, "BAD_REQUEST"],
    ["", post('{"query": "subscription { gauge(match: 1) { seat } }"}'), 400, "BAD_REQUEST"],
    ["", post("{}", { "content-encoding": "gzip" }), 400, "BAD_REQUEST"],
    ["", post("{}", { "content-type": "application/json; charset=koi8-r" }), 415, "BAD_REQUEST"],
    ["", { method: "PUT" }, 405, "BAD_REQUEST"],
    [`?query=${"x".repeat(20_000)}`, {}, 431, "LIMIT_EXCEEDED"],
    ["/playground/%ff", {}, 404, "NOT_FOUND"],
  ]) {
    const response = await fetch(new URL(path, url), init);
    const errors = [{ message: expect.any(String), extensions: { code } }];
    expect([response.status, await response.json()]).toEqual([status, { errors }]);
  }
  expect(logged).toEqual([]);
});

test("lets in its own pages and localhost's, but no stranger's, even by DNS rebinding", async () => {
  const server = await startTestServer();
  await expectStatuses(server, [
    [{ origin: "http://localhost:5173" }, 200],
    [{ origin: "http://192.168.1.5:4000", host: "192.168.1.5:4000" }, 200],
    [{ origin: "https://localhost.example.com" }, 403],
    [{ origin: "null" }, 403],
    [{ origin: "http://example.com:4000", host: "example.com:4000" }, 403],
    [{ host: "example.com:4000" }, 403],
  ]);
  expect((await headOf(server, { origin: "http://localhost:5173" })).headers).toMatchObject({
    "access-control-allow-origin": "http://localhost:5173",
    "content-security-policy": expect.stringContaining("default-src 'self'"),
    "cache-control": "no-store",
  });
  expect((await headOf(server, { host: "example.com" }, "/healthz")).statusCode).toBe(200);
});

test("listed origins replace localhost", async () => {
  await expectStatuses(await startTestServer({ origins: ["https://play.example.com"] }), [
    [{ origin: "https://play.example.com" }, 200],
    [{ host: "play.example.com" }, 200],
    [{ origin: "http://localhost:5173" }, 403],
  ]);
});

test("believes X-Forwarded-For only from a trusted proxy", async () => {
  const from = (address) => ({ "x-forwarded-for": address });
  const limits = { requestsPerMinute: 2 };
  await expectStatuses(await startTestServer({ limits }), [
    [from("192.0.2.1"), 200],
    [from("192.0.2.2"), 429],
  ]);
  await expectStatuses(await startTestServer({ limits, trustProxy: ["loopback"] }), [
    [from("192.0.2.1"), 200],
    [from("192.0.2.2"), 200],
    [from("192.0.2.3, 192.0.2.1:5000"), 429],
    [from("2001:db8::1"), 200],
    [from("2001:db8::2"), 429],
  ]);
});

test("counts matches and late ticks", async () => {
  const { rooms, clock, metric } = await startTestServer();
  await rooms.create({ bots: ["idle", "idle"] });
  await clock.advance(200);
  const onTime = await metric('tick_lateness_seconds_bucket{le="0.05"}');
  expect([await metric("live_matches"), await metric("tick_lateness_seconds_count")]).toEqual([1, onTime]);
  await clock.jump(60_000);
  expect(await metric("tick_lateness_seconds_count")).toBeGreaterThan(onTime);
  expect(await metric("skipped_ticks_total")).toBeGreaterThan(1000);
});

test("while stopping, it answers what is under way and refuses the rest", async () => {
  const server = await startTestServer();
  const { closed } = await openSocket(server);
  const slow = new EventEmitter();
  const seatView = vi.spyOn(server.rooms, "seatView").mockReturnValue(once(slow, "done").then(() => null));
  const underWay = server.query('{ match(id: "slow") { id } }');
  await expect.poll(() => seatView.mock.calls.length).toBe(1);
  const stopped = server.close();
  expect((await headOf(server, {}, "/healthz")).statusCode).toBe(503);
  expect((await server.query("{ __typename }")).errors[0].extensions.code).toBe("SERVER_STOPPING");
  slow.emit("done");
  expect(await underWay).toEqual({ data: { match: null } });
  await stopped;
  expect([await closed, server.clock.timerCount]).toEqual([1001, 0]);
});
