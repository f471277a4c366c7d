/** Work that is under way, so that a shutdown or a test can wait for its end. */
export class Tasks {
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
