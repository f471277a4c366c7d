import { openRooms } from "@deckwright/testing/server/open-rooms";
import { movesOf, pair, RICH, refusal, someLay, toMove, verified } from "@deckwright/testing/server/play";
import { expect, test } from "vitest";
import { offersOf } from "./actions.ts";

test.each([
  ["clash", "greedy", { matchSeconds: 10, overtimeSeconds: 5 }],
  ["duel", "search:2", {}],
  ["fish", "greedy", {}],
])("bots play %s to a replay that verifies, and outlasts a crash", async (game, bot, settings) => {
  const { rooms, clock, db, crash, logged } = await openRooms();
  const { room } = await rooms.create({ game, settings, seed: "bots", bots: ["greedy", bot] });
  expect(room.state.replay).toBeNull();
  while (room.status !== "FINISHED") await clock.jump(500);
  expect(logged).toEqual([]);
  expect(verified(room).result().winners).toEqual(room.state.end.winners);
  await crash();
  const again = await (await openRooms({ db })).rooms.seatView(room.id);
  expect(again.room.state.replay).toBe(room.state.replay);
});

test("a key acts once for its token, sent twice at once or after a crash, and a refusal does not use it up", async () => {
  const { rooms, db, crash } = await openRooms();
  const [host, guest] = await pair(rooms, { settings: RICH });
  await expect(host.act(-1, "k")).rejects.toMatchObject(refusal("ILLEGAL_ACTION"));
  const action = someLay(host);
  await Promise.all([host.act(action, "k"), host.act(action, "k"), guest.act(someLay(guest), "k")]);
  await crash();
  const again = await (await openRooms({ db })).rooms.participant(host.token);
  expect(movesOf((await again.act(action, "k")).room)).toMatchObject([{ seat: 0, action }, { seat: 1 }]);
  await again.resign("bye");
  await expect(again.resign("bye")).resolves.toMatchObject({ seat: 0 });
  await expect(again.resign("again")).rejects.toMatchObject(refusal("MATCH_OVER"));
});

test("an action's id is refused once the turn has moved on", async () => {
  const seats = await pair((await openRooms()).rooms, { game: "duel" });
  const first = toMove(seats);
  const [endTurn] = offersOf(first.seatView);
  await first.act(endTurn.id);
  await toMove(seats).act(offersOf(toMove(seats).seatView)[0].id);
  expect(offersOf(first.seatView)[0].action).toBe(endTurn.action);
  await expect(first.act(endTurn.id)).rejects.toThrow(/moved on/);
  await expect(first.act("nonsense")).rejects.toMatchObject(refusal("ILLEGAL_ACTION"));
  expect(movesOf(first.room)).toHaveLength(2);
});

test("in real time an id outlasts ticks and the other seat's plays, but not its own", async () => {
  const { rooms, clock } = await openRooms();
  const [host, guest] = await pair(rooms, { settings: RICH });
  const [{ id }] = offersOf(host.seatView);
  await clock.advance(200);
  await guest.act(someLay(guest));
  await host.act(id);
  await expect(host.act(id)).rejects.toThrow(/moved on/);
});

test("the lobby lists public matches with an open seat, and a seat goes to one person", async () => {
  const { rooms } = await openRooms();
  const [open, hidden] = [await rooms.create({ listed: true }), await rooms.create({})];
  await expect(rooms.create({ listed: true, seed: "known" })).rejects.toThrow(/cannot be listed/);
  expect(rooms.listed().map(({ room, seat }) => [room.id, seat])).toEqual([[open.room.id, null]]);
  await expect(rooms.joinListed(hidden.room.id)).rejects.toMatchObject(refusal("NOT_FOUND"));
  const rivals = await Promise.allSettled([rooms.joinListed(open.room.id), rooms.joinListed(open.room.id)]);
  expect(rivals).toMatchObject([{ value: { seat: 1 } }, { reason: refusal("FORBIDDEN") }]);
  expect(rooms.listed()).toEqual([]);
  const { code } = hidden.room.state.head;
  expect((await rooms.join(` ${code.slice(0, 3)}-${code.slice(3).toLowerCase()}`)).room.status).toBe("RUNNING");
});

