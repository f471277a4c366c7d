import { setTimeout } from "node:timers/promises";
import { Audience, send, unfollow } from "./audience.ts";
import { Host } from "./host.ts";
import type { Ticks } from "./metrics.ts";
import { figure, type Plan, percent, print } from "./report.ts";
import { Subject } from "./subject.ts";
import { addedMicros, coreShare, total, type Window, watch } from "./window.ts";

const ROUNDS = 3;
const SETTLE_MS = 1500;
const GAUGE = `subscription ($match: ID!, $seat: Int, $everyTicks: Int) {
  gauge(match: $match, seat: $seat, everyTicks: $everyTicks) { seat tick elixir progress speed }
}`;

/** Gives the microseconds that a message adds, and one such message. */
async function measureServer(host: Host, { matches, seconds, everyTicks }: Plan): Promise<[number, string]> {
  const sockets = await host.audience.grow(2 * matches);
  const tickets = await host.create(matches, (i) => ({ bots: ["greedy", "greedy"], seed: `load ${i}` }));
  const settled = (): Promise<Window & Ticks> => setTimeout(SETTLE_MS).then(() => host.watch(seconds));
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
  const { peakBytes } = await host.subject.usage();
  const sum = (key: keyof (Window & Ticks)): number => total(watched, (window) => window[key]);
  const onTime = sum("onTime") / sum("due");
  print("Matches still live at the end", String(unwatched[ROUNDS].liveMatches));
  print("Messages delivered a second", figure(sum("messages") / sum("seconds")));
  print("Peak memory", `${figure(peakBytes / 1e6)} MB`, ["under 1 GB", peakBytes < 1e9]);
  print("Ticks at most one tick late", percent(onTime), ["99%", onTime >= 0.99]);
  print("Share of a core, unwatched", percent(total(unwatched, coreShare) / unwatched.length));
  print("Share of a core, watched", percent(total(watched, coreShare) / watched.length));
  print("CPU a message, matches included", `${figure(sum("cpuMicros") / sum("messages"))} µs`);
  return [addedMicros(unwatched, watched), host.audience.latest.toString()];
}

async function measureRaw(message: string, { matches, seconds, everyTicks }: Plan): Promise<number> {
  const raw = await Subject.start("raw-server.js", [message, String(everyTicks)]);
  const audience = new Audience(raw.url);
  try {
    await audience.grow(2 * matches);
    await setTimeout(SETTLE_MS);
    const { cpuMicros, messages } = await watch(raw, audience, 2 * seconds);
    return cpuMicros / messages;
  } finally {
    audience.leave();
    await raw.stop();
  }
}

/** Bots' matches, with a subscriber to each seat's gauge. */
export async function gauges(plan: Plan): Promise<void> {
  console.log(`${plan.matches} matches, ${2 * plan.matches} gauge subscribers, everyTicks: ${plan.everyTicks}`);
  const [added, message] = await Host.during((host) => measureServer(host, plan));
  const raw = await measureRaw(message, plan);
  print("CPU that a message adds", `${figure(added)} µs`);
  print("CPU a message, raw ws", `${figure(raw)} µs`);
  print("Added CPU over raw ws", `${figure(added / raw)} times`, ["at most 2", added / raw <= 2]);
}
