import { setTimeout } from "node:timers/promises";
import { figure, percent, print } from "../figures.ts";
import { Caller } from "./caller.ts";
import { addedMicros, coreShare, MeasuredProcess, total, type Window, watch } from "./measured-process.ts";
import type { Ticks } from "./server.ts";
import { LoadedServer, type LoadOptions } from "./server.ts";
import { Subscribers, send, unfollow } from "./subscribers.ts";

const ROUNDS = 3;
const SETTLE_MS = 1500;
const GAUGE = `subscription ($match: ID!, $seat: Int, $everyTicks: Int) {
  gauge(match: $match, seat: $seat, everyTicks: $everyTicks) { seat tick elixir progress speed }
}`;

/** Gives the microseconds that a message adds, and one such message. */
async function measureServer(
  server: LoadedServer,
  { matches, seconds, everyTicks }: LoadOptions,
): Promise<[number, string]> {
  const sockets = await server.subscribers.grow(2 * matches);
  const tickets = await server.create(matches, (i) => ({ bots: ["greedy", "greedy"], seed: `load ${i}` }));
  const settled = (): Promise<Window & Ticks> => setTimeout(SETTLE_MS).then(() => server.watch(seconds));
  await setTimeout(SETTLE_MS);
  const unwatched = [await settled()];
  const watched: (Window & Ticks)[] = [];
  while (watched.length < ROUNDS) {
    for (const [i, socket] of sockets.entries()) {
      send(socket, GAUGE, { match: tickets[i >> 1].match.id, seat: i % 2, everyTicks });
    }
    watched.push(await settled());
    for (const socket of sockets) unfollow(socket);
    unwatched.push(await settled());
  }
  const { peakBytes } = await server.measured.usage();
  const sum = (key: keyof (Window & Ticks)): number => total(watched, (window) => window[key]);
  const onTime = sum("onTime") / sum("due");
  print("Matches still live at the end", String(unwatched[ROUNDS].liveMatches));
  print("Messages delivered a second", figure(sum("messages") / sum("seconds")));
  print("Peak memory", `${figure(peakBytes / 1e6)} MB`, ["under 1 GB", peakBytes < 1e9]);
  print("Ticks at most one tick late", percent(onTime), ["99%", onTime >= 0.99]);
  print("Share of a core, unwatched", percent(total(unwatched, coreShare) / unwatched.length));
  print("Share of a core, watched", percent(total(watched, coreShare) / watched.length));
  print("CPU a message, matches included", `${figure(sum("cpuMicros") / sum("messages"))} µs`);
  return [addedMicros(unwatched, watched), server.subscribers.latest.toString()];
}

async function measureRaw(message: string, { matches, seconds, everyTicks }: LoadOptions): Promise<number> {
  const raw = await MeasuredProcess.start("raw-server.js", [message, String(everyTicks)]);
  const subscribers = new Subscribers(new Caller(raw.url));
  try {
    await subscribers.grow(2 * matches);
    await setTimeout(SETTLE_MS);
    const { cpuMicros, messages } = await watch(raw, subscribers, 2 * seconds);
    return cpuMicros / messages;
  } finally {
    subscribers.leave();
    await raw.stop();
  }
}

/** Bots' matches, with a subscriber to each seat's gauge. */
export async function gauges(options: LoadOptions): Promise<void> {
  console.log(
    `${options.matches} matches, ${2 * options.matches} gauge subscribers, everyTicks: ${options.everyTicks}`,
  );
  const [added, message] = await LoadedServer.during((server) => measureServer(server, options));
  const raw = await measureRaw(message, options);
  print("CPU that a message adds", `${figure(added)} µs`);
  print("CPU a message, raw ws", `${figure(raw)} µs`);
  print("Added CPU over raw ws", `${figure(added / raw)} times`, ["at most 2", added / raw <= 2]);
}
