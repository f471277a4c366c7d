import { type ClashView, memo } from "@deckwright/engine";
import type { Feed } from "../rooms/feed.ts";
import { PullStream } from "./pull-stream.ts";

export interface SeatGauge {
  readonly seat: number;
  readonly tick: number;
  readonly elixir: number;
  readonly progress: number;
  readonly speed: number;
}

/** A reader this far behind gets the latest readings in place of all that wait. */
const MAX_BACKLOG = 100;

/** A feed's gauges, as the same objects for every subscriber, so that each message can be built once. */
class Readings {
  private version = -1;
  private gauges: SeatGauge[] = [];

  constructor(private readonly feed: Feed) {}

  get now(): readonly SeatGauge[] {
    const { room, version } = this.feed;
    if (version === this.version) return this.gauges;
    const { sides, tick } = room.state.table.match.view(null) as ClashView;
    this.gauges = sides.map(({ elixir, progress, speed }, seat) => ({ seat, tick, elixir, progress, speed }));
    this.version = version;
    return this.gauges;
  }
}

const readingsOf = memo((feed: Feed): Readings => new Readings(feed));

/** The seats' gauges in a match of Clash: now, then every N ticks or, without N, as elixir or speed changes. */
export function gaugeStream(feed: Feed, seats: readonly number[], everyTicks: number | null): PullStream<SeatGauge> {
  const readings = readingsOf(feed);
  const latest: SeatGauge[] = [];
  let backlog: SeatGauge[] = [];

  function read(seat: number): void {
    latest[seat] = readings.now[seat];
    if (backlog.push(latest[seat]) > MAX_BACKLOG) backlog = seats.map((each) => latest[each]);
  }

  function isDue(seat: number): boolean {
    const { tick } = feed.room.state.table;
    if (everyTicks !== null) return tick % everyTicks === 0 && tick !== latest[seat].tick;
    const { elixir, speed } = readings.now[seat];
    return elixir !== latest[seat].elixir || speed !== latest[seat].speed;
  }

  return new PullStream({
    listen(wake: () => void): () => void {
      for (const seat of seats) read(seat);
      return feed.listen(() => {
        for (const seat of seats) if (isDue(seat)) read(seat);
        if (backlog.length > 0 || feed.isOver) wake();
      });
    },
    take: (): SeatGauge | undefined => backlog.shift(),
    isOver: (): boolean => feed.isOver,
  });
}
