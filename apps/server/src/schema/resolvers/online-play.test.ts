import { parseReplay } from "@deckwright/engine";
import { expect, test } from "vitest";
import { STACKED, startApi } from "../testing/api.ts";

const STANDING = "{ status startsIn players { awaited } }";
const awaited = (...seats) => ({ players: seats.map((awaited) => ({ awaited })) });

/** Follows a match as a page does. The function that it gives closes the page. */
async function openPage(api, { id, token }) {
  const before = await api.metric("subscriptions");
  const stream = api.follow("match", { id, token }, "{ status }");
  await stream.take();
  return async () => {
    await stream.return();
    await expect.poll(() => api.metric("subscriptions")).toBe(before);
  };
}

test("Clash waits for a host who has left, and counts down only while they stay", async () => {
  const api = await startApi();
  const host = await api.create(STACKED);
  await (await openPage(api, host))();
  const guest = await api.ticket("joinMatch", { code: host.code });
  const lay = { token: guest.token, slot: 0, x: 3, y: 20 };
  await api.clock.advance(5000);
  expect(await api.read(guest, STANDING)).toEqual({ status: "PAUSED", startsIn: null, ...awaited(true, false) });
  expect(await api.codeOf("layCard", lay)).toBe("ILLEGAL_ACTION");

  const closePage = await openPage(api, host);
  await api.clock.advance(2000);
  expect(await api.read(guest, STANDING)).toEqual({ status: "PAUSED", startsIn: 1, ...awaited(false, false) });
  await closePage();
  await api.clock.advance(2000);
  expect(await api.read(guest, STANDING)).toEqual({ status: "PAUSED", startsIn: null, ...awaited(true, false) });

  await openPage(api, host);
  await api.clock.advance(3500);
  expect(await api.read(guest, "{ status ... on ClashMatch { tick } }")).toEqual({ status: "RUNNING", tick: 10 });
  expect(await api.codeOf("layCard", lay)).toBeUndefined();
});

test("programs that never subscribe start at once, or after the countdown that was asked for, as does a rematch", async () => {
  const api = await startApi();
  expect((await api.pair({ clock: "REALTIME" }))[1].status).toBe("RUNNING");
  const [host, guest] = await api.pair({ clock: "REALTIME", countdownSeconds: 2 });
  expect(await api.read(guest, STANDING)).toMatchObject({ status: "PAUSED", startsIn: 2 });
  await api.clock.advance(2000);
  await api.call("resign", { token: guest.token });
  const offer = await api.ticket("rematch", { token: guest.token });
  await (await openPage(api, offer))();
  const again = await api.ticket("rematch", { token: host.token });
  expect(await api.read(again, STANDING)).toEqual({ status: "PAUSED", startsIn: null, ...awaited(false, true) });
  expect(await api.read(offer, STANDING)).toMatchObject({ startsIn: 2 });
  expect(await api.codeOf("createMatch", { input: { game: "duel", countdownSeconds: 2 } })).toBe("BAD_USER_INPUT");
});

test("a restart forgets nobody's absence, and no card is laid in its pause", async () => {
  const first = await startApi();
  const waiting = await first.create({ countdownSeconds: 3 });
  const [host, guest] = await first.pair({ ...STACKED, clock: "REALTIME" });
  await first.close();
  const api = await startApi({ db: first.db });
  const late = await api.ticket("joinMatch", { code: waiting.code });
  expect(await api.read(late, STANDING)).toEqual({ status: "PAUSED", startsIn: null, ...awaited(true, false) });
  const { errors } = await api.send("layCard", { token: host.token, slot: 0, x: 3, y: 3 });
  expect(errors).toMatchObject([{ message: "The match is paused.", extensions: { code: "ILLEGAL_ACTION" } }]);
  expect((await api.read(host, "{ ... on ClashMatch { hand { playable } } }")).hand[0].playable).toBe(false);
  expect(await api.codeOf("layCard", { token: guest.token, slot: 0, x: 3, y: 20 })).toBeUndefined();
});

