import type { GameEvent } from "@deckwright/engine";
import { ApiError } from "../api-error.ts";
import type { Room, SeatView } from "../rooms/room.ts";
import { PullStream } from "./pull-stream.ts";

/** Ten frames a second in Clash. */
export const DEFAULT_FRAME_TICKS = 2;

/** The match now, then after every change and every `everyTicks` ticks. A slow reader skips to the latest. */
export function seatViewStream(role: SeatView, everyTicks = DEFAULT_FRAME_TICKS): PullStream<SeatView> {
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
    take(): SeatView | undefined {
      if (!isStale) return undefined;
      isStale = false;
      return feed.seatView(role);
    },
    isOver: (): boolean => feed.isOver,
  });
}

export interface NumberedEvent {
  readonly room: Room;
  /** From 1 and without gaps, in this viewer's own count. */
  readonly number: number;
  readonly event: GameEvent;
}

/** The viewer's events after a number, or from now. Throws RESYNC_REQUIRED, now or later, if some are not kept. */
export function eventStream({ room, seat }: SeatView, after?: number | null): PullStream<NumberedEvent> {
  const { feed } = room;
  const { events } = room.state;
  let sent = after ?? events.last(seat);

  function requireKept(): void {
    if (events.canResume(seat, sent)) return;
    const advice = "Read the match again, and resume from its lastEvent.";
    throw new ApiError("RESYNC_REQUIRED", `The events after ${sent} are not available. ${advice}`);
  }

  requireKept();
  return new PullStream({
    listen(wake: () => void): () => void {
      feed.room.greet(seat);
      return feed.listen(wake);
    },
    take(): NumberedEvent | undefined {
      // The last step's events name the winner, so they wait until the result is stored.
      if (sent === events.last(seat) || (feed.room.isOver && feed.room.state.end === null)) return undefined;
      requireKept();
      sent++;
      return { room: feed.room, number: sent, event: events.at(seat, sent) };
    },
    isOver: (): boolean => feed.isOver,
  });
}
