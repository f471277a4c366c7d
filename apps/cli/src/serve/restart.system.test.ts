import { scratchFolder } from "@deckwright/testing/cli";
import { startServe } from "@deckwright/testing/server/start-serve";
import { expect, test } from "vitest";

const write = scratchFolder();
const CREATE = "mutation ($input: CreateMatchInput!) { createMatch(input: $input) { token match { id } } }";
const ADVANCE = `mutation ($token: String!, $key: String) {
  advance(token: $token, ticks: 5, key: $key) { ... on ClashMatch { tick } }
}`;
const READ = "query ($id: ID!, $token: String) { match(id: $id, token: $token) { status seat view } }";

async function serve(db) {
  const { query, stop } = await startServe(["--db", db]);
  const ask = async (text, variables) => Object.values((await query(text, variables)).data)[0];
  const read = ({ token, match }) => ask(READ, { token, id: match.id });
  return { ask, read, stop };
}

test("nothing acknowledged is lost to SIGKILL, in the middle of requests, or to SIGTERM", async () => {
  const db = write("restart.db", "");
  const first = await serve(db);
  const live = await first.ask(CREATE, { input: { bots: [null, "greedy"] } });
  const manual = await first.ask(CREATE, { input: { bots: [null, "greedy"], clock: "MANUAL" } });
  const advances = (server) =>
    Array.from({ length: 30 }, (_, key) => server.ask(ADVANCE, { token: manual.token, key: String(key) }));
  const shown = await first.read(live);
  const underWay = advances(first);
  const outcomes = Promise.allSettled(underWay);
  await Promise.any(underWay);
  await first.stop("SIGKILL");
  const acknowledged = Math.max(...(await outcomes).map(({ value }) => value?.tick ?? 0));

  const second = await serve(db);
  expect((await second.read(manual)).view.tick).toBeGreaterThanOrEqual(acknowledged);
  await Promise.all(advances(second));
  const before = [await second.read(live), await second.read(manual)];
  expect(before).toMatchObject([
    { status: "PAUSED", seat: 0, view: { hand: shown.view.hand } },
    { status: "RUNNING", view: { tick: 30 * 5 } },
  ]);
  expect(before[0].view.tick).toBeGreaterThanOrEqual(shown.view.tick);
  expect((await second.stop("SIGTERM")).status).toBe(0);

  const third = await serve(db);
  expect([await third.read(live), await third.read(manual)]).toEqual(before);
});
