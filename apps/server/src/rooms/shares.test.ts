import { games } from "@deckwright/engine";
import { openRooms } from "@deckwright/testing/server/open-rooms";
import { pair, RICH, someLay } from "@deckwright/testing/server/play";
import { describe, expect, test } from "vitest";
import race from "../testing/race-game.mjs";

const refused = (message) => ({ message: expect.stringMatching(message), extensions: { code: "LIMIT_EXCEEDED" } });
const sheet = (name) => ["ID,M,A,H", ...Array.from({ length: 100 }, (_, i) => `${name}${i},1,1,1`)].join("\n");

/** Creates matches until one is refused. */
async function fill(rooms, client, request = (_index) => ({})) {
  const made = [];
  for (;;) {
    const outcome = await rooms.create({ client, ...request(made.length) }).catch((error) => error);
    if (outcome instanceof Error) return { made, error: outcome };
    made.push(outcome);
  }
}

describe("slots and memory", () => {
  test("one client gets only its own slots, and has one back when a match ends", async () => {
    const { rooms, clock } = await openRooms({ limits: { liveMatchesPerClient: 3 } });
    const outcomes = await Promise.allSettled([1, 2, 3, 4, 5].map(() => rooms.create({ client: "a" })));
    expect(outcomes.map(({ reason }) => reason ?? null)).toMatchObject([
      ...[null, null, null],
      ...[refused(/3 live matches from one client/), refused(/from one client/)],
    ]);
    await rooms.create({ client: "b" });
    await outcomes[0].value.resign();
    await clock.advance(50);
    expect(outcomes[0].value.room).toMatchObject({ lastClient: null, share: { client: "nobody" } });
    expect((await fill(rooms, "a")).made).toHaveLength(1);
  });

  test("the last tenth of the slots is for clients with few matches, even after a restart", async () => {
    const limits = { liveMatches: 120 };
    const first = await openRooms({ limits });
    const { made, error } = await fill(first.rooms, "a");
    expect([made.length, error]).toMatchObject([108, refused(/nearly full/)]);
    await first.close();
    const { rooms } = await openRooms({ db: first.db, limits });
    expect((await fill(rooms, "a")).made).toHaveLength(10);
    expect(await fill(rooms, "b")).toMatchObject({ made: { length: 2 }, error: refused(/120 live matches/) });
  });

  test("sheets count towards a client's memory, but equal ones only once, and all is given back", async () => {
    const { rooms, clock } = await openRooms({ limits: { matchBytesPerClient: 1_000_000, liveMatchesPerClient: 8 } });
    // A set of 100 such cards counts as about 190,000 bytes, and creating stops at half the limit.
    const different = await fill(rooms, "a", (i) => ({ game: "duel", cards: sheet(`s${i}x`) }));
    expect(different).toMatchObject({ made: { length: 3 }, error: refused(/500000 bytes of one client's/) });
    const equal = await fill(rooms, "b", () => ({ game: "duel", cards: sheet("same") }));
    expect(equal.made).toHaveLength(8);
    await clock.advance(50);
    for (const creator of [...different.made, ...equal.made]) await creator.resign();
    await clock.advance(50);
    expect(rooms.bytes).toBe(0);
  });

  test("a match that outgrows its creator's memory is abandoned, and the creator's others go on", async () => {
    const { rooms, clock } = await openRooms({ limits: { matchBytesPerClient: 600_000 } });
    const [still, growing] = [await rooms.create({ clock: "MANUAL" }), await rooms.create({ clock: "MANUAL" })];
    await clock.advance(50);
    for (let i = 0; i < 1200; i++) await growing.setDial("elixirSpeed", 2);
    await clock.advance(1100);
    expect([growing.room.state.end?.closure, still.room.state.end]).toEqual(["ABANDONED", null]);
  });
});

describe("time", () => {
  /** Race, in which a tick takes `breaksAt` thousandths of a millisecond. */
  async function openTimed(options = {}) {
    const timed = {
      ...race,
      start({ rules }) {
        const match = race.start({ rules: { settings: { breaksAt: 0 } } });
        const tick = () => {
          match.ticks++;
          opened.clock.spend(rules.settings.breaksAt / 1000);
        };
        return Object.assign(match, { tick });
      },
    };
    const opened = await openRooms({ hosted: [...games, timed], ...options });
    const start = async (client, ms) =>
      (await pair(opened.rooms, { client, game: "race", settings: { breaksAt: ms * 1000 } }))[0];
    return { ...opened, start };
  }

  test.each([
    ["heavy matches of another client", "b", 10, 20],
    ["heavy matches of its own client", "a", 10, 20],
    ["many light matches of another client", "b", 300, 0.4],
  ])("a match keeps every tick on time beside %s", async (_, client, count, ms) => {
    const { clock, store, start } = await openTimed();
    const others = [];
    while (others.length < count) others.push(await start(client, ms));
    const { room } = await start("a", 0);
    // As the event loop does: timers fire between slices, not when all work is done.
    clock.settle = async () => {};
    // The disk takes real time, in which this clock would race on.
    store.write = async () => {};
    const runUntil = async (time) => {
      while (clock.now() < time) await Promise.all([clock.advance(1), new Promise(setImmediate)]);
    };
    await runUntil(2000);
    const times = [];
    room.feed.listen({ everyTicks: 1, moved: () => times.push(clock.now()) });
    await runUntil(4000);
    const lateness = times.map((time, i) => time - times[0] - 50 * i);
    expect(times.length).toBeGreaterThanOrEqual(39);
    expect(Math.max(...lateness) - Math.min(...lateness)).toBeLessThanOrEqual(50);
    // They share what is left: each moves, and most at well under full speed.
    const ticks = others.map(({ room }) => room.state.table.tick).sort((a, b) => a - b);
    expect([ticks[0] > 3, ticks[count / 2] < 40]).toEqual([true, true]);
  });
});

describe("after a restart", () => {
  test("nothing is played back before it is open, and a match comes when its id, code or listing is asked for", async () => {
    const first = await openRooms();
    const [player] = await pair(first.rooms, { clock: "MANUAL", settings: RICH });
    await player.act(someLay(player));
    await player.advance(100);
    const [invited, listed] = [await first.rooms.create({}), await first.rooms.create({ listed: true })];
    await first.close();
    const { rooms, clock } = await openRooms({ db: first.db, wakes: false });
    expect([rooms.live.size, rooms.unfinishedCount]).toEqual([0, 3]);
    const { room } = await rooms.participant(player.token, "returning");
    expect([room.state.table.match.hash(), room.share.client]).toEqual([
      player.room.state.table.match.hash(),
      "returning",
    ]);
    expect((await rooms.join(invited.room.state.head.code)).room.status).toBe("RUNNING");
    await clock.advance(50);
    expect(rooms.listed().map(({ room }) => room.id)).toEqual([listed.room.id]);
  });

  test("a watcher who asks first does not keep the match from its player", async () => {
    const first = await openRooms();
    const {
      token,
      room: { id },
    } = await first.rooms.create({});
    await first.close();
    const { rooms } = await openRooms({ db: first.db, wakes: false });
    const { room } = await rooms.seatView(id, null, "watcher");
    for (const client of ["player", "player's phone"]) await rooms.participant(token, client);
    expect(room.share.client).toBe("player");
  });

  test("matches that do not fit stay stored until there is room", async () => {
    const first = await openRooms();
    for (let i = 0; i < 6; i++) await first.rooms.create({ game: "duel", cards: sheet(`s${i}x`) });
    await first.close();
    const { rooms, clock } = await openRooms({ db: first.db, limits: { matchBytes: 500_000, idleSeconds: 1 } });
    expect([rooms.live.size, rooms.unfinishedCount]).toEqual([3, 6]);
    await clock.advance(3000);
    expect(rooms.unfinishedCount).toBe(0);
  });

  test("a shutdown does not wait for a match that is being played back", async () => {
    const first = await openRooms();
    const [{ token }] = await pair(first.rooms);
    await first.close();
    const { rooms, close } = await openRooms({ db: first.db, wakes: false });
    const asked = expect(rooms.participant(token)).rejects.toMatchObject({ extensions: { code: "SERVER_STOPPING" } });
    await Promise.resolve();
    await Promise.all([close(), asked]);
  });
});

test("a shutdown cuts a long advance short, and the moves that wait behind it are not stored", async () => {
  const { rooms, db, close } = await openRooms();
  const [host] = await pair(rooms, { clock: "MANUAL", settings: RICH });
  const closed = new Promise((resolve) => {
    host.room.feed.listen({ everyTicks: 10, moved: () => resolve(close()) });
  });
  const outcomes = await Promise.allSettled([host.advance(500), host.act(someLay(host))]);
  await closed;
  expect(outcomes.map(({ reason }) => reason.extensions.code)).toEqual(["SERVER_STOPPING", "SERVER_STOPPING"]);
  expect(host.room.state.table.tick).toBe(10);
  // The advance was stored whole before its first tick.
  const { table } = (await (await openRooms({ db })).rooms.participant(host.token)).room.state;
  expect([table.tick, table.steps]).toEqual([500, []]);
});

describe("a hosted game that loops", () => {
  let loops = 0;
  function loop() {
    for (loops++; ; );
  }

  /** Race with some methods replaced. */
  function raceWith(methods) {
    loops = 0;
    const changed = (match) =>
      Object.assign(match, methods, { copy: () => changed(Object.getPrototypeOf(match).copy.call(match)) });
    const game = { ...race, start: (setup) => changed(race.start(setup)) };
    return { hosted: [...games, game], limits: { callMilliseconds: 500 } };
  }

  const onBreak = (deed) => ({
    apply(seat, action) {
      if (action === 1) deed();
      else this.scores[seat]++;
    },
  });

  test("in a move ends that match alone, by name, and the move is never tried again", async () => {
    const options = raceWith(onBreak(loop));
    const { rooms, clock, db, logged, crash } = await openRooms(options);
    const [stuck] = await pair(rooms, { game: "race", client: "a" });
    const [next, opponent] = await pair(rooms, { game: "race", client: "a" });
    const [sound] = await pair(rooms, { game: "race", client: "b" });
    await stuck.act(0);
    await expect(stuck.act(1)).rejects.toMatchObject({ extensions: { code: "MATCH_OVER" } });
    expect(logged).toMatchObject([{ match: stuck.room.id, game: "race" }]);
    expect(logged[0].err.message).toMatch(/"race" was stopped: apply took more than 500 ms/);
    await expect(next.act(1)).rejects.toMatchObject(refused(/Try again in 100 s/));
    await expect(rooms.create({ game: "race", client: "a" })).rejects.toMatchObject(refused(/Try again/));
    await sound.act(0);
    await opponent.act(0);
    await clock.jump(100_000);
    await next.act(0);
    await crash();
    const { state } = (await (await openRooms({ ...options, db })).rooms.seatView(stuck.room.id)).room;
    expect([state.end.closure, state.shown.view(0).scores, loops]).toEqual(["FAULT", [1, 0], 1]);
  });

  test("in a move that a killed server had stored ends that match at the next start", async () => {
    const sound = await openRooms(raceWith(onBreak(() => {})));
    const [{ room }] = await pair(sound.rooms, { game: "race" });
    await room.run(() => room.play({ kind: "act", seat: 0, action: 1 }));
    await sound.crash();
    const options = raceWith(onBreak(loop));
    const { rooms, clock } = await openRooms({ ...options, db: sound.db });
    await clock.advance(50);
    expect((await rooms.seatView(room.id)).room.state.end.closure).toBe("FAULT");
  });

  test("in a getter of its view ends the match too, and stalls only once", async () => {
    const view = () => Object.defineProperty({}, "ticks", { get: loop, enumerable: true });
    const { rooms, clock } = await openRooms(raceWith({ view }));
    const [{ room }] = await pair(rooms, { game: "race" });
    for (let i = 0; i < 2; i++) expect(() => room.state.shown.view(0)).toThrow(/view took more than/);
    await clock.advance(50);
    expect([room.state.end.closure, loops]).toEqual(["FAULT", 1]);
  });
});

test("a tick tells at most 1,000 events before it leaves out hits, and the next starts afresh", async () => {
  const { rooms } = await openRooms();
  const troops = [1, 2, 3, 4, 5, 6, 7, 8].map((i) => `gnat${i},troop,0,1,1000000,30,0.05,40,20`);
  const cards = ["ID,type,M,A,H,count,hitSeconds,range,splash", ...troops].join("\n");
  const seats = await pair(rooms, { cards, clock: "MANUAL" });
  for (const seat of seats) await seat.act(someLay(seat));
  await seats[0].advance(60);
  const { events } = seats[0].room.state;
  const before = events.last(null);
  await seats[0].advance(1);
  const told = Array.from({ length: events.last(null) - before }, (_, i) => events.at(null, before + 1 + i).type);
  // Each of 60 units blasts the 30 of the other side, which would be 1,800 hits.
  expect([told.lastIndexOf("hit") < 1000, told.length > 1000]).toEqual([true, true]);
  expect(told.filter((type) => type === "blast")).toHaveLength(60);
});
