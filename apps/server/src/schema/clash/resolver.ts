import { clash, layAction, requireWhole } from "@deckwright/engine";
import { Ctx, Float, Int, Mutation, Resolver, Root, Subscription } from "type-graphql";
import { ApiError } from "../../api-error.ts";
import type { Context } from "../../context.ts";
import type { Room } from "../../rooms/room.ts";
import { gaugeStream } from "../../streams/gauges.ts";
import { Key, MatchId, type Optional, OptionalArg, RequiredArg, Token } from "../arguments.ts";
import type { Match } from "../match/match.ts";
import { checkEveryTicks, type Request, requireSeatView } from "../resolvers/follow.ts";
import { command } from "../resolvers/play.ts";
import { ELIXIR_GAUGE, Gauge } from "./arena.ts";
import { ClashMatch } from "./match.ts";

type GaugeArgs = { match: string; seat: Optional<number>; everyTicks: Optional<number> };

function requireClash({ state }: Room, feature: string): void {
  if (state.game.name === clash.name) return;
  throw new ApiError("BAD_USER_INPUT", `${feature} is for clash, and this is a match of ${state.game.name}.`);
}

async function followGauges({ args, context }: Request<GaugeArgs>): Promise<AsyncIterable<Gauge>> {
  const { room } = await requireSeatView(context, args.match);
  requireClash(room, "gauge");
  const seats = typeof args.seat === "number" ? [requireWhole("seat", args.seat, 0, 1)] : [0, 1];
  return gaugeStream(room.feed, ELIXIR_GAUGE, seats, checkEveryTicks(args.everyTicks));
}

@Resolver()
export class ClashResolver {
  @Mutation(() => ClashMatch, { description: "Clash: pays for a card in hand, and lays it on a tile." })
  layCard(
    @Ctx() context: Context,
    @Token token: string,
    @RequiredArg("slot", () => Int, "The card's slot, from 0 to 3.") slot: number,
    @RequiredArg("x", () => Int, "The tile's column, from 0.") x: number,
    @RequiredArg("y", () => Int, "The tile's row, from 0 at seat 0's end.") y: number,
    @Key key: Optional<string>,
  ): Promise<Match> {
    return command(context, token, (participant) => {
      requireClash(participant.room, "layCard");
      return participant.act(layAction(slot, x, y), key);
    });
  }

  @Mutation(() => ClashMatch, {
    description: "Clash, for the creator: sets how fast both gauges fill, until the next change that `speedUps` lists.",
  })
  setElixirSpeed(
    @Ctx() context: Context,
    @Token token: string,
    @RequiredArg("speed", () => Float, "From 0 to 100, in hundredths.") speed: number,
    @Key key: Optional<string>,
  ): Promise<Match> {
    return command(context, token, (participant) => {
      requireClash(participant.room, "setElixirSpeed");
      return participant.setDial("elixirSpeed", speed, key);
    });
  }

  @Subscription(() => Gauge, {
    description: "Clash: a gauge now, and then as its elixir or speed changes, until the match is finished.",
    subscribe: followGauges,
  })
  gauge(
    @Root() gauge: Gauge,
    @MatchId("match") _match?: string,
    @OptionalArg("seat", () => Int, "Whose gauge. By default, each seat's in turn.") _seat?: Optional<number>,
    @OptionalArg("everyTicks", () => Int, "Send it every this many ticks instead.") _everyTicks?: Optional<number>,
  ): Gauge {
    return gauge;
  }
}
