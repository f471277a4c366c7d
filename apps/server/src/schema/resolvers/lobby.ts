import { InputError } from "@deckwright/engine";
import type { Sheet } from "@deckwright/sheets";
import { Args, ArgsType, Ctx, Field, ID, Int, Mutation, ObjectType, Query, Resolver } from "type-graphql";
import type { Context } from "../../context.ts";
import type { SeatView } from "../../rooms/feed.ts";
import type { Participant } from "../../rooms/participant.ts";
import type { MatchStatus } from "../../rooms/room.ts";
import type { Rooms } from "../../rooms/rooms.ts";
import {
  BroughtDeck,
  Code,
  checkPageSize,
  JoinKey,
  MAX_PAGE,
  MatchId,
  type Optional,
  ProfileId,
  RequiredArg,
  Token,
  USUAL_PAGE,
  ViewerToken,
} from "../arguments.ts";
import { Always, Maybe } from "../fields.ts";
import { Match } from "../match/match.ts";
import { presentMatch } from "../presenters.ts";
import { CreateMatchInput } from "./create-match-input.ts";

@ObjectType("SheetReading", { description: "What was made of a sheet." })
class SheetReading {
  @Always(() => Int, "The cards in the sheet.")
  readonly inSheet: number;

  @Always(() => Int, "How many of them are in play.")
  readonly played: number;

  @Always(() => [ID], "The cards in play that have something which the game does not model.")
  readonly unmodelled: readonly string[];

  @Always(() => [String], "What was passed over, such as a column, in words to show.")
  readonly notices: readonly string[];

  constructor({ coverage, notices }: Sheet) {
    this.inSheet = coverage.inSheet;
    this.played = coverage.played;
    this.unmodelled = coverage.unmodelled;
    this.notices = notices;
  }
}

@ObjectType("Ticket", { description: "A place in a match." })
class Ticket {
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

@ObjectType("MatchPage", { description: "Part of a list of matches." })
class MatchPage {
  @Always(() => [Match], "Oldest first, as a spectator sees them.")
  readonly matches!: Match[];

  @Always(() => Int, "The matches on all pages together.")
  readonly total!: number;

  @Maybe(() => String, "What `after` takes for the next page. Null on the last.")
  readonly next!: string | null;
}

@ArgsType()
class PageArgs {
  @Maybe(() => String, "Only this game's.")
  game?: string | null;

  @Field(() => Int, { defaultValue: USUAL_PAGE, description: `How many, up to ${MAX_PAGE}.` })
  first!: number;

  @Maybe(() => String, "The `next` of the page before.")
  after?: string | null;
}

const DATE_DIGITS = 15;
const CURSOR = new RegExp(`^\\d{${DATE_DIGITS}}-`);

/** Sorts as text, and keeps its meaning when its match fills up and leaves the list. */
function cursorOf({ room }: SeatView): string {
  return `${String(Math.floor(room.state.head.createdAt)).padStart(DATE_DIGITS, "0")}-${room.id}`;
}

/** Throws an InputError. */
function matchPage(rooms: Rooms, status: MatchStatus, { game, first, after = null }: PageArgs): MatchPage {
  const size = checkPageSize("first", first);
  if (after !== null && !CURSOR.test(after)) throw new InputError("after must be the `next` of an earlier page.");
  const wanted = typeof game === "string" ? rooms.book.game(game) : null;
  const open = rooms.listed(status).filter(({ room }) => wanted === null || room.state.game.name === wanted.name);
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

/** Finding, creating and joining matches. */
@Resolver()
export class LobbyResolver {
  @Query(() => Match, {
    nullable: true,
    description: "A seat's view of a match with its token, else a spectator's. Null if there is no such match.",
  })
  async match(
    @Ctx() { rooms, client }: Context,
    @MatchId("id") id: string,
    @ViewerToken token: Optional<string>,
  ): Promise<Match | null> {
    const seatView = await rooms.seatView(id, token, client);
    return seatView && presentMatch(seatView, rooms);
  }

  @Query(() => MatchPage, { description: "The listed matches that have an open seat." })
  openMatches(@Ctx() { rooms }: Context, @Args(() => PageArgs) args: PageArgs): MatchPage {
    return matchPage(rooms, "WAITING", args);
  }

  @Query(() => MatchPage, { description: "The listed matches that are being played, for anyone to watch." })
  runningMatches(@Ctx() { rooms }: Context, @Args(() => PageArgs) args: PageArgs): MatchPage {
    return matchPage(rooms, "RUNNING", args);
  }

  @Query(() => Match, {
    description: "A spectator's view of the match that a code would join. Wrong codes are rationed.",
  })
  async invitation(@Ctx() context: Context, @Code code: string): Promise<Match> {
    context.guess(() => context.rooms.idOf(code));
    return presentMatch(await context.rooms.invitation(code, context.client), context.rooms);
  }

  @Mutation(() => Ticket, {
    description: "Creates a match. It starts once every seat is taken and nobody is away, unless it is `paused`.",
  })
  async createMatch(
    @Ctx() context: Context,
    @RequiredArg("input", () => CreateMatchInput, "Its game, seats and rules.") input: CreateMatchInput,
  ): Promise<Ticket> {
    context.spend("creations");
    const creator = await context.rooms.create({ ...input, client: context.client });
    return new Ticket(creator, context.rooms, creator.sheet);
  }

  @Mutation(() => Ticket, { description: "Takes the first open seat of the match that has this code." })
  async joinMatch(
    @Ctx() context: Context,
    @Code code: string,
    @ProfileId profile: Optional<string>,
    @JoinKey key: Optional<string>,
    @BroughtDeck deck: Optional<string[]>,
  ): Promise<Ticket> {
    context.guess(() => context.rooms.idOf(code));
    return new Ticket(await context.rooms.join(code, profile, key, context.client, deck), context.rooms);
  }

  @Mutation(() => Ticket, { description: "Takes the first open seat of a listed match." })
  async joinOpenMatch(
    @Ctx() context: Context,
    @RequiredArg("id", () => ID, "From `openMatches`.") id: string,
    @ProfileId profile: Optional<string>,
    @JoinKey key: Optional<string>,
    @BroughtDeck deck: Optional<string[]>,
  ): Promise<Ticket> {
    return new Ticket(await context.rooms.joinListed(id, profile, key, context.client, deck), context.rooms);
  }

  @Mutation(() => Ticket, {
    description:
      "The same seat in a new match with a finished one's rules, any deck that was brought, and a fresh seed. " +
      "The first to ask creates it, the others join it, and asking again gives the same ticket, " +
      "unless that match was called off.",
  })
  async rematch(@Ctx() context: Context, @Token token: string): Promise<Ticket> {
    context.spend("creations");
    return new Ticket(await context.rooms.rematch(token, context.client), context.rooms);
  }
}
