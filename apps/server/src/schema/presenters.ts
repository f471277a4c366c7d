import { clash, duel, fish, type Game, type Rules } from "@deckwright/engine";
import { isTimedOut } from "@deckwright/host";
import { ObjectType } from "type-graphql";
import type { SeatView } from "../rooms/feed.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { NumberedEvent } from "../streams/match-streams.ts";
import { type Card, cardsOf } from "./card.ts";
import { clashCardsOf } from "./clash/cards.ts";
import { ClashEvent } from "./clash/event.ts";
import { ClashMatch } from "./clash/match.ts";
import { DuelEvent } from "./duel/event.ts";
import { DuelMatch } from "./duel/match.ts";
import { duelCardsOf } from "./duel/side.ts";
import { FishEvent } from "./fish/event.ts";
import { FishMatch, PACK } from "./fish/match.ts";
import { Event, TimedOutEvent } from "./match/event.ts";
import { Match } from "./match/match.ts";

/** How one game appears in the API. */
interface Presenter {
  readonly Match: new (seatView: SeatView, rooms: Rooms) => Match;
  readonly Event: new (event: NumberedEvent) => Event;
  cards(rules: Rules): readonly Card[];
}

/** The one place that registers a built-in game. By name, as a user's module may not take a built-in game's. */
const BUILT_IN = new Map<string, Presenter>([
  [clash.name, { Match: ClashMatch, Event: ClashEvent, cards: clashCardsOf }],
  [duel.name, { Match: DuelMatch, Event: DuelEvent, cards: duelCardsOf }],
  [fish.name, { Match: FishMatch, Event: FishEvent, cards: (): readonly Card[] => PACK }],
]);

@ObjectType("HostedMatch", {
  implements: Match,
  description: "A match of a game module that the operator hosts. Read its `view`, and `act` on its `actions`.",
})
class HostedMatch extends Match {}

@ObjectType("HostedEvent", { implements: Event, description: "An event of a hosted game module. Read its `data`." })
class HostedEvent extends Event {}

const HOSTED: Presenter = { Match: HostedMatch, Event: HostedEvent, cards: cardsOf };

export const presenterOf = ({ name }: Game): Presenter => BUILT_IN.get(name) ?? HOSTED;

export function presentMatch(seatView: SeatView, rooms: Rooms): Match {
  return new (presenterOf(seatView.room.state.game).Match)(seatView, rooms);
}

export function presentEvent(numbered: NumberedEvent): Event {
  if (isTimedOut(numbered.event)) return new TimedOutEvent(numbered);
  return new (presenterOf(numbered.room.state.game).Event)(numbered);
}
