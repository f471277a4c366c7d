import { Arg, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root, Subscription } from "type-graphql";
import type { Context } from "../../context.ts";
import type { JobState, Statistics } from "../../jobs/job.ts";
import { SimulationInput } from "./input.ts";
import { SimulationResult } from "./result.ts";
import { Simulation } from "./simulation.ts";

const SIMULATION_ID = { description: "From `startSimulation`." };

@Resolver()
export class SimulationResolver {
  @Query(() => Simulation, { nullable: true, description: "A simulation, or null if it is unknown or no longer kept." })
  simulation(@Arg("id", () => ID, SIMULATION_ID) id: string, @Ctx() { jobs }: Context): JobState | null {
    return jobs.find(id)?.state ?? null;
  }

  @Mutation(() => Simulation, { description: "Queues a simulation, and answers at once." })
  async startSimulation(
    @Arg("input", () => SimulationInput, { description: "What to simulate." }) input: SimulationInput,
    @Ctx() context: Context,
  ): Promise<JobState> {
    context.spend("creations");
    return (await context.jobs.start(input, context.client)).state;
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
    subscribe: ({ args, context }: { args: { id: string }; context: Context }): AsyncIterable<JobState> =>
      context.jobs.require(args.id).follow(),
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
  partial(@Root() result: Statistics): boolean {
    return result.partial === true;
  }

  @FieldResolver(() => String, { description: "All of it, byte for byte as `deckwright sim --json` prints it." })
  json(@Root() result: Statistics): string {
    return `${JSON.stringify(result, null, 2)}\n`;
  }
}
