import { openRooms } from "@deckwright/testing/server/open-rooms";
import { collect, pair, RICH, refusal, someLay } from "@deckwright/testing/server/play";
import { expect, test } from "vitest";
import { ELIXIR_GAUGE } from "../schema/clash/arena.ts";
import { gaugeStream } from "./gauges.ts";
import { eventStream, seatViewStream } from "./match-streams.ts";

async function manualMatch(settings = {}, limits = {}) {
  return pair((await openRooms({ limits })).rooms, { clock: "MANUAL", settings });
}

test("a gauge is sent now, then as elixir or speed changes, or every N ticks", async () => {
  const [host] = await manualMatch({ startElixir: 5, elixirMs: 1000 });
  const changes = collect(gaugeStream(host.room.feed, ELIXIR_GAUGE, [0], null));
  const regular = collect(gaugeStream(host.room.feed, ELIXIR_GAUGE, [0, 1], 25));
  await host.advance(50);
  await host.setDial(Object.keys(host.room.state.game.dials)[0], 2);
  await host.resign();
  expect(changes.map(({ tick, elixir, speed }) => `${tick} ${elixir} ${speed}`)).toEqual([
    "0 5 1",
    "20 6 1",
    "40 7 1",
    "50 7 2",
  ]);
  expect(regular.map(({ tick, seat }) => `${tick}:${seat}`)).toEqual(["0:0", "0:1", "25:0", "25:1", "50:0", "50:1"]);
  expect(host.room.feed.listenerCount).toBe(0);
});

test("a slow reader gets the latest state, and no growing backlog", async () => {
  const [host] = await manualMatch();
  const [gauges, seatViews] = [gaugeStream(host.room.feed, ELIXIR_GAUGE, [0], 1), seatViewStream(host.seatView)];
  await Promise.all([gauges.next(), seatViews.next()]);
  await host.advance(1000);
  await host.resign();
  const ticks = [];
  for await (const { tick } of gauges) ticks.push(tick);
  expect(ticks.length).toBeLessThanOrEqual(100);
  expect(ticks.at(-1)).toBe(1000);
  expect([(await seatViews.next()).value.room.status, (await seatViews.next()).done]).toEqual(["FINISHED", true]);
});

test("each viewer's events are numbered without gaps, and a draw goes to its seat alone", async () => {
  const [host, guest] = await manualMatch(RICH);
  const [own, others] = [host, guest].map(({ seatView }) => collect(eventStream(seatView)));
  await host.act(someLay(host));
  await host.advance(1);
  const draws = (events) => events.filter(({ event }) => event.type === "drew").length;
  expect([draws(own), draws(others), own.length - others.length]).toEqual([1, 0, 1]);
  for (const events of [own, others]) expect(events.map(({ number }) => number)).toEqual(events.map((_, i) => i + 1));
  expect((await eventStream(host.seatView, 1).next()).value).toEqual(own[1]);
});

test("a reader who asks for, or falls behind, the events that are kept is told to resync", async () => {
  const [host] = await manualMatch(RICH, { eventsKept: 4 });
  const slow = eventStream(host.seatView, 0);
  for (let i = 0; i < 3; i++) await host.act(someLay(host));
  await expect(slow.next()).rejects.toMatchObject(refusal("RESYNC_REQUIRED"));
  const last = host.room.state.events.last(0);
  for (const after of [-1, last - 5, last + 1])
    expect(() => eventStream(host.seatView, after)).toThrow(/not available/);
  expect((await eventStream(host.seatView, last - 4).next()).value.number).toBe(last - 3);
  expect(host.room.feed.listenerCount).toBe(1);
});

test("a stream that is closed while it waits, or is never read, leaves nothing behind", async () => {
  const [host] = await manualMatch();
  seatViewStream(host.seatView);
  const stream = eventStream(host.seatView);
  const waiting = stream.next();
  expect(host.room.feed.listenerCount).toBe(1);
  await stream.return();
  expect([(await waiting).done, host.room.feed.listenerCount]).toEqual([true, 0]);
});

test("a subscriber who names types gets those alone, under their usual numbers", async () => {
  const { rooms, clock } = await openRooms();
  const [host] = await pair(rooms, { settings: RICH });
  const [all, some] = [undefined, ["laid", "ended"]].map((types) => collect(eventStream(host.seatView, 0, types)));
  await host.act(someLay(host));
  await host.resign();
  await clock.advance(50);
  expect(some.map(({ event }) => event.type)).toEqual(["laid", "ended"]);
  expect(some.map(({ number }) => number)).toEqual([1, all.length]);
  expect(all.length).toBeGreaterThan(2);
});
