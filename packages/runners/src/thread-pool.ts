import type { MessagePort } from "node:worker_threads";
import { type Options, Tinypool } from "tinypool";
import { callSeconds, newPulse, Stall, watchPulse } from "./modules/calls.ts";
import type { UserModule } from "./modules/user-module.ts";

/** A file of the running copy. The bundle holds its entry points together, and the code that they share in chunks/. */
export function bundledFile(name: string): URL {
  return new URL(/\/chunks\/[^/]+$/.test(import.meta.url) ? `../${name}` : name, import.meta.url);
}

/** Threads inherit Node's flags, but none can start under `--input-type`, which is for a script given as text. */
export function threadFlags(): string[] | undefined {
  // Not the other flags either: a list is refused if it has one for the whole process, such as a heap size.
  return process.execArgv.some((flag) => /^--input[-_]type\b/.test(flag)) ? [] : undefined;
}

/** Threads that have the code of users' modules. One that fails costs at most its task, and never the process. */
export class ThreadPool {
  private readonly pool: Tinypool;
  private readonly waiting = new Set<(error: unknown) => void>();

  constructor(
    worker: URL,
    private readonly modules: readonly UserModule[],
    options: Options,
  ) {
    this.pool = new Tinypool({ ...options, filename: worker.href, workerData: modules, execArgv: threadFlags() });
    // This is how tinypool reports the failure of a thread that has no task.
    this.pool.on("error", (error: unknown) => this.failIfEmpty(error));
  }

  run<T>(task: object, signal?: AbortSignal, transferList?: MessagePort[]): Promise<T> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      this.pool
        .run(task, { signal, transferList })
        .then(resolve, (error: unknown) => {
          reject(error);
          this.failIfEmpty(error);
        })
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** Adds a `pulse` to the task, for the thread to report its calls to. Rejects with a Stall if one takes too long. */
  async runWatched<T>(task: object): Promise<T> {
    if (this.modules.length === 0) return this.run(task);
    const pulse = newPulse();
    const stuck = new AbortController();
    const timer = watchPulse(pulse, callSeconds(), () => stuck.abort(Stall.in(pulse, this.modules)));
    try {
      return await this.run({ ...task, pulse }, stuck.signal);
    } catch (error) {
      throw stuck.signal.reason ?? error;
    } finally {
      clearInterval(timer);
    }
  }

  /** Stops every thread, even in the middle of a task. */
  async close(): Promise<void> {
    // It rejects if a thread fails as it is being stopped, which no longer matters.
    await this.pool.destroy().catch(() => {});
  }

  /** Tinypool replaces a thread that fails, unless threads fail as they start. Tasks would then wait for ever. */
  private failIfEmpty(error: unknown): void {
    if (this.pool.threads.length > 0) return;
    for (const reject of this.waiting) reject(error);
    this.pool.cancelPendingTasks();
  }
}
