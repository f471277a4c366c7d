import { type Remote, wrap } from "comlink";

/** A worker whose calls fail, and do not wait for ever, if it cannot be loaded or it dies. */
export class Link<T> {
  private readonly remote: Remote<T>;
  private readonly waiting = new Set<(error: Error) => void>();
  private fault: Error | null = null;

  constructor(private readonly worker: Worker) {
    this.remote = wrap<T>(worker);
    worker.onerror = () => {
      this.fault = new Error("A part of the lab stopped or could not be loaded. Try again, or reload the page.");
      for (const fail of this.waiting) fail(this.fault);
    };
  }

  /** Calls under way. */
  get load(): number {
    return this.waiting.size;
  }

  call<R>(ask: (remote: Remote<T>) => Promise<R>): Promise<R> {
    return new Promise((resolve, reject) => {
      if (this.fault) return reject(this.fault);
      this.waiting.add(reject);
      ask(this.remote)
        .finally(() => this.waiting.delete(reject))
        .then(resolve, reject);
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
