import type { Sheet } from "@deckwright/sheets";
import { Int, ObjectType } from "type-graphql";
import type { Participant } from "../../rooms/participant.ts";
import type { Rooms } from "../../rooms/rooms.ts";
import { Always, Maybe } from "../fields.ts";
import { Match } from "../match/match.ts";
import { presentMatch } from "../presenters.ts";
import { SheetReading } from "./sheet-reading.ts";

@ObjectType("Ticket", { description: "A place in a match." })
export class Ticket {
  @Always(() => Match, "The match, as the token's holder sees it.")
  readonly match: Match;

  @Maybe(() => Int, "The seat. Null for a creator who left every seat to bots.")
  readonly seat: number | null;

  @Always(() => String, "The secret that plays this seat and shows its cards. It is given only here, so keep it.")
  readonly token: string;

  @Maybe(() => String, "What others give to `joinMatch`. Null once the match is finished.")
  readonly code: string | null;

  @Maybe(() => SheetReading, "What was made of `cards`. Null unless this answers a `createMatch` that had them.")
  readonly sheet: SheetReading | null;

  constructor(participant: Participant, rooms: Rooms, sheet: Sheet | null = null) {
    this.sheet = sheet && new SheetReading(sheet);
    this.match = presentMatch(participant.seatView, rooms);
    this.seat = participant.seat;
    this.token = participant.token;
    this.code = this.match.code;
  }
}
