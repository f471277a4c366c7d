export class Listeners {
  private readonly calls = new Set<() => void>();

  /** Returns a function that removes it. */
  add(call: () => void): () => void {
    this.calls.add(call);
    return () => void this.calls.delete(call);
  }

  tell(): void {
    for (const call of this.calls) call();
  }
}
