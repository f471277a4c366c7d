import { openRooms } from "@deckwright/testing/server/open-rooms";
import { collect, movesOf, pair, RICH, refusal, someLay } from "@deckwright/testing/server/play";
import Libsql from "libsql";
import { expect, test } from "vitest";
import { eventStream } from "../streams/match-streams.ts";

const numbered = (events) => events.map(({ number, event }) => [number, event]);

test("after a crash a match is past all that was shown, with the same events, and waits for its players", async () => {
  const first = await openRooms();
  const seats = await pair(first.rooms, { settings: RICH });
  const seen = collect(eventStream(seats[0].seatView, 0));
  for (const seat of [...seats, ...seats]) {
    await seat.act(someLay(seat));
    await first.clock.advance(2250);
  }
  await first.crash();
  const { rooms, clock } = await openRooms({ db: first.db });
  const [host, guest] = await Promise.all(seats.map(({ token }) => rooms.participant(token)));
  const { table } = host.room.state;
  expect(table.steps).toEqual(seats[0].room.state.table.steps);
  const again = collect(eventStream(host.seatView, 0));
  await clock.advance(1000);
  // 180 ticks were shown. The last move, at tick 135, took the horizon to 175, and the next write to 215.
  expect([host.room.status, table.tick]).toEqual(["PAUSED", 215]);
  expect(seen.length).toBeGreaterThan(8);
  expect(numbered(again).slice(0, seen.length)).toEqual(numbered(seen));
  await guest.start();
  await clock.advance(1000);
  expect([host.room.status, table.tick]).toEqual(["RUNNING", 235]);
});

test("a clean stop keeps the exact tick, and a player who stays away is awaited for a minute", async () => {
  const first = await openRooms();
  const [{ token }] = await pair(first.rooms);
  await first.clock.advance(350);
  await first.close();
  const { rooms, clock } = await openRooms({ db: first.db });
  const { room } = await (await rooms.participant(token)).start();
  await clock.jump(59_950);
  expect([room.status, room.state.table.tick]).toEqual(["PAUSED", 7]);
  await clock.advance(50);
  expect([room.status, room.state.table.tick]).toEqual(["RUNNING", 8]);
});

test("while the database is locked an action is refused and the match stands, and afterwards it goes on", async () => {
  const { rooms, clock, db } = await openRooms();
  const [host] = await pair(rooms, { settings: RICH });
  const { table } = host.room.state;
  await clock.advance(500);
  const hash = table.match.hash();
  const other = new Libsql(db);
  other.exec("begin immediate");
  await expect(host.act(someLay(host), "k")).rejects.toMatchObject(refusal("STORAGE_UNAVAILABLE"));
  await expect(rooms.create({})).rejects.toMatchObject(refusal("STORAGE_UNAVAILABLE"));
  await clock.advance(3000);
  expect([table.tick, table.match.hash(), rooms.live.size]).toEqual([10, hash, 1]);
  other.exec("rollback");
  other.close();
  await host.act(someLay(host), "k");
  await clock.advance(1100);
  expect(table.steps).toMatchObject([{ tick: 10 }]);
  expect(table.tick).toBeGreaterThan(10);
});

test("an action that was refused, but had reached the disk, is taken off it", async () => {
  const { rooms, clock, store, db, crash } = await openRooms();
  const [host] = await pair(rooms, { clock: "MANUAL", settings: RICH });
  const write = store.write.bind(store);
  store.write = (change) => write(change).then(() => Promise.reject(new Error("lost")));
  await expect(host.act(someLay(host))).rejects.toMatchObject(refusal("STORAGE_UNAVAILABLE"));
  store.write = write;
  await clock.advance(50);
  await crash();
  expect(movesOf((await (await openRooms({ db })).rooms.participant(host.token)).room)).toEqual([]);
});

test("a result is not shown until it is stored", async () => {
  const { rooms, clock, store } = await openRooms();
  const [host] = await pair(rooms);
  const seen = collect(eventStream(host.seatView));
  const write = store.write.bind(store);
  store.write = (change) => (change.finishedAt === null ? write(change) : Promise.reject(new Error("full")));
  const { room } = await host.resign();
  await clock.advance(500);
  expect([room.status, room.state.end, room.state.replay, seen]).toEqual(["RUNNING", null, null, []]);
  store.write = write;
  await clock.advance(1000);
  expect([room.status, seen.at(-1).event]).toMatchObject(["FINISHED", { type: "ended", winners: [1] }]);
});
