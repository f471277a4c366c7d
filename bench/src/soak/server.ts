// The soaked server. It answers its parent's questions from the heap itself, and not from the server's own books.
import { Socket } from "node:net";
import { getHeapStatistics, queryObjects } from "node:v8";
import { createLog, startServer } from "@deckwright/server";
import { Job } from "@deckwright/server/jobs/job.ts";
import { CACHED_FINISHED } from "@deckwright/server/rooms/registry.ts";
import { Room } from "@deckwright/server/rooms/room.ts";
import { Bucket } from "@deckwright/server/transport/gate.ts";
import { Delivery } from "@deckwright/server/transport/socket/delivery.ts";
import { Pump } from "@deckwright/server/transport/socket/pump.ts";
import { Renderer } from "@deckwright/server/transport/socket/renderers.ts";
import { WebSocket } from "ws";
import { type Census, IDLE_SECONDS, type Memory } from "./verdict.ts";

const limits = { idleSeconds: IDLE_SECONDS, pingSeconds: 3, simulationsKept: 2 };
const log = createLog("warn");
let complaints = 0;
let threads = 0;

function complain(fields: object, message: string): void {
  complaints++;
  log.error(fields, message);
}
process.on("warning", (err) => err.name === "ExperimentalWarning" || complain({ err }, "Node warned"));
process.on("worker", (worker) => {
  threads++;
  worker.once("exit", () => threads--);
});

const server = await startServer({
  host: "127.0.0.1",
  port: 0,
  db: process.argv[2],
  dist: new URL("../../../dist/", import.meta.url),
  trustProxy: ["loopback"],
  log: { info: log.info, warn: complain, error: complain },
  limits,
});
const Timer = setTimeout(() => {}).constructor;
const alive = (kind: object): number => queryObjects(kind as () => void, { format: "count" });

function memory(): Memory {
  globalThis.gc?.();
  const { heapUsed, external, rss } = process.memoryUsage();
  // V8 lets the free space in its pages grow for a quarter of an hour before it compacts them, which is no leak.
  const { total_physical_size: pages, used_heap_size: used } = getHeapStatistics();
  return { heap: heapUsed + external, resident: rss - (pages - used) };
}

function census(): Census {
  return {
    "Live matches": server.rooms.live.size,
    // The demo has one too.
    "Rooms beyond their cache": Math.max(0, alive(Room) - CACHED_FINISHED - 1),
    "Simulations beyond those kept": Math.max(0, alive(Job) - limits.simulationsKept),
    // A thread that stays in its pool may keep the spent timer of its last idle spell.
    Timers: queryObjects(Timer, { format: "summary" }).filter((timer) => timer.includes("_destroyed: false")).length,
    "Listening streams": alive(Pump),
    Subscriptions: alive(Delivery),
    Renderers: alive(Renderer),
    WebSockets: alive(WebSocket),
    Connections: alive(Socket),
    "Rate-limit entries": alive(Bucket),
    // The database and the bots keep one each.
    "Threads beyond those kept": Math.max(0, threads - 2),
    "Warnings and errors logged": complaints,
  };
}

process.on("message", (question) => {
  if (question === "memory") process.send?.(memory());
  if (question === "census") process.send?.(census());
});
console.log(server.url);
