import { clash, PROFILES } from "@deckwright/engine";
import { Arg, Ctx, Query, Resolver } from "type-graphql";
import type { Context } from "../../context.ts";
import { type Optional, OptionalArg, RequiredArg } from "../arguments.ts";
import { Card } from "../card.ts";
import { Json } from "../fields.ts";
import { Game, Profile } from "../game.ts";
import { presenterOf } from "../presenters.ts";

const GameName = Arg("game", () => String, { defaultValue: clash.name, description: "One of `games`." });
const SetName = OptionalArg("set", () => String, "One of the game's `sets`; by default the first.");

@Resolver()
export class CatalogueResolver {
  @Query(() => [Game], { description: "The games that this server hosts." })
  games(@Ctx() { rooms }: Context): Game[] {
    return rooms.book.games.map((game) => new Game(game, rooms.book));
  }

  @Query(() => [Card], { description: "One of a game's sets." })
  async cards(
    @Ctx() { rooms }: Context,
    @GameName name: string,
    @SetName set: Optional<string>,
  ): Promise<readonly Card[]> {
    const game = rooms.book.game(name);
    const { rules } = await rooms.book.read(game, { set });
    return presenterOf(game).cards(rules);
  }

  @Query(() => Json, { description: "What `Match.rules` would be with one of a game's sets, and its usual settings." })
  async rules(@Ctx() { rooms }: Context, @GameName name: string, @SetName set: Optional<string>): Promise<object> {
    return (await rooms.book.read(rooms.book.game(name), { set })).rules;
  }

  @Query(() => Json, {
    description:
      "Plays a replay, for a client that lacks its game's code, and stores nothing. " +
      "It gives `rules`, `winners`, `ending`, and `frames`: one for the start and one after each move.",
  })
  playback(
    @Ctx() context: Context,
    @RequiredArg("game", () => String, "One of `games`.") name: string,
    @RequiredArg("replay", () => String, "The text of a replay of that game.") replay: string,
  ): Promise<object> {
    context.spend("creations");
    return context.reader.playback(context.rooms.book.game(name), replay, context.client);
  }

  @Query(() => [Profile], { description: "What a player may go by." })
  profiles(): readonly Profile[] {
    return PROFILES;
  }
}
