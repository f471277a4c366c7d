import { ID, Int, ObjectType } from "type-graphql";
import type { JobStatus } from "../../jobs/job.ts";
import { Always, enumOf, Maybe } from "../fields.ts";
import { SimulationResult } from "./result.ts";

const SimulationStatus = enumOf<JobStatus>(
  "SimulationStatus",
  "Where it stands. All but QUEUED and RUNNING are final.",
  {
    QUEUED: "Waiting for its turn.",
    RUNNING: "Playing matches.",
    DONE: "Every match was played.",
    CANCELLED: "Stopped on request, or because the server stopped.",
    TIMED_OUT: "Stopped at the server's time limit.",
    FAILED: "Ended by a fault. See `error`.",
  },
);

@ObjectType({ description: "A batch of seeded bot matches, played in the background." })
export class Simulation {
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
