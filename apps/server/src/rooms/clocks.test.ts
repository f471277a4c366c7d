import { openRooms } from "@deckwright/testing/server/open-rooms";
import { movesOf, pair, RICH, refusal, someLay, toMove, verified } from "@deckwright/testing/server/play";
import { expect, test } from "vitest";
import { offersOf } from "./actions.ts";

test("timers that fire late cause no drift", async () => {
  const { rooms, clock, lateness, skips } = await openRooms();
  const { room } = await rooms.create({ bots: ["greedy", "greedy"] });
  for (let i = 0; i < 100; i++) await clock.jump(73);
  expect(room.state.table.tick).toBe(7300 / 50);
  expect(Math.max(...lateness)).toBeLessThan(73);
  expect(skips).toEqual([]);
});

test("after a stall a match plays half a second at once, and then keeps its pace", async () => {
  const { rooms, clock, skips } = await openRooms();
  const [{ room }] = await pair(rooms);
  await clock.advance(1000);
  await clock.jump(60_000);
  expect([room.state.table.tick, skips]).toEqual([20 + 10, [1200 - 10]]);
  await clock.advance(1000);
  expect(room.state.table.tick).toBe(50);
});

test("only the first tick waits for the disk", async () => {
  const { rooms, clock, store } = await openRooms();
  const { room } = await rooms.create({ bots: ["greedy", "greedy"], settings: RICH });
  await clock.advance(50);
  const write = store.write.bind(store);
  const ticksOwed = [];
  store.write = (change) => {
    ticksOwed.push(clock.now() / 50 - room.state.table.tick);
    return write(change);
  };
  await clock.advance(5000);
  expect(new Set(ticksOwed)).toEqual(new Set([0]));
});

test("a MANUAL clock ignores time, and repeats exactly however the ticks are split, even by a crash", async () => {
  const first = await openRooms();
  const request = { clock: "MANUAL", seed: "same", bots: ["greedy", "random"] };
  const [whole, split] = [await first.rooms.create(request), await first.rooms.create(request)];
  await first.clock.advance(1000);
  expect(whole.room.state.table.tick).toBe(0);
  await whole.advance(400);
  for (const ticks of [1, 9, 133]) await split.advance(ticks);
  await first.crash();
  const resumed = await (await openRooms({ db: first.db })).rooms.participant(split.token);
  const { table } = (await resumed.advance(257)).room.state;
  expect(table.steps.length).toBeGreaterThan(2);
  expect(table.steps).toEqual(whole.room.state.table.steps);
  expect([table.tick, table.match.hash()]).toEqual([400, whole.room.state.table.match.hash()]);
});

test("only the creator advances, only a MANUAL clock, and only so far", async () => {
  const { rooms } = await openRooms({ limits: { ticksPerAdvance: 10 } });
  const [host, guest] = await pair(rooms, { clock: "MANUAL" });
  await expect(guest.advance(1)).rejects.toMatchObject(refusal("FORBIDDEN"));
  await expect(host.advance(11)).rejects.toMatchObject(refusal("LIMIT_EXCEEDED"));
  await expect(host.advance(0)).rejects.toThrow(/ticks/);
  await expect((await pair(rooms))[0].advance(1)).rejects.toMatchObject(refusal("FORBIDDEN"));
  expect(host.room.state.table.tick).toBe(0);
});

test("both seats' plays in one tick land, and the tick that falls due meanwhile follows them", async () => {
  const { rooms, clock } = await openRooms();
  const seats = await pair(rooms, { settings: RICH });
  await clock.advance(500);
  await Promise.all([...seats.map((seat) => seat.act(someLay(seat))), clock.advance(50)]);
  const { steps, tick } = seats[0].room.state.table;
  expect(steps).toMatchObject([0, 1].map((seat) => ({ tick: 10, move: { seat } })));
  expect(tick).toBe(11);
});

test("the turn timer does the least for a seat, and resigns it the third time in a row", async () => {
  const { rooms, clock } = await openRooms();
  const seats = await pair(rooms, { game: "duel", turnSeconds: 2 });
  const { room } = seats[0];
  const slow = toMove(seats);
  const other = seats[1 - slow.seat];
  await clock.advance(1950);
  expect([movesOf(room), room.host.deadline]).toEqual([[], 2000]);
  await expect(other.act(0)).rejects.toMatchObject(refusal("NOT_YOUR_TURN"));
  await clock.advance(50);
  for (let round = 0; round < 2; round++) {
    while (toMove(seats) === other) await other.act(offersOf(other.seatView)[0].id);
    await clock.advance(2000);
  }
  expect(movesOf(room).flatMap(({ seat, kind }) => (seat === slow.seat ? [kind] : []))).toEqual([
    "timeout",
    "timeout",
    "resign",
  ]);
  expect(room.state.table.match.view(null).players[slow.seat].board).toEqual([]);
  expect(verified(room).result().winners).toEqual([other.seat]);
});

test("an idle match expires and frees its place, while one that ticks does not", async () => {
  const { rooms, clock } = await openRooms({ limits: { idleSeconds: 2, liveMatches: 2 } });
  const { room } = await rooms.create({});
  const [ticking] = await pair(rooms);
  await expect(rooms.create({})).rejects.toMatchObject(refusal("LIMIT_EXCEEDED"));
  await clock.advance(1950);
  expect(room.status).toBe("WAITING");
  await clock.advance(100);
  expect(room.state.end).toEqual({ closure: "ABANDONED", winners: [] });
  expect([...rooms.live.keys()]).toEqual([ticking.room.id]);
  await expect(rooms.join(room.state.head.code)).rejects.toMatchObject(refusal("NOT_FOUND"));
  expect((await rooms.create({})).room.status).toBe("WAITING");
});
