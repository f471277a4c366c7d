import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { games, type Random, Seed, Stream } from "@deckwright/engine";
import { DEFAULT_LIMITS } from "@deckwright/server/limits.ts";
import { Rooms } from "@deckwright/server/rooms/rooms.ts";
import type { MatchRequest } from "@deckwright/server/rooms/terms.ts";
import { openDatabase } from "@deckwright/server/store/database.ts";
import { Store } from "@deckwright/server/store/store.ts";
import { Turns } from "@deckwright/server/turns.ts";
import { FakeClock } from "../fake-clock.ts";
import { audit } from "./audit.ts";
import { makeFlaky } from "./flaky-store.ts";
import { Reader } from "./reader.ts";
import { Sender } from "./sender.ts";

const STEPS = 400;
const MATCHES: readonly MatchRequest[] = [
  { game: "clash", settings: { elixirMs: 500, matchSeconds: 20, overtimeSeconds: 5 } },
  { game: "clash", settings: { elixirMs: 500 }, bots: [null, "greedy"] },
  { game: "clash", settings: { elixirMs: 500 }, bots: [null, "greedy"], clock: "MANUAL" },
  { game: "duel", bots: [null, "random", null], turnSeconds: 1 },
  { game: "fish", bots: [null, null, "greedy"], clock: "MANUAL" },
];

export const emptyCounts = () => ({ acknowledged: 0, events: 0, resyncs: 0, failedWrites: 0, restarts: 0 });
type Counts = ReturnType<typeof emptyCounts>;
type Server = Awaited<ReturnType<typeof boot>>;

interface Client {
  readonly id: string;
  /** Null for a spectator, as is `seat`. */
  readonly token: string | null;
  readonly seat: number | null;
  readonly reader: Reader;
  readonly sender: Sender;
}

async function boot(db: string, random: Random, counts: Counts) {
  const clock = new FakeClock();
  const store = new Store(await openDatabase(db));
  const weather = makeFlaky(store, random, () => counts.failedWrites++);
  const ignore = (): void => {};
  const monitor = { log: { info: ignore, warn: ignore, error: ignore }, ticked: ignore, skipped: ignore };
  // Few events are kept, so that a stalled reader has to resync. No bot here needs the worker in `dist`.
  const limits = { ...DEFAULT_LIMITS, eventsKept: 30 };
  const rooms = await Rooms.open({
    store,
    games,
    dist: new URL(import.meta.url),
    clock,
    limits,
    monitor,
    turns: new Turns(clock),
  });
  return { rooms, clock, weather, stop: () => rooms.close().then(() => store.close()) };
}

async function seatClients({ rooms }: Server, seed: number, random: Random): Promise<Client[]> {
  const clients: Client[] = [];
  for (const request of MATCHES) {
    const participants = [await rooms.create({ ...request, seed: `faults ${seed}` })];
    const { id, state } = participants[0].room;
    while (state.openSeats.length > 0) participants.push(await rooms.join(state.head.code));
    for (const { token, seat } of [...participants, { token: null, seat: null }]) {
      clients.push({ id, token, seat, reader: new Reader(random.fork()), sender: new Sender(random.fork()) });
    }
  }
  return clients;
}

/** The real rooms and store, under one seed's faults. Adds to `counts`, and throws at a broken promise. */
export async function runFaults(seed: number, counts: Counts): Promise<void> {
  const random = Seed.from(`faults ${seed}`).stream(Stream.effects);
  const folder = mkdtempSync(join(tmpdir(), "deckwright-faults-"));
  const start = (): Promise<Server> => boot(join(folder, "faults.db"), random.fork(), counts);
  let server = await start();
  const deliveries: Promise<unknown>[] = [];
  const errors: unknown[] = [];
  try {
    const clients = await seatClients(server, seed, random);
    const restart = async (isKilled: boolean): Promise<void> => {
      server.weather.isKilled = isKilled;
      await server.stop();
      await Promise.all([...deliveries.splice(0), ...clients.map(({ reader }) => reader.drop())]);
      server = await start();
      counts.restarts++;
    };

    for (let step = 0; step < STEPS; step++) {
      if (random.below(60) === 0) await restart(random.below(4) > 0);
      const { rooms, clock, weather } = server;
      if (random.below(15) === 0) weather.failures = [0, 0, 10, 100][random.below(4)];
      for (const { id, token, reader, sender } of clients) {
        await reader.step(() => rooms.seatView(id, token));
        const begun = token === null ? [] : sender.step(await rooms.participant(token));
        deliveries.push(...begun.map((delivery) => delivery.catch((error) => errors.push(error))));
      }
      // Nothing waits for the rooms to settle, so pulses and restarts fall in the middle of writes.
      await clock.jump(random.below(30) === 0 ? random.below(2000) : 50);
      await setImmediate();
    }

    await restart(true);
    if (errors.length > 0) throw errors[0];
    for (const { token } of clients) {
      const participant = token === null ? null : await server.rooms.participant(token);
      if (participant?.room.state.people.includes(participant.seat) && !participant.room.isOver)
        await participant.resign();
    }
    await server.clock.jump(50);
    await server.rooms.settled();
    await restart(true);
    for (const client of clients) await check(server, client, counts);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

async function check({ rooms }: Server, { id, token, seat, reader, sender }: Client, counts: Counts): Promise<void> {
  const { state } = (await rooms.seatView(id)).room;
  assert.equal(state.end?.closure, "PLAYED", `A match of ${state.game.name} did not end in play.`);
  if (token !== null) await sender.settleUp(await rooms.participant(token));
  audit(state, seat, reader.seen, sender.requests);
  counts.acknowledged += sender.requests.filter(({ isAcknowledged }) => isAcknowledged).length;
  counts.events += reader.seen.size;
  counts.resyncs += reader.resyncs;
}
