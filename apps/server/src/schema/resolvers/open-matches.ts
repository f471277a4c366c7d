import { InputError } from "@deckwright/engine";
import { Int, ObjectType } from "type-graphql";
import type { SeatView } from "../../rooms/feed.ts";
import type { Rooms } from "../../rooms/rooms.ts";
import { Always, Maybe } from "../fields.ts";
import { Match } from "../match/match.ts";
import { presentMatch } from "../presenters.ts";

@ObjectType("MatchPage", { description: "Part of a list of matches." })
export class MatchPage {
  @Always(() => [Match], "Oldest first, as a spectator sees them.")
  readonly matches!: Match[];

  @Always(() => Int, "The matches on all pages together.")
  readonly total!: number;

  @Maybe(() => String, "What `after` takes for the next page. Null on the last.")
  readonly next!: string | null;
}

const DATE_DIGITS = 15;
const CURSOR = new RegExp(`^\\d{${DATE_DIGITS}}-`);

/** Sorts as text, and keeps its meaning when its match fills up and leaves the list. */
function cursorOf({ room }: SeatView): string {
  return `${String(Math.floor(room.state.head.createdAt)).padStart(DATE_DIGITS, "0")}-${room.id}`;
}

/** Throws an InputError. */
export function openMatchPage(rooms: Rooms, game: string | null, size: number, after: string | null): MatchPage {
  if (after !== null && !CURSOR.test(after)) throw new InputError("after must be the `next` of an earlier page.");
  const wanted = game === null ? null : rooms.book.game(game);
  const open = rooms.listed().filter(({ room }) => wanted === null || room.state.game === wanted);
  const rest = open
    .map((seatView) => ({ seatView, cursor: cursorOf(seatView) }))
    .filter(({ cursor }) => cursor > (after ?? ""))
    .sort((a, b) => (a.cursor < b.cursor ? -1 : 1));
  return {
    matches: rest.slice(0, size).map(({ seatView }) => presentMatch(seatView, rooms)),
    total: open.length,
    next: rest.length > size ? rest[size - 1].cursor : null,
  };
}
