import "reflect-metadata";
import { assertObjectType, type GraphQLSchema } from "graphql";
import { buildSchemaSync, type PubSub } from "type-graphql";
import type { Context } from "../context.ts";
import { ClashResolver } from "./clash/resolver.ts";
import { CatalogueResolver } from "./resolvers/catalogue.ts";
import { FollowResolver } from "./resolvers/follow.ts";
import { LobbyResolver } from "./resolvers/lobby.ts";
import { PlayResolver } from "./resolvers/play.ts";
import { SimulationResolver, SimulationResultResolver } from "./simulations/resolvers.ts";

function unused(): never {
  throw new Error("A subscription needs its own subscribe function.");
}

/** type-graphql insists on one, though every subscription here has a stream of its own. */
const NO_TOPICS: PubSub = { publish: unused, subscribe: unused };

const ROOT_DESCRIPTIONS = {
  Query: "What can be read.",
  Mutation: "What can be done. A refusal is an error with a stable `extensions.code`, and changes nothing.",
  Subscription: "What can be followed, over graphql-ws.",
};

function build(): GraphQLSchema {
  const schema = buildSchemaSync({
    resolvers: [
      CatalogueResolver,
      LobbyResolver,
      PlayResolver,
      ClashResolver,
      FollowResolver,
      SimulationResolver,
      SimulationResultResolver,
    ],
    pubSub: NO_TOPICS,
  });
  // type-graphql has no way to describe the root types.
  for (const [name, about] of Object.entries(ROOT_DESCRIPTIONS))
    assertObjectType(schema.getType(name)).description = about;
  // type-graphql would convert the arguments again for every message, each through a promise.
  const { gauge, match, events } = assertObjectType(schema.getSubscriptionType()).getFields();
  gauge.resolve = (reading): unknown => ClashResolver.prototype.gauge(reading);
  match.resolve = (seatView, _, context: Context): unknown => FollowResolver.prototype.followMatch(seatView, context);
  events.resolve = (event): unknown => FollowResolver.prototype.events(event);
  return schema;
}

let built: GraphQLSchema | undefined;

/** Its resolvers take a `Context`. It holds no state, so all servers in a process share one. */
export function buildApiSchema(): GraphQLSchema {
  built ??= build();
  return built;
}
