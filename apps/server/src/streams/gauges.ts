import { type Match, memo } from "@deckwright/engine";
import type { Feed } from "../rooms/feed.ts";
import { PullStream } from "./pull-stream.ts";

interface Reading {
  readonly tick: number;
}

/** A figure for each seat that a real-time game lets clients follow, more cheaply than its whole view. */
export interface GaugeSpec<R extends Reading> {
  /** By seat. It must hold nothing that a spectator may not know. */
  read(match: Match): readonly R[];
  /** Whether a change is worth a message. */
  differ(before: R, after: R): boolean;
}

/** A subscriber this far behind gets the latest readings in place of all that wait. */
const MAX_BACKLOG = 100;

/** Every subscriber to a feed gets the same objects, so that each message can be built once. */
const latestOf = memo((_feed: Feed) => ({ version: -1, readings: [] as readonly Reading[] }));

/** The seats' gauges now, and then every N ticks or, without N, as they change. */
export function gaugeStream<R extends Reading>(
  feed: Feed,
  spec: GaugeSpec<R>,
  seats: readonly number[],
  everyTicks: number | null,
): PullStream<R> {
  const shared = latestOf(feed);
  const sent: R[] = [];
  let backlog: R[] = [];

  function read(seat: number): R {
    if (shared.version !== feed.version) shared.readings = spec.read(feed.room.state.table.match);
    shared.version = feed.version;
    return shared.readings[seat] as R;
  }

  function send(seat: number): void {
    sent[seat] = read(seat);
    if (backlog.push(sent[seat]) > MAX_BACKLOG) backlog = seats.map((each) => sent[each]);
  }

  function isDue(seat: number): boolean {
    if (everyTicks === null) return spec.differ(sent[seat], read(seat));
    const { tick } = feed.room.state.table;
    return tick % everyTicks === 0 && tick !== sent[seat].tick;
  }

  return new PullStream({
    listen(wake: () => void, dropped: () => void): () => void {
      for (const seat of seats) send(seat);
      function moved(): void {
        for (const seat of seats) if (isDue(seat)) send(seat);
        if (backlog.length > 0 || feed.isOver) wake();
      }
      return feed.listen({ everyTicks: everyTicks ?? 1, moved, dropped });
    },
    take: (): R | undefined => backlog.shift(),
    isOver: (): boolean => feed.isOver,
  });
}
