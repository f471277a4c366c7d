import { setImmediate } from "node:timers/promises";
import { games } from "@deckwright/engine";
import { openRooms } from "@deckwright/testing/server/open-rooms";
import { pair, refusal } from "@deckwright/testing/server/play";
import { expect, test } from "vitest";
import race from "../testing/race-game.mjs";

const dist = new URL("../testing/stuck-bots/", import.meta.url);
const hosted = [...games, race];

test("a fault in a tick or an action ends that match alone, for good", async () => {
  const { rooms, clock, db, crash, logged } = await openRooms({ hosted });
  const [byTick] = await pair(rooms, { game: "race", settings: { breaksAt: 5 } });
  const [byAction] = await pair(rooms, { game: "race" });
  const [sound] = await pair(rooms, { game: "race" });
  await expect(byAction.act(1)).rejects.toMatchObject(refusal("MATCH_OVER"));
  await clock.advance(1000);
  expect(sound.room.state.table.tick).toBe(20);
  expect(logged.map(({ match }) => match)).toEqual([byAction.room.id, byTick.room.id]);
  await crash();
  const again = await openRooms({ db, hosted });
  expect([...again.rooms.live.keys()]).toEqual([sound.room.id]);
  for (const { room } of [byTick, byAction]) {
    const { end, replay } = (await again.rooms.seatView(room.id)).room.state;
    expect([end.closure, replay]).toEqual(["FAULT", null]);
  }
});

test("a bot that never answers delays no tick, and ends its own match at the limit", async () => {
  const { rooms, clock, lateness, logged } = await openRooms({ dist, limits: { botSeconds: 2 } });
  const { room: stuck } = await rooms.create({ bots: [null, "search"] });
  const [{ room: other }] = await pair(rooms);
  clock.settle = async () => {
    while (stuck.pending + other.pending > 0) await setImmediate();
  };
  await clock.advance(1500);
  expect([stuck.state.table.tick, other.state.table.tick, Math.max(...lateness)]).toEqual([30, 30, 0]);
  await clock.advance(550);
  await rooms.settled();
  await clock.advance(50);
  expect([stuck.state.end.closure, other.status]).toEqual(["FAULT", "RUNNING"]);
  expect(logged[0].err.message).toMatch(/thought for more than 2 seconds/);
});

test("a shutdown does not wait for a bot, and leaves its match unharmed", async () => {
  const { rooms, db, close } = await openRooms({ dist });
  const host = await rooms.create({ clock: "MANUAL", bots: [null, "search"] });
  const refused = expect(host.advance(100)).rejects.toMatchObject(refusal("SERVER_STOPPING"));
  await setImmediate();
  await close();
  await refused;
  const { room } = await (await openRooms({ db, hosted })).rooms.participant(host.token);
  expect([room.status, room.state.table.tick]).toEqual(["RUNNING", 0]);
});

test("a match whose game is missing or has changed stays stored for a server that can play it", async () => {
  const { rooms, db, close } = await openRooms({ hosted });
  const [host] = await pair(rooms, { game: "race" });
  await host.act(0);
  await close();
  const changed = { ...race, start: (setup) => Object.assign(race.start(setup), { hash: () => 7 }) };
  for (const unfit of [[], [{ ...race, rulesVersion: 2 }], [changed]]) {
    const server = await openRooms({ db, hosted: [...games, ...unfit] });
    await expect(server.rooms.participant(host.token)).rejects.toMatchObject(refusal("NOT_FOUND"));
    await server.close();
  }
  const { room } = await (await openRooms({ db, hosted })).rooms.participant(host.token);
  expect(room.state.table.match.view(0).scores).toEqual([1, 0]);
});
