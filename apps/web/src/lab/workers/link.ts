// The page's end of the lab's workers.
import { createEndpoint, type Remote, wrap } from "comlink";
import type { Player } from "./player.worker.ts";

/** A worker whose calls fail, and do not wait for ever, if it cannot be loaded or it dies. */
export class Link<T> {
  /** Rejects if the worker fails, and otherwise never settles. */
  readonly failure: Promise<never>;
  private readonly remote: Remote<T>;

  constructor(private readonly worker: Worker) {
    this.remote = wrap<T>(worker);
    this.failure = new Promise((_, reject) => {
      worker.onerror = () =>
        reject(new Error("A part of the lab stopped or could not be loaded. Try again, or reload the page."));
    });
    // It is reported by whichever call comes next.
    this.failure.catch(() => {});
  }

  call<R>(ask: (remote: Remote<T>) => Promise<R>): Promise<R> {
    return Promise.race([this.failure, ask(this.remote)]);
  }

  close(): void {
    this.worker.terminate();
  }
}

/** Makes one call, and then ends the worker. */
export function callOnce<T, R>(worker: Worker, ask: (remote: Remote<T>) => Promise<R>): Promise<R> {
  const link = new Link<T>(worker);
  return link.call(ask).finally(() => link.close());
}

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
