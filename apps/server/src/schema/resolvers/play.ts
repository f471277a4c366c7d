import { Ctx, ID, Int, Mutation, Resolver } from "type-graphql";
import type { Context } from "../../context.ts";
import type { SeatView } from "../../rooms/feed.ts";
import type { Participant } from "../../rooms/participant.ts";
import { Key, type Optional, OptionalArg, RequiredArg, Token } from "../arguments.ts";
import { Match } from "../match/match.ts";
import { presentMatch } from "../presenters.ts";

/** Runs a token's command, and gives the view that follows. */
export async function command(
  { rooms, client }: Context,
  token: string,
  run: (participant: Participant) => Promise<SeatView>,
): Promise<Match> {
  return presentMatch(await run(await rooms.participant(token, client)), rooms);
}

/** What a token's holder can do in any game. */
@Resolver()
export class PlayResolver {
  @Mutation(() => Match, { description: "Takes an action. It is stored before it is answered." })
  act(
    @Ctx() context: Context,
    @Token token: string,
    @RequiredArg("action", () => ID, "The id of one of `Match.actions`.") action: string,
    @Key key: Optional<string>,
  ): Promise<Match> {
    return command(context, token, (participant) => participant.act(action, key));
  }

  @Mutation(() => Match, {
    description: "For the creator, on a MANUAL clock: plays ticks. In a game of turns it only waits for the bots.",
  })
  advance(
    @Ctx() context: Context,
    @Token token: string,
    @RequiredArg("ticks", () => Int, "How many, from 1. It stops early if the match ends.") ticks: number,
    @Key key: Optional<string>,
  ): Promise<Match> {
    return command(context, token, (participant) => participant.advance(ticks, key));
  }

  @Mutation(() => Match, { description: "For the creator: puts a bot in every open seat." })
  fillSeats(
    @Ctx() context: Context,
    @Token token: string,
    @OptionalArg("bot", () => String, "One of the game's `bots`. By default, its `defaultBot`.") bot: Optional<string>,
    @Key key: Optional<string>,
  ): Promise<Match> {
    return command(context, token, (participant) => participant.fillSeats(bot, key));
  }

  @Mutation(() => Match, {
    description:
      "For any player: I am here. For the creator: starts a match that was made `paused`, " +
      "or a game of turns that waits for someone.",
  })
  startMatch(@Ctx() context: Context, @Token token: string, @Key key: Optional<string>): Promise<Match> {
    return command(context, token, (participant) => participant.start(key));
  }

  @Mutation(() => Match, {
    description:
      "Gives up the seat. Before the start a guest leaves it open for another, and the creator cancels the match, as does a creator who has no seat.",
  })
  resign(@Ctx() context: Context, @Token token: string, @Key key: Optional<string>): Promise<Match> {
    return command(context, token, (participant) => participant.resign(key));
  }
}
