/** A subscription's values. It is asked only when the reader is ready, so a slow reader builds no backlog here. */
export interface Source<T> {
  /**
   * Starts listening, and returns a function that stops. `wake` says that `take` may have something, and `drop` that
   * the source can wait for its reader no longer.
   */
  listen(wake: () => void, drop: () => void): () => void;
  /** The next value, or undefined if there is none yet. What it throws ends the stream. */
  take(): T | undefined;
  /** Asked when there is nothing to take. */
  isOver(): boolean;
}

const DONE: IteratorReturnResult<undefined> = { done: true, value: undefined };

/**
 * A source as the iterator that graphql-js asks for. A socket reads the source itself, with no promise for each value.
 * Unlike a generator, it lets go of its source at once on `return`, even while a `next` waits.
 * It listens only from the first `next`, so one that is dropped unread leaves nothing behind.
 */
export class PullStream<T> implements AsyncIterableIterator<T> {
  private stop: (() => void) | null = null;
  private closed = false;
  private reader: { resolve(result: IteratorResult<T>): void; reject(error: unknown): void } | null = null;

  constructor(readonly source: Source<T>) {}

  [Symbol.asyncIterator](): this {
    return this;
  }

  next(): Promise<IteratorResult<T>> {
    if (this.closed) return Promise.resolve(DONE);
    return new Promise((resolve, reject) => {
      this.stop ??= this.source.listen(
        () => this.serve(),
        () => {},
      );
      this.reader = { resolve, reject };
      this.serve();
    });
  }

  async return(): Promise<IteratorResult<T>> {
    this.close();
    return DONE;
  }

  private serve(): void {
    const { reader } = this;
    if (reader === null) return;
    try {
      const value = this.source.take();
      if (value !== undefined) {
        this.reader = null;
        reader.resolve({ done: false, value });
      } else if (this.source.isOver()) {
        this.close();
      }
    } catch (error) {
      reader.reject(error);
      this.close();
    }
  }

  private close(): void {
    if (!this.closed) this.stop?.();
    this.closed = true;
    this.reader?.resolve(DONE);
    this.reader = null;
  }
}
