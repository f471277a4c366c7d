import { requireWhole } from "@deckwright/engine";
import { Ctx, Int, Resolver, Root, type SubscribeResolverData, Subscription } from "type-graphql";
import { ApiError } from "../../api-error.ts";
import type { Context } from "../../context.ts";
import type { SeatView } from "../../rooms/feed.ts";
import { DEFAULT_FRAME_TICKS, eventStream, type NumberedEvent, seatViewStream } from "../../streams/match-streams.ts";
import { MatchId, type Optional, OptionalArg, ViewerToken } from "../arguments.ts";
import { Event } from "../match/event.ts";
import { Match } from "../match/match.ts";
import { presentEvent, presentMatch } from "../presenters.ts";

export type Request<Args extends object> = SubscribeResolverData<unknown, Args, Context>;
type MatchArgs = { id: string; token: Optional<string>; everyTicks: Optional<number> };
type EventsArgs = { match: string; token: Optional<string>; after: Optional<number>; types: Optional<string[]> };

const MAX_INT = 2 ** 31 - 1;

export async function requireSeatView(
  { rooms, client }: Context,
  id: string,
  token?: Optional<string>,
): Promise<SeatView> {
  const seatView = await rooms.seatView(id, token, client);
  if (seatView === null) throw new ApiError("NOT_FOUND", "No match has that id.");
  return seatView;
}

export function checkEveryTicks(ticks: Optional<number>): number | null {
  return typeof ticks === "number" ? requireWhole("everyTicks", ticks, 1, MAX_INT) : null;
}

/** The methods present a stream's values. Their arguments only declare the schema: `subscribe` reads them. */
@Resolver()
export class FollowResolver {
  @Subscription(() => Match, {
    name: "match",
    description: "The match now, and after every change, until it is finished. A slow reader skips to the latest.",
    async subscribe({ args, context }: Request<MatchArgs>): Promise<AsyncIterable<SeatView>> {
      const everyTicks = checkEveryTicks(args.everyTicks) ?? DEFAULT_FRAME_TICKS;
      return seatViewStream(await requireSeatView(context, args.id, args.token), everyTicks);
    },
  })
  followMatch(
    @Root() seatView: SeatView,
    @Ctx() { rooms }: Context,
    @MatchId("id") _id?: string,
    @ViewerToken _token?: Optional<string>,
    @OptionalArg("everyTicks", () => Int, `In real time, the ticks between frames. By default ${DEFAULT_FRAME_TICKS}.`)
    _everyTicks?: Optional<number>,
  ): Match {
    return presentMatch(seatView, rooms);
  }

  @Subscription(() => Event, {
    description: "The viewer's events, in order and with no gaps, until the match is finished.",
    async subscribe({ args, context }: Request<EventsArgs>): Promise<AsyncIterable<NumberedEvent>> {
      if (typeof args.after === "number") requireWhole("after", args.after, 0, MAX_INT);
      return eventStream(await requireSeatView(context, args.match, args.token), args.after, args.types);
    },
  })
  events(
    @Root() event: NumberedEvent,
    @MatchId("match") _match?: string,
    @ViewerToken _token?: Optional<string>,
    @OptionalArg("after", () => Int, "The last number that the viewer has; 0 for the start. By default, from now.")
    _after?: Optional<number>,
    @OptionalArg("types", () => [String], "Only events of these types, so their numbers have gaps. By default, all.")
    _types?: Optional<string[]>,
  ): Event {
    return presentEvent(event);
  }
}
