import type { BotPool } from "../bots/bot-pool.ts";
import type { Clock } from "../clock.ts";
import type { Limits } from "../limits.ts";
import type { Monitor } from "../monitor.ts";
import type { Store } from "../store/store.ts";
import type { Turns } from "../turns.ts";
import type { Accounts } from "./accounts.ts";
import type { RuleBook } from "./rule-book.ts";

/** Work that is under way, so that a shutdown or a test can wait for its end. */
export class Tasks {
  /** Tells long work to give up. */
  isStopping = false;
  private readonly running = new Set<Promise<unknown>>();

  track<T>(task: Promise<T>): Promise<T> {
    const forget = (): void => void this.running.delete(task);
    this.running.add(task);
    task.then(forget, forget);
    return task;
  }

  async settled(): Promise<void> {
    while (this.running.size > 0) await Promise.allSettled(this.running);
  }
}

/** What all rooms share. */
export interface Services {
  readonly store: Pick<Store, "write">;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly monitor: Monitor;
  readonly book: RuleBook;
  readonly botPool: BotPool;
  readonly tasks: Tasks;
  readonly turns: Turns;
  readonly accounts: Accounts;
}
