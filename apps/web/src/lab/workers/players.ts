import { createEndpoint } from "comlink";
import { Link } from "./link.ts";
import type { Player } from "./player.worker.ts";

const MAX_WORKERS = 16;

/**
 * Lends a port to a web worker on each core, and then stops them all, even in the middle of a match. The page owns them:
 * in Chromium, a worker that is ended together with workers of its own is sometimes never released.
 */
export async function withPlayers<T>(work: (ports: MessagePort[]) => Promise<T>): Promise<T> {
  const players = Array.from(
    { length: Math.min(navigator.hardwareConcurrency || 2, MAX_WORKERS) },
    () => new Link<Player>(new Worker(new URL("./player.worker.ts", import.meta.url), { type: "module" })),
  );
  try {
    const ports = await Promise.all(players.map((player) => player.call((remote) => remote[createEndpoint]())));
    return await Promise.race([work(ports), ...players.map(({ failure }) => failure)]);
  } finally {
    for (const player of players) player.close();
  }
}
