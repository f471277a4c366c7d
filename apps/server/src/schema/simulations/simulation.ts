import { Field, ID, Int, ObjectType, registerEnumType } from "type-graphql";
import type { JobStatus } from "../../jobs/job.ts";
import { SimulationResult } from "./result.ts";

const STATUSES: Record<JobStatus, { description: string }> = {
  QUEUED: { description: "Waiting for its turn." },
  RUNNING: { description: "Playing matches." },
  DONE: { description: "Every match was played." },
  CANCELLED: { description: "Stopped on request, or because the server stopped." },
  TIMED_OUT: { description: "Stopped at the server's time limit." },
  FAILED: { description: "Ended by a fault. See `error`." },
};

const SimulationStatus = Object.fromEntries(Object.keys(STATUSES).map((name) => [name, name]));
registerEnumType(SimulationStatus, {
  name: "SimulationStatus",
  description: "Where a simulation stands. All but QUEUED and RUNNING are final.",
  valuesConfig: STATUSES,
});

@ObjectType({ description: "A batch of seeded bot matches, played in the background." })
export class Simulation {
  @Field(() => ID, { description: "Secret: whoever has it can read the simulation and cancel it." })
  id!: string;

  @Field(() => SimulationStatus, { description: "Where it stands." })
  status!: JobStatus;

  @Field(() => Int, { description: "Simulations that must end before this one starts." })
  ahead!: number;

  @Field(() => Int, { description: "Matches played so far." })
  played!: number;

  @Field(() => Int, { description: "Matches to play in all." })
  total!: number;

  @Field(() => SimulationResult, {
    nullable: true,
    description: "Null until it ends, and if it failed or never started. Partial if it was stopped on the way.",
  })
  result!: SimulationResult | null;

  @Field(() => String, { nullable: true, description: "What went wrong, when it has FAILED." })
  error!: string | null;
}
