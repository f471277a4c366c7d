import { games } from "@deckwright/engine";
import { DEFAULT_LIMITS } from "@deckwright/server/limits.ts";
import { Rooms } from "@deckwright/server/rooms/rooms.ts";
import { openDatabase } from "@deckwright/server/store/database.ts";
import { Store } from "@deckwright/server/store/store.ts";
import { Turns } from "@deckwright/server/turns.ts";
import { onTestFinished } from "vitest";
import { scratchPath } from "../cli.ts";
import { FakeClock } from "../fake-clock.ts";

export const DIST = new URL("../../../../dist/", import.meta.url);

/** The limit on a call is in real time, which a loaded machine stretches. */
export const PATIENT = { callMilliseconds: 60_000 };

/** The path of a database that is removed after the test. */
export const scratchDatabase = (): string => scratchPath("test.db");

/** Real rooms on a real database file and a fake clock. They close after the test. */
export async function openRooms({
  db = scratchDatabase(),
  limits = {},
  hosted = games,
  dist = DIST,
  wakes = true,
} = {}) {
  const clock = new FakeClock();
  const store = new Store(await openDatabase(db));
  const logged = [];
  const write = (fields, message) => logged.push({ ...fields, message });
  const lateness = [];
  const skips = [];
  const log = { info: write, warn: write, error: write };
  const monitor = { log, ticked: (ms) => lateness.push(ms), skipped: (ticks) => skips.push(ticks) };
  const options = { store, games: hosted, dist, clock, limits: { ...DEFAULT_LIMITS, ...PATIENT, ...limits }, monitor };
  const rooms = await Rooms.open({ ...options, turns: new Turns(clock) });
  if (wakes) rooms.wake();
  await rooms.settled();
  clock.settle = () => rooms.settled();
  let closing: Promise<void> | undefined;
  const close = () => {
    closing ??= rooms.close().then(() => store.close());
    return closing;
  };
  /** Stops as a killed process would: nothing more is written. */
  const crash = () => {
    store.write = () => Promise.reject(new Error("killed"));
    return close();
  };
  onTestFinished(close);
  return { rooms, clock, store, db, logged, lateness, skips, close, crash };
}
