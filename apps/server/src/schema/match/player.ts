import { Int, ObjectType } from "type-graphql";
import { profileOf } from "../../rooms/match-state.ts";
import type { Room } from "../../rooms/room.ts";
import { Always, Maybe } from "../fields.ts";
import { Profile } from "../game.ts";

@ObjectType("Player", { description: "A seat, and whoever is in it." })
export class Player {
  @Always(() => Int, "From 0.")
  readonly seat!: number;

  @Maybe(() => String, "What events call them; no two in a match are alike. Null while the seat is open.")
  readonly name!: string | null;

  @Maybe(() => Profile, "A person's profile. Null for a bot and for an open seat.")
  readonly profile!: Profile | null;

  @Maybe(() => String, "A bot's name. Null for a person and for an open seat.")
  readonly bot!: string | null;

  @Always(() => Boolean, "Whether the seat is still to be taken.")
  readonly open!: boolean;

  @Always(() => Boolean, "Whether the match is paused for them, after a restart of the server.")
  readonly awaited!: boolean;

  @Always(() => Boolean, "Whether they have fallen or resigned, in a game that can go on without them.")
  readonly out!: boolean;
}

export function playersOf({ state, attendance }: Room): Player[] {
  return state.players.map((player, seat) => ({
    seat,
    name: player && state.names[seat],
    profile: player?.kind === "person" ? (profileOf(player.profile) ?? null) : null,
    bot: player?.kind === "bot" ? player.name : null,
    open: player === null,
    awaited: state.end === null && attendance.isAbsent(seat),
    out: state.table.match.isOut?.(seat) ?? false,
  }));
}
