import type { Sight } from "../rooms/feed.ts";
import { PullStream } from "./pull-stream.ts";

/** Ten frames a second in Clash. */
export const DEFAULT_FRAME_TICKS = 2;

/** The match now, then after every change and every `everyTicks` ticks. A slow reader skips to the latest. */
export function sightStream(role: Sight, everyTicks = DEFAULT_FRAME_TICKS): PullStream<Sight> {
  const { feed } = role.room;
  let isStale = true;
  return new PullStream({
    listen(wake: () => void): () => void {
      feed.room.greet(role.seat);
      return feed.listen((cause) => {
        if (cause === "tick" && feed.room.state.table.tick % everyTicks !== 0) return;
        isStale = true;
        wake();
      });
    },
    take(): Sight | undefined {
      if (!isStale) return undefined;
      isStale = false;
      return feed.sight(role);
    },
    isOver: (): boolean => feed.isOver,
  });
}
