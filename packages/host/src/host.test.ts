import {
  BotSeats,
  createRules,
  findBot,
  Playback,
  parseReplay,
  Table,
  verifyReplay,
  writeReplay,
} from "@deckwright/engine";
import { FakeClock } from "@deckwright/testing/fake-clock";
import { describe, expect, test } from "vitest";
import { Host, inlineBots, startPulses } from "./index.ts";

/** A seat adds 0 or 1 to a total, and the match ends at `length` steps. */
function counting(isRealTime, length) {
  const start = (state = { steps: 0, total: 0 }) => ({
    ...(isRealTime ? { tick: () => void state.steps++ } : { turn: () => state.steps % 2 }),
    actions: () => [0, 1],
    label: (_, action) => `Add ${action}`,
    apply(_, action) {
      state.total += action;
      if (!isRealTime) state.steps++;
    },
    view: () => state,
    copy: () => start({ ...state }),
    hash: () => state.steps * 1000 + state.total,
    result: () => (state.steps < length ? null : { winners: [state.total % 2], length }),
  });
  const clock = isRealTime ? { tickMs: 50, botTicks: 10 } : undefined;
  const players = { min: 2, max: 2 };
  return {
    name: "counting",
    rulesVersion: 1,
    players,
    lengthUnit: "steps",
    clock,
    maxSteps: () => 100,
    start: () => start(),
  };
}

const RACE = counting(true, 100);
const TURNS = counting(false, 20);
const tableOf = (game) => new Table(game, { rules: createRules(game, {}), seed: "host" });
const movesOf = ({ steps }) => steps.map(({ tick, move }) => `${tick} ${move.kind} ${move.seat}`);

function open(game, options = {}) {
  const clock = new FakeClock();
  const host = new Host({ table: tableOf(game), clock, askBot: () => 1, ...options });
  host.setPaused(false);
  host.startTimer();
  return { host, clock, table: host.table };
}

/** Bots that answer when the test says so. */
function slowBots() {
  const asked = [];
  return { asked, askBot: ({ step }) => new Promise((resolve, reject) => asked.push({ step, resolve, reject })) };
}

/** It notes each write, and refuses all while `isFull`. */
function memoryStorage() {
  let queue = Promise.resolve();
  const write = async (what) => {
    if (storage.isFull) throw new Error("full");
    storage.log.push(what);
  };
  const storage = {
    log: [],
    horizon: 0,
    enqueue: (work) =>
      (queue = queue.then(work).then(
        () => true,
        () => false,
      )),
    writeMoves: (moves, key, { advancedTo, horizon = storage.horizon } = {}) =>
      write([moves.map(({ tick }) => tick), key, advancedTo]).then(() => (storage.horizon = horizon)),
    writeHorizon: (tick) => write(tick).then(() => (storage.horizon = tick)),
  };
  return storage;
}

describe("in real time", () => {
  test("late timers add no drift, and of a stall half a second is played", async () => {
    const skips = [];
    const { clock, table } = open(RACE, { monitor: { ticked() {}, skipped: (ticks) => skips.push(ticks) } });
    await clock.advance(50);
    for (let i = 0; i < 50; i++) await clock.jump(73);
    expect([table.tick, skips]).toEqual([3700 / 50, []]);
    await clock.jump(60_000);
    expect([table.tick, skips]).toEqual([74 + 10, [1200 - 10]]);
    await clock.advance(100);
    expect(table.tick).toBe(86);
  });

  test("a pause stops time and a person's acts, owes nothing, and leaves no timer", async () => {
    const { host, clock, table } = open(RACE);
    await clock.advance(200);
    host.setPaused(true);
    expect([(await host.act(0, 1)).message, clock.timerCount]).toEqual(["The match is paused.", 0]);
    await clock.advance(1000);
    host.setPaused(false);
    await clock.advance(100);
    expect([await host.act(0, 1), movesOf(table)]).toEqual([null, ["6 act 0"]]);
  });

  test.each([
    [false, "25 act 1", [0]],
    [true, "0 act 1", [0, 10]],
  ])("with waitsForBots %s, a slow bot's move is %s", async (waitsForBots, move, steps) => {
    const { asked, askBot } = slowBots();
    const { clock, table } = open(RACE, { bots: [null, "slow"], askBot, waitsForBots });
    await clock.advance(1250);
    asked[0].resolve(1);
    await clock.settle();
    await clock.advance(50);
    expect([movesOf(table), asked.map(({ step }) => step)]).toEqual([[move], steps]);
  });

  test("no tick passes the stored horizon", async () => {
    const storage = memoryStorage();
    const clock = new FakeClock();
    const host = new Host({ table: tableOf(RACE), clock, storage });
    host.setPaused(false);
    startPulses(clock, (now) => host.pulse(now));
    await clock.advance(2500);
    storage.isFull = true;
    await clock.advance(2000);
    expect([storage.log, host.table.tick, host.fault]).toEqual([[40, 80], 80, null]);
  });

  test("a move takes the horizon on with it, unless the match stands still", async () => {
    const storage = memoryStorage();
    const { host, clock } = open(RACE, { storage });
    await clock.advance(1500);
    await host.act(0, 1);
    await clock.advance(1500);
    host.setPaused(true);
    await host.play({ kind: "act", seat: 0, action: 1 });
    expect([storage.log.filter(Number.isInteger), host.table.tick, storage.horizon]).toEqual([[40], 60, 70]);
  });

  test("a manual match ignores time, and an advance is stored whole or not played at all", async () => {
    const storage = memoryStorage();
    const { host, clock, table } = open(RACE, { bots: ["a", null], isManual: true, storage });
    await clock.advance(1000);
    await host.advance(25, "key");
    storage.isFull = true;
    await expect(host.advance(25)).rejects.toThrow("full");
    expect(storage.log).toEqual([[[0, 10, 20], "key", 25]]);
    expect([table.tick, movesOf(table)]).toEqual([25, ["0 act 0", "10 act 0", "20 act 0"]]);
  });
});

