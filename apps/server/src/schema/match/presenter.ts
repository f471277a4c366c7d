import type { Rules } from "@deckwright/engine";
import type { Sight } from "../../rooms/feed.ts";
import type { Rooms } from "../../rooms/rooms.ts";
import type { NumberedEvent } from "../../streams/events.ts";
import type { Card } from "../card.ts";
import type { Event } from "./event.ts";
import type { Match } from "./match.ts";

/** How one game appears in the API. */
export interface Presenter {
  readonly Match: new (sight: Sight, rooms: Rooms) => Match;
  readonly Event: new (event: NumberedEvent) => Event;
  cards(rules: Rules): readonly Card[];
}
