import { clash, PROFILES } from "@deckwright/engine";
import { Arg, Ctx, Query, Resolver } from "type-graphql";
import type { Context } from "../../context.ts";
import { Card } from "../card.ts";
import { Game, Profile } from "../game.ts";
import { presenterOf } from "../presenters.ts";

@Resolver()
export class CatalogueResolver {
  @Query(() => [Game], { description: "The games that this server hosts." })
  games(@Ctx() { rooms }: Context): Game[] {
    return rooms.book.games.map((game) => new Game(game));
  }

  @Query(() => [Card], { description: "The set that a game comes with." })
  async cards(
    @Ctx() { rooms }: Context,
    @Arg("game", () => String, { defaultValue: clash.name, description: "One of `games`." }) name: string,
  ): Promise<readonly Card[]> {
    const game = rooms.book.game(name);
    const { rules } = await rooms.book.read(game);
    return presenterOf(game).cards(rules);
  }

  @Query(() => [Profile], { description: "What a player may go by." })
  profiles(): readonly Profile[] {
    return PROFILES;
  }
}
