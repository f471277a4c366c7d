/** Once one player is back, the others have this long. */
const GRACE_MS = 60_000;

/** The people whom a real-time match waits for after a restart. */
export class Attendance {
  private readonly absent = new Set<number>();
  private waitUntil = Number.POSITIVE_INFINITY;

  get isComplete(): boolean {
    return this.absent.size === 0;
  }

  isAbsent(seat: number): boolean {
    return this.absent.has(seat);
  }

  expect(seats: readonly number[]): void {
    for (const seat of seats) this.absent.add(seat);
  }

  /** Says whether that is news. */
  arrive(seat: number, now: number): boolean {
    if (!this.absent.delete(seat)) return false;
    this.waitUntil = Math.min(this.waitUntil, now + GRACE_MS);
    return true;
  }

  /** Says whether the wait has just run out. */
  giveUp(now: number): boolean {
    if (this.isComplete || now < this.waitUntil) return false;
    this.absent.clear();
    return true;
  }
}
