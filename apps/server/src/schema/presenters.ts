import { clash, duel, fish, type Game } from "@deckwright/engine";
import type { SeatView } from "../rooms/feed.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { NumberedEvent } from "../streams/match-streams.ts";
import { clashPresenter } from "./clash/index.ts";
import { duelPresenter } from "./duel/index.ts";
import { fishPresenter } from "./fish/index.ts";
import { hostedPresenter } from "./hosted/index.ts";
import { type Event, TimedOutEvent } from "./match/event.ts";
import type { Match } from "./match/match.ts";
import type { Presenter } from "./match/presenter.ts";

/** By name, as a user's module may not take a built-in game's. */
const BUILT_IN = new Map([
  [clash.name, clashPresenter],
  [duel.name, duelPresenter],
  [fish.name, fishPresenter],
]);

export const presenterOf = ({ name }: Game): Presenter => BUILT_IN.get(name) ?? hostedPresenter;

export function presentMatch(seatView: SeatView, rooms: Rooms): Match {
  return new (presenterOf(seatView.room.state.game).Match)(seatView, rooms);
}

export function presentEvent(numbered: NumberedEvent): Event {
  if (numbered.event.type === "timedOut" && "seat" in numbered.event) return new TimedOutEvent(numbered);
  return new (presenterOf(numbered.room.state.game).Event)(numbered);
}
