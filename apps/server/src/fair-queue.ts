/** Shares a few threads, or other slots, between clients. The next task is that of the client served longest ago. */
export class FairQueue {
  /** In the order in which they are to be served. A client is here only while it has a task. */
  private readonly clients = new Map<string, { running: number; readonly waiting: (() => void)[] }>();
  private running = 0;

  constructor(
    private readonly slots: number,
    private readonly slotsPerClient = slots,
  ) {}

  /** If `unwanted` fires before the task starts, it leaves the queue, and this throws the signal's reason. */
  async run<T>(client: string, task: () => Promise<T>, unwanted?: AbortSignal): Promise<T> {
    const own = this.clients.get(client) ?? { running: 0, waiting: [] };
    this.clients.set(client, own);
    await new Promise<void>((resolve, reject) => {
      const leave = (): void => {
        own.waiting.splice(own.waiting.indexOf(start), 1);
        if (own.running + own.waiting.length === 0) this.clients.delete(client);
        reject(unwanted?.reason);
      };
      const start = (): void => {
        unwanted?.removeEventListener("abort", leave);
        resolve();
      };
      unwanted?.addEventListener("abort", leave, { once: true });
      own.waiting.push(start);
      this.startNext();
    });
    try {
      return await task();
    } finally {
      this.running--;
      own.running--;
      this.clients.delete(client);
      if (own.running + own.waiting.length > 0) this.clients.set(client, own);
      this.startNext();
    }
  }

  private startNext(): void {
    if (this.running === this.slots) return;
    for (const own of this.clients.values()) {
      if (own.waiting.length === 0 || own.running === this.slotsPerClient) continue;
      this.running++;
      own.running++;
      own.waiting.shift()?.();
      return;
    }
  }
}
