import type { GameEvent } from "@deckwright/engine";
import { ApiError } from "../api-error.ts";
import type { Listener, SeatView } from "../rooms/feed.ts";
import type { Room } from "../rooms/room.ts";
import { PullStream } from "./pull-stream.ts";

/** Ten frames a second in Clash. */
export const DEFAULT_FRAME_TICKS = 2;

/** A subscription's hold on a match. It ends when a guest leaves, as their seat's cards may become someone else's. */
class Following {
  private readonly hadSeat: boolean;

  constructor(private readonly role: SeatView) {
    this.hadSeat = role.seat !== null;
  }

  get hasLeft(): boolean {
    return this.hadSeat && this.role.seat === null;
  }

  get isOver(): boolean {
    return this.hasLeft || this.role.room.feed.isOver;
  }

  /** Returns a function that stops the listening. */
  listen(listener: Listener): () => void {
    const { room, seat } = this.role;
    const leave = seat === null ? null : room.attendance.follow(seat, room.services.clock.now());
    const stop = room.feed.listen(listener);
    return () => {
      stop();
      leave?.();
    };
  }
}

/** The match now, then after every change and every `everyTicks` ticks. A slow reader skips to the latest. */
export function seatViewStream(role: SeatView, everyTicks = DEFAULT_FRAME_TICKS): PullStream<SeatView> {
  const { feed } = role.room;
  const following = new Following(role);
  let isStale = true;
  return new PullStream({
    listen(wake: () => void, dropped: () => void): () => void {
      function moved(): void {
        isStale = true;
        wake();
      }
      return following.listen({ everyTicks, moved, dropped });
    },
    take(): SeatView | undefined {
      if (!isStale || following.hasLeft) return undefined;
      isStale = false;
      return feed.seatView(role);
    },
    isOver: (): boolean => following.isOver,
  });
}

export interface NumberedEvent {
  readonly room: Room;
  /** From 1 and without gaps, in this viewer's own count. */
  readonly number: number;
  readonly event: GameEvent;
  /** The viewer's event before it, if that is kept. */
  readonly previous?: GameEvent;
}

/** The viewer's events after a number, or from now. Throws RESYNC_REQUIRED, now or later, if some are not kept. */
export function eventStream(
  role: SeatView,
  after?: number | null,
  types?: readonly string[] | null,
): PullStream<NumberedEvent> {
  const { room, seat } = role;
  const following = new Following(role);
  const { feed } = room;
  const { events } = room.state;
  const wanted = types && new Set(types);
  let sent = after ?? events.last(seat);

  function requireKept(): void {
    if (events.canResume(seat, sent)) return;
    const advice = "Read the match again, and resume from its lastEvent.";
    throw new ApiError("RESYNC_REQUIRED", `The events after ${sent} are not available. ${advice}`);
  }

  requireKept();
  return new PullStream({
    listen: (moved: () => void, dropped: () => void): (() => void) =>
      following.listen({ everyTicks: 1, moved, dropped }),
    take(): NumberedEvent | undefined {
      if (following.hasLeft) return undefined;
      // The last step's events name the winner, so they wait until the result is stored.
      if (feed.room.isOver && feed.room.state.end === null) return undefined;
      while (sent < events.last(seat)) {
        requireKept();
        const event = events.at(seat, ++sent);
        if (wanted?.has(event.type) === false) continue;
        return { room: feed.room, number: sent, event, previous: events.before(seat, sent) };
      }
      return undefined;
    },
    isOver: (): boolean => following.isOver,
  });
}