describe("in a game of turns", () => {
  test("a bot thinks during its pause, and moves at the end of it", async () => {
    const { asked, askBot } = slowBots();
    const { clock, table } = open(TURNS, { bots: ["slow", null], askBot, botPauseMs: 700 });
    await clock.advance(300);
    asked[0].resolve(1);
    await clock.settle();
    await clock.advance(399);
    expect(movesOf(table)).toEqual([]);
    await clock.advance(1);
    expect([movesOf(table), asked.length, clock.timerCount]).toEqual([["0 act 0"], 1, 0]);
  });

  test("a person may resign while a bot thinks, and its answer then counts for nothing", async () => {
    const { asked, askBot } = slowBots();
    const { host, clock, table } = open(TURNS, { bots: ["slow", null], askBot });
    await clock.advance(10);
    await host.play({ kind: "resign", seat: 1 });
    asked[0].reject(new Error("late"));
    await clock.settle();
    await clock.advance(10);
    expect([movesOf(table), table.result().winners, host.fault]).toEqual([["0 resign 1"], [0], null]);
  });

  test("the third timeout in a row resigns, and a move starts the count again", async () => {
    const { host, clock, table } = open(TURNS, { bots: [null, "a"], turnMs: 1000 });
    await clock.advance(2500);
    expect(host.deadline).toBe(3000);
    await host.act(0, 1);
    await clock.advance(3000);
    const own = table.steps.flatMap(({ move }) => (move.seat === 0 ? [move.kind] : []));
    expect(own).toEqual(["timeout", "timeout", "act", "timeout", "timeout", "resign"]);
  });

  test("a move is checked, stored, made and acknowledged, in that order", async () => {
    const storage = memoryStorage();
    const { host, table } = open(TURNS, { storage });
    host.listen({ changed: () => storage.log.push("made") });
    expect((await host.play({ kind: "act", seat: 1, action: 1 })).code).toBe("NOT_YOUR_TURN");
    storage.log.push(await host.play({ kind: "act", seat: 0, action: 1 }, "key"));
    storage.isFull = true;
    await expect(host.play({ kind: "act", seat: 1, action: 1 })).rejects.toThrow("full");
    expect([storage.log, movesOf(table)]).toEqual([[[[0], "key", undefined], "made", null], ["0 act 0"]]);
  });

  test("manual bots move only when told, until it is a person's turn", async () => {
    const { host, clock, table } = open(TURNS, { bots: ["a", null], isManual: true });
    await clock.advance(1000);
    expect(movesOf(table)).toEqual([]);
    await Promise.all([host.playBots(), host.playBots()]);
    expect(movesOf(table)).toEqual(["0 act 0"]);
  });
});

test.each([RACE, TURNS])("bots play as in a batch, and the record plays back through a host", async (game) => {
  const bots = [findBot(game, "random"), findBot(game, "random")];
  const [table, batch] = [tableOf(game), tableOf(game)];
  new BotSeats(batch, bots).playOut();
  await open(game, { table, bots: ["random", "random"], askBot: inlineBots(table, bots) }).clock.advance(5000);
  const replay = parseReplay(writeReplay(table));
  expect(verifyReplay(game, replay).steps).toEqual(batch.steps);

  const playback = new Playback(game, replay);
  const { host, clock } = open(game, { table: playback.table, playback, botPauseMs: 250 });
  await clock.advance(4999);
  expect(host.isOver).toBe(false);
  await clock.advance(1);
  expect([host.isOver, writeReplay(host.table), clock.timerCount]).toEqual([true, writeReplay(batch), 0]);
});

test.each([
  ["counting did not end within its bound of 100 steps.", counting(true, 999), () => null],
  ["counting did not end within its bound of 100 steps.", counting(false, 999), () => 0],
  ['The bot "a" chose no legal action.', TURNS, () => 7],
  ["boom", RACE, () => Promise.reject(new Error("boom"))],
  ["boom", TURNS, () => Promise.reject(new Error("boom"))],
])("a fault is told once, and ends the match: %s", async (message, game, askBot) => {
  const { host, clock } = open(game, { bots: ["a", "b"], askBot });
  const faults = [];
  host.listen({ failed: (error) => faults.push(error.message) });
  await clock.advance(6000);
  expect([faults, clock.timerCount]).toEqual([[message], 0]);
  expect((await host.play({ kind: "resign", seat: 0 })).code).toBe("MATCH_OVER");
});
