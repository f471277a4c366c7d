import { type ClashView, memo } from "@deckwright/engine";
import { type Feed, type Sight, SPECTATOR } from "../rooms/feed.ts";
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

const viewOf = ({ room }: Feed): ClashView => room.state.table.match.view(null) as ClashView;

/** The same objects for every subscriber, so that each message can be built once. */
const gaugesOf = memo(({ room }: Sight): SeatGauge[] => {
  const { sides, tick } = viewOf(room.feed);
  return sides.map(({ elixir, progress, speed }, seat) => ({ seat, tick, elixir, progress, speed }));
});

/** The seats' gauges in a match of Clash: now, then every N ticks or, without N, as elixir or speed changes. */
export function gaugeStream(feed: Feed, seats: readonly number[], everyTicks: number | null): PullStream<SeatGauge> {
  const latest: SeatGauge[] = [];
  let backlog: SeatGauge[] = [];

  function read(seat: number): void {
    latest[seat] = gaugesOf(feed.sight(SPECTATOR))[seat];
    if (backlog.push(latest[seat]) > MAX_BACKLOG) backlog = seats.map((each) => latest[each]);
  }

  function isDue(seat: number, { tick, sides }: ClashView): boolean {
    if (everyTicks !== null) return tick !== latest[seat].tick && tick % everyTicks === 0;
    return sides[seat].elixir !== latest[seat].elixir || sides[seat].speed !== latest[seat].speed;
  }

  return new PullStream({
    listen(wake: () => void): () => void {
      for (const seat of seats) read(seat);
      return feed.listen(() => {
        const view = viewOf(feed);
        for (const seat of seats) if (isDue(seat, view)) read(seat);
        if (backlog.length > 0 || feed.isOver) wake();
      });
    },
    take: (): SeatGauge | undefined => backlog.shift(),
    isOver: (): boolean => feed.isOver,
  });
}