test("a join that is resent with its key gives the same seat, even after a crash, and another key does not", async () => {
  const { rooms, db, crash } = await openRooms();
  const { id, code } = (await rooms.create({ listed: true })).room.state.head;
  const key = "5c1e0b7a-93d4-4f62-8a07";
  await expect(rooms.join(code, null, "short")).rejects.toThrow(/at least 20/);
  const { token } = await rooms.join(code, null, key);
  await crash();
  const { rooms: again } = await openRooms({ db });
  expect(await again.join(code, null, key)).toMatchObject({ token, seat: 1 });
  expect(await again.joinListed(id, null, key)).toMatchObject({ token, seat: 1 });
  await expect(again.join(code, null, `${key}!`)).rejects.toMatchObject(refusal("FORBIDDEN"));
});

test("only the creator fills seats and starts a paused match, and a wrong token is refused", async () => {
  const { rooms } = await openRooms();
  const [host, guest] = await pair(rooms, { game: "fish", bots: [null, null, null], paused: true });
  await expect(rooms.participant(`${host.room.id}.wrong`)).rejects.toMatchObject(refusal("UNAUTHENTICATED"));
  await expect(rooms.seatView("demo", host.token)).rejects.toMatchObject(refusal("UNAUTHENTICATED"));
  await expect(guest.fillSeats()).rejects.toMatchObject(refusal("FORBIDDEN"));
  await expect(host.fillSeats("search:1001")).rejects.toMatchObject(refusal("LIMIT_EXCEEDED"));
  await expect(host.fillSeats("./bot.mjs")).rejects.toThrow(/bot/);
  expect((await host.fillSeats("random")).room.status).toBe("PAUSED");
  await expect(guest.start()).rejects.toMatchObject(refusal("FORBIDDEN"));
  expect((await host.start()).room.status).toBe("RUNNING");
});

test("all who ask for a rematch meet in it, in their old seats, with a fresh seed", async () => {
  const { rooms } = await openRooms();
  const [host, guest] = await pair(rooms);
  await expect(rooms.rematch(host.token)).rejects.toThrow(/not over/);
  await host.resign();
  expect(host.room.state.end).toEqual({ closure: "PLAYED", winners: [1] });
  const [once, twice] = await Promise.all([rooms.rematch(guest.token), rooms.rematch(guest.token)]);
  expect([twice.token, twice.seat, rooms.rematchOffer(host.room) === once.room]).toEqual([once.token, 1, true]);
  const { room, seat } = await rooms.rematch(host.token);
  expect(room).toBe(once.room);
  expect([seat, room.status, room.state.names]).toEqual([0, "RUNNING", host.room.state.names]);
  expect(room.state.head.seed).not.toBe("pair");
});

test("the demo plays only while it is watched, and then starts again", async () => {
  const { rooms, clock } = await openRooms();
  const { room } = await rooms.seatView("demo");
  await clock.advance(1000);
  expect(room.state.table.tick).toBe(0);
  const watcher = { everyTicks: 1, moved() {} };
  const stop = room.feed.listen(watcher);
  await clock.advance(1000);
  stop();
  await clock.advance(1000);
  expect(room.state.table.tick).toBe(20);
  room.feed.listen(watcher);
  while (room.status !== "FINISHED") await clock.jump(500);
  const lastEvent = room.state.events.last(null);
  await clock.advance(3100);
  const { room: next } = await rooms.seatView("demo");
  expect([next === room, next.status, rooms.live.size]).toEqual([false, "RUNNING", 0]);
  expect(next.state.events.last(null)).toBeGreaterThanOrEqual(lastEvent);
});