test("a rematch can be offered again after one is called off, and says whose offer it is", async () => {
  const first = await startApi();
  const [host, guest] = await first.pair({});
  await first.call("resign", { token: host.token });
  const calledOff = await first.ticket("rematch", { token: host.token });
  expect(await first.read(guest, "{ rematchSeats }")).toEqual({ rematchSeats: [0] });
  await first.call("resign", { token: calledOff.token });
  expect(await first.read(guest, "{ rematchOffered }")).toEqual({ rematchOffered: false });
  const offer = await first.ticket("rematch", { token: guest.token });
  await first.crash();
  const api = await startApi({ db: first.db });
  expect(await api.read(host, "{ rematchSeats }")).toEqual({ rematchSeats: [1] });
  expect(await api.ticket("rematch", { token: host.token })).toMatchObject({
    id: offer.id,
    seat: 0,
    status: "RUNNING",
  });
});

test("timeouts are counted aloud, the third is a forfeit, and another's resignation buys no time", async () => {
  const api = await startApi();
  const [slow, other] = await api.pair({ game: "duel", bots: [null, null, "idle"], clock: "REALTIME", turnSeconds: 5 });
  await api.clock.advance(2000);
  expect(await api.call("resign", { token: other.token }, "{ turn turnSecondsLeft }")).toEqual({
    turn: 0,
    turnSecondsLeft: 3,
  });
  const counts = [];
  for (const ms of [3000, 6000, 6000]) {
    await api.clock.advance(ms);
    const { players } = await api.read(slow, "{ players { timeouts forfeited } }");
    counts.push(players[0]);
    expect(players[1]).toEqual({ timeouts: 0, forfeited: false });
  }
  expect(counts).toEqual([1, 2, 3].map((timeouts) => ({ timeouts, forfeited: timeouts === 3 })));
  const events = await api.collect("events", { match: slow.id, after: 0 }, "{ text }");
  expect(events.map(({ text }) => text).filter((text) => /resign|forfeit|often/.test(text))).toEqual([
    expect.stringMatching(/^Owl resigned/),
    "Fox ran out of time once too often",
    expect.stringMatching(/^Fox forfeited/),
  ]);
});

test("a guest who leaves frees the seat, and learns nothing of the hand that is played in it", async () => {
  const first = await startApi();
  const [host, guest] = await first.pair({ game: "fish", bots: [null, null, null] });
  const HAND = "{ seat status ... on FishMatch { hand { card { id } } } }";
  const stream = first.follow("match", guest, HAND);
  const seen = (await stream.take()).data.match.hand;
  const leave = () => first.call("resign", { token: guest.token, key: "k" }, HAND);
  expect([await leave(), await leave()]).toEqual([0, 1].map(() => ({ seat: null, status: "WAITING", hand: null })));
  expect((await stream.next()).done).toBe(true);
  expect(await first.codeOf("resign", { token: guest.token })).toBe("FORBIDDEN");

  const next = await first.ticket("joinMatch", { code: host.code });
  await first.call("fillSeats", { token: host.token });
  const dealt = await first.read(next, HAND);
  expect(dealt).toMatchObject({ seat: 1, status: "RUNNING" });
  expect(dealt.hand).not.toEqual(seen);
  await first.crash();
  const api = await startApi({ db: first.db });
  expect([await api.read(next, HAND), (await api.read(guest, HAND)).hand]).toEqual([dealt, null]);
  for (const { token } of [host, next]) await api.call("resign", { token });
  expect(parseReplay((await api.read(host, "{ replay }")).replay).end.winners).toEqual([2]);
});

test("listed matches can be found to watch while they run", async () => {
  const api = await startApi();
  const [{ id, token }] = await api.pair({ listed: true });
  await api.pair({});
  await api.create({ listed: true });
  const running = () => api.call("runningMatches", {}, "{ matches { id code } }");
  expect(await running()).toEqual({ matches: [{ id, code: null }] });
  await api.call("resign", { token });
  expect(await running()).toEqual({ matches: [] });
});
