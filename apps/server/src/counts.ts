/** How many of something each key has. A key with none is forgotten, as most are clients' addresses. */
export class Counts<Key = string> {
  private readonly counts = new Map<Key, number>();

  of(key: Key): number {
    return this.counts.get(key) ?? 0;
  }

  /** Gives the new count. */
  change(key: Key, by: number): number {
    const count = this.of(key) + by;
    if (count === 0) this.counts.delete(key);
    else this.counts.set(key, count);
    return count;
  }
}
