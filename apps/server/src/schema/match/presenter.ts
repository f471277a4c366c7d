import type { Rules } from "@deckwright/engine";
import type { SeatView } from "../../rooms/feed.ts";
import type { Rooms } from "../../rooms/rooms.ts";
import type { NumberedEvent } from "../../streams/match-streams.ts";
import type { Card } from "../card.ts";
import type { Event } from "./event.ts";
import type { Match } from "./match.ts";

/** How one game appears in the API. */
export interface Presenter {
  readonly Match: new (seatView: SeatView, rooms: Rooms) => Match;
  readonly Event: new (event: NumberedEvent) => Event;
  cards(rules: Rules): readonly Card[];
}
