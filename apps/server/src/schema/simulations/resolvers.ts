import type { Summary } from "@deckwright/lab";
import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  Float,
  ID,
  InputType,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
  Subscription,
} from "type-graphql";
import type { Context } from "../../context.ts";
import type { JobState } from "../../jobs/job.ts";
import type { SimulationRequest } from "../../jobs/kinds.ts";
import type { JobStatus } from "../../store/records.ts";
import { Always, enumOf, Json, Maybe } from "../fields.ts";
import { SimulationResult } from "./result.ts";

@InputType({ description: "What to simulate. Each field means what its flag does in `deckwright sim`." })
class SimulationInput implements SimulationRequest {
  @Field(() => String, { defaultValue: "clash", description: "The name of a hosted game." })
  game!: string;

  @Field(() => Int, { defaultValue: 1000, description: "How many matches. It rounds up to share the seats evenly." })
  games!: number;

  @Field(() => String, { nullable: true, description: 'The same seed gives the same deals. "1" unless given.' })
  seed?: string | null;

  @Field(() => [String], { nullable: true, description: "Names of the game's bots, repeated to fill the seats." })
  bots?: string[] | null;

  @Field(() => Int, { nullable: true, description: "Seats, where the game allows a choice." })
  players?: number | null;

  @Field(() => String, { nullable: true, description: "The text of a sheet, in place of the built-in set." })
  cards?: string | null;

  @Field(() => [ID], { nullable: true, description: "The cards of one deck to try against random ones." })
  deck?: string[] | null;

  @Field(() => String, { nullable: true, description: "A named group of settings." })
  preset?: string | null;

  @Field(() => Json, { nullable: true, description: "Settings to change, as an object." })
  settings?: unknown;

  @Field(() => Float, { nullable: true, description: "Points of win rate within which a card counts as fair." })
  band?: number | null;
}

const SimulationStatus = enumOf<JobStatus>(
  "SimulationStatus",
  "Where it stands. All but QUEUED and RUNNING are final.",
  {
    QUEUED: "Waiting for its turn.",
    RUNNING: "Playing matches.",
    DONE: "Every match was played.",
    CANCELLED: "Stopped on request.",
    TIMED_OUT: "Stopped at the server's time limit.",
    FAILED: "Ended by a fault. See `error`.",
  },
);

@ObjectType({ description: "A batch of seeded bot matches, played in the background." })
class Simulation {
  @Always(() => ID, "Secret: whoever has it can read the simulation and cancel it.")
  id!: string;

  @Always(() => SimulationStatus, "Where it stands.")
  status!: JobStatus;

  @Always(() => Int, "Simulations that must end before this one starts.")
  ahead!: number;

  @Always(() => Int, "Matches played so far.")
  played!: number;

  @Always(() => Int, "Matches to play in all.")
  total!: number;

  @Maybe(
    () => SimulationResult,
    "Null until it ends, and if it failed or never started. Partial if it was stopped on the way.",
  )
  result!: SimulationResult | null;

  @Maybe(() => String, "What went wrong, when it has FAILED.")
  error!: string | null;
}

const SIMULATION_ID = { description: "From `startSimulation`." };

@Resolver()
export class SimulationResolver {
  @Query(() => Simulation, { nullable: true, description: "A simulation, or null if it is unknown or no longer kept." })
  async simulation(@Arg("id", () => ID, SIMULATION_ID) id: string, @Ctx() { jobs }: Context): Promise<JobState | null> {
    return (await jobs.find(id))?.state ?? null;
  }

  @Mutation(() => Simulation, {
    description: "Queues a simulation, and answers once it is stored. It survives a restart.",
  })
  async startSimulation(
    @Arg("input", () => SimulationInput, { description: "What to simulate." }) input: SimulationInput,
    @Ctx() context: Context,
  ): Promise<JobState> {
    context.spend("creations");
    return (await context.jobs.start("simulation", input, context.client)).state;
  }

  @Mutation(() => Simulation, {
    description: "Stops a simulation, and keeps the result of the matches played. One that has ended stays as it is.",
  })
  async cancelSimulation(@Arg("id", () => ID, SIMULATION_ID) id: string, @Ctx() { jobs }: Context): Promise<JobState> {
    return (await jobs.cancel(id)).state;
  }

  @Subscription(() => Simulation, {
    name: "simulation",
    description: "A simulation now, then as it changes. The last message has its final status.",
    subscribe: async ({
      args,
      context,
    }: {
      args: { id: string };
      context: Context;
    }): Promise<AsyncIterable<JobState>> => (await context.jobs.require(args.id)).follow(),
  })
  followSimulation(@Arg("id", () => ID, SIMULATION_ID) _id: string, @Root() state: JobState): JobState {
    return state;
  }
}

@Resolver(() => SimulationResult)
export class SimulationResultResolver {
  @FieldResolver(() => Boolean, {
    description: "Whether it was stopped early. It then equals a run of `games` matches.",
  })
  partial(@Root() result: Summary): boolean {
    return result.partial === true;
  }

  @FieldResolver(() => String, { description: "All of it, byte for byte as `deckwright sim --json` prints it." })
  json(@Root() result: Summary): string {
    return `${JSON.stringify(result, null, 2)}\n`;
  }
}
