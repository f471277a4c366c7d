import type { GameEvent, Viewer } from "@deckwright/engine";

/** One seat's latest secret events, each with its place in that seat's count. */
interface Secrets {
  readonly events: GameEvent[];
  readonly places: number[];
  count: number;
}

/** A match's latest events. Each viewer has a numbering of their own, as a gap would betray a hidden event. */
export class EventLog {
  /** What everyone may know, once for all, as it is nearly all. */
  private readonly ring: GameEvent[] = [];
  private count = 0;
  private readonly secrets: Secrets[];

  /** The first event gets the number after `base`. */
  constructor(
    seats: number,
    private readonly kept: number,
    private readonly base = 0,
  ) {
    this.secrets = Array.from({ length: seats }, () => ({ events: [], places: [], count: 0 }));
  }

  add(event: GameEvent): void {
    if (event.audience === null) {
      this.ring[this.count++ % this.kept] = event;
      return;
    }
    const own = this.secrets[event.audience];
    if (own === undefined) return;
    own.events.push(event);
    if (own.places.push(this.count + ++own.count) <= this.kept) return;
    own.events.shift();
    own.places.shift();
  }

  /** How many events it holds. */
  get size(): number {
    let size = this.ring.length;
    for (const { events } of this.secrets) size += events.length;
    return size;
  }

  /** The number of the viewer's latest event. */
  last(viewer: Viewer): number {
    return this.base + this.count + (viewer === null ? 0 : this.secrets[viewer].count);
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
    let place = number - this.base;
    if (viewer !== null) {
      const { events, places, count } = this.secrets[viewer];
      const latest = places.findLastIndex((other) => other <= place);
      if (places[latest] === place) return events[latest];
      place -= count - (places.length - 1 - latest);
    }
    return this.ring[(place - 1) % this.kept];
  }
}
