import { Arg, Ctx, ID, Int, Mutation, Query, Resolver } from "type-graphql";
import type { Context } from "../../context.ts";
import { Match } from "../match/match.ts";
import { checkPageSize, MAX_PAGE, USUAL_PAGE } from "../paging.ts";
import { presentMatch } from "../presenters.ts";
import { Allowed, Code, JoinKey, MatchId, Needed, type Optional, ProfileId, Token, ViewerToken } from "./arguments.ts";
import { CreateMatchInput } from "./create-match-input.ts";
import { MatchPage, openMatchPage } from "./open-matches.ts";
import { Ticket } from "./ticket.ts";

/** Finding, creating and joining matches. */
@Resolver()
export class LobbyResolver {
  @Query(() => Match, {
    nullable: true,
    description: "A seat's view of a match with its token, else a spectator's. Null if there is no such match.",
  })
  async match(
    @Ctx() { rooms }: Context,
    @MatchId("id") id: string,
    @ViewerToken token: Optional<string>,
  ): Promise<Match | null> {
    const seatView = await rooms.seatView(id, token);
    return seatView && presentMatch(seatView, rooms);
  }

  @Query(() => MatchPage, { description: "The listed matches that have an open seat." })
  openMatches(
    @Ctx() { rooms }: Context,
    @Allowed("game", () => String, "Only this game's.") game: Optional<string>,
    @Arg("first", () => Int, { defaultValue: USUAL_PAGE, description: `How many, up to ${MAX_PAGE}.` }) first: number,
    @Allowed("after", () => String, "The `next` of the page before.") after: Optional<string>,
  ): MatchPage {
    return openMatchPage(rooms, game ?? null, checkPageSize("first", first), after ?? null);
  }

  @Query(() => Match, {
    description: "A spectator's view of the match that a code would join. Wrong codes are rationed.",
  })
  invitation(@Ctx() context: Context, @Code code: string): Match {
    return presentMatch(
      context.guess(() => context.rooms.invitation(code)),
      context.rooms,
    );
  }

  @Mutation(() => Ticket, {
    description: "Creates a match. It starts once every seat is taken, unless it is `paused`.",
  })
  async createMatch(
    @Ctx() context: Context,
    @Needed("input", () => CreateMatchInput, "Its game, seats and rules.") input: CreateMatchInput,
  ): Promise<Ticket> {
    context.spend("creations");
    const creator = await context.rooms.create(input);
    return new Ticket(creator, context.rooms, creator.sheet);
  }

  @Mutation(() => Ticket, { description: "Takes the first open seat of the match that has this code." })
  async joinMatch(
    @Ctx() context: Context,
    @Code code: string,
    @ProfileId profile: Optional<string>,
    @JoinKey key: Optional<string>,
  ): Promise<Ticket> {
    context.guess(() => context.rooms.invitation(code));
    return new Ticket(await context.rooms.join(code, profile, key), context.rooms);
  }

  @Mutation(() => Ticket, { description: "Takes the first open seat of a listed match." })
  async joinOpenMatch(
    @Ctx() context: Context,
    @Needed("id", () => ID, "From `openMatches`.") id: string,
    @ProfileId profile: Optional<string>,
    @JoinKey key: Optional<string>,
  ): Promise<Ticket> {
    return new Ticket(await context.rooms.joinListed(id, profile, key), context.rooms);
  }

  @Mutation(() => Ticket, {
    description:
      "The same seat in a new match with a finished one's rules and a fresh seed. " +
      "The first to ask creates it, the others join it, and asking again gives the same ticket.",
  })
  async rematch(@Ctx() context: Context, @Token token: string): Promise<Ticket> {
    context.spend("creations");
    return new Ticket(await context.rooms.rematch(token), context.rooms);
  }
}
