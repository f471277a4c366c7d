import { type Remote, wrap } from "comlink";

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
