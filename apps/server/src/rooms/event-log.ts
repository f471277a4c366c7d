import type { GameEvent, Viewer } from "@deckwright/engine";

interface Ring {
  readonly events: GameEvent[];
  count: number;
}

/** A match's latest events. Each viewer has a numbering of their own, as a gap would betray a hidden event. */
export class EventLog {
  /** By seat, with the spectators' last. */
  private readonly rings: Ring[];

  /** The first event gets the number after `base`. */
  constructor(
    seats: number,
    private readonly kept: number,
    private readonly base = 0,
  ) {
    this.rings = Array.from({ length: seats + 1 }, () => ({ events: [], count: 0 }));
  }

  add(event: GameEvent): void {
    for (let seat = 0; seat < this.rings.length; seat++) {
      if (event.audience !== null && (event.audience !== seat || seat === this.rings.length - 1)) continue;
      const ring = this.rings[seat];
      ring.events[ring.count++ % this.kept] = event;
    }
  }

  /** The number of the viewer's latest event. */
  last(viewer: Viewer): number {
    return this.base + this.ringOf(viewer).count;
  }

  /** Whether everything after that number is still here. */
  canResume(viewer: Viewer, after: number): boolean {
    const last = this.last(viewer);
    return after <= last && after >= Math.max(this.base, last - this.kept);
  }

  /** Undefined if that one is not kept. */
  before(viewer: Viewer, number: number): GameEvent | undefined {
    return this.canResume(viewer, number - 2) ? this.at(viewer, number - 1) : undefined;
  }

  /** Only for a number that is kept. */
  at(viewer: Viewer, number: number): GameEvent {
    return this.ringOf(viewer).events[(number - this.base - 1) % this.kept];
  }

  private ringOf(viewer: Viewer): Ring {
    return this.rings[viewer ?? this.rings.length - 1];
  }
}
