// What the other client sees of the server.
import { setTimeout } from "node:timers/promises";
import { TICK_MS } from "@deckwright/engine";
import type { Caller } from "../load/caller.ts";
import { send } from "../load/subscribers.ts";

const TICKS = "subscription ($match: ID!) { gauge(match: $match, seat: 0, everyTicks: 1) { tick } }";
const PROBE_EVERY_MS = 50;

export type Arrival = readonly [tick: number, ms: number];

/**
 * The share of the ticks due by `endMs` that came at most one tick late. The earliest arrival sets the grid, so a
 * skipped tick makes all later ones late.
 */
export function onTimeShare(arrivals: readonly Arrival[], endMs: number): number {
  const offsets = arrivals.map(([tick, ms]) => ms - tick * TICK_MS);
  const origin = Math.min(...offsets);
  const lastDue = Math.floor((endMs - origin) / TICK_MS) - 1;
  const onTime = arrivals.filter(([tick], i) => tick <= lastDue && offsets[i] - origin <= TICK_MS);
  return onTime.length / (lastDue - arrivals[0][0] + 1);
}

/** Gives a function that stops following, and gives the share of ticks on time. */
export async function followTicks(caller: Caller, match: string): Promise<() => number> {
  const socket = await caller.connect();
  const arrivals: Arrival[] = [];
  socket.on("message", (data) => arrivals.push([JSON.parse(String(data)).payload.data.gauge.tick, performance.now()]));
  send(socket, TICKS, { match });
  return () => {
    socket.terminate();
    // The first message tells of a tick that is past.
    return onTimeShare(arrivals.slice(1), performance.now());
  };
}

/** The slowest answer of /healthz, in milliseconds. */
export async function probeHealth(url: string, seconds: number): Promise<number> {
  let slowest = 0;
  for (const end = performance.now() + seconds * 1000; performance.now() < end; await setTimeout(PROBE_EVERY_MS)) {
    const start = performance.now();
    const response = await fetch(new URL("/healthz", url));
    await response.text();
    if (!response.ok) throw new Error(`/healthz gave ${response.status}.`);
    slowest = Math.max(slowest, performance.now() - start);
  }
  return slowest;
}

/** The milliseconds to create a Duel in which `search` plays first, and to be given the turn. */
export async function timeBot(caller: Caller): Promise<number> {
  const start = performance.now();
  await caller.create({ game: "duel", clock: "MANUAL", bots: ["search", null], seed: "neighbour" });
  return performance.now() - start;
}
