// The page's end of the lab's workers.
import { createEndpoint, type Remote, wrap } from "comlink";
import type { Player } from "./player.worker.ts";
import type { SheetWorker } from "./sheet.worker.ts";

/** A worker whose calls fail, and do not wait for ever, if it cannot be loaded or it dies. */
export class Link<T> {
  /** Rejects if the worker fails, and otherwise never settles. */
  readonly failure: Promise<never>;
  private readonly waiting = new Set<(error: unknown) => void>();
  private fault: unknown;
  private readonly remote: Remote<T>;

  constructor(private readonly worker: Worker) {
    this.remote = wrap<T>(worker);
    this.failure = new Promise((_, reject) => {
      worker.onerror = () =>
        reject(new Error("A part of the lab stopped or could not be loaded. Try again, or reload the page."));
    });
    this.failure.catch((error: unknown) => {
      this.fault = error;
      for (const reject of this.waiting) reject(error);
    });
  }

  call<R>(ask: (remote: Remote<T>) => Promise<R>): Promise<R> {
    // A race with `failure` would hold on to every answer for as long as the worker lives.
    return new Promise((resolve, reject) => {
      if (this.fault !== undefined) return reject(this.fault);
      this.waiting.add(reject);
      ask(this.remote)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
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

let sheetLink: Link<SheetWorker> | undefined;

/** It stays, as it is asked after each edit. One that has failed is replaced. */
export function askSheetWorker<R>(ask: (worker: Remote<SheetWorker>) => Promise<R>): Promise<R> {
  if (sheetLink === undefined) {
    const link = new Link<SheetWorker>(new Worker(new URL("./sheet.worker.ts", import.meta.url), { type: "module" }));
    link.failure.catch(() => {
      link.close();
      sheetLink = undefined;
    });
    sheetLink = link;
  }
  return sheetLink.call(ask);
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
