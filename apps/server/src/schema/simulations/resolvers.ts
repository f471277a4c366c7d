import { DEFAULT_TUNE_ROUNDS, MAX_TUNE_ROUNDS, type Summary } from "@deckwright/lab";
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
import type { JobKind, OptionsOf, SimulationRequest, StudyRequest, TuningRequest } from "../../jobs/kinds.ts";
import type { JobStatus } from "../../store/records.ts";
import { Always, enumOf, Json, Maybe } from "../fields.ts";
import { SimulationResult } from "./result.ts";
import { Explanation, MetaResult, Tuning } from "./studies.ts";

@InputType({ description: "Which matches to play." })
abstract class MatchesInput {
  @Field(() => String, { defaultValue: "clash", description: "The name of a hosted game." })
  game!: string;

  @Maybe(() => String, 'The same seed gives the same deals. "1" unless given.')
  seed?: string | null;

  @Maybe(() => [String], "Names of the game's bots, repeated to fill the seats.")
  bots?: string[] | null;

  @Maybe(() => Int, "Seats, where the game allows a choice.")
  players?: number | null;

  @Maybe(() => String, "The text of a sheet, to play in place of a set.")
  cards?: string | null;

  @Maybe(() => String, "One of the game's `sets`; by default the first. Refused with `cards`.")
  set?: string | null;

  @Maybe(() => String, "A named group of settings.")
  preset?: string | null;

  @Maybe(() => Json, "Settings to change, as an object.")
  settings?: unknown;

  @Maybe(() => Float, "Points of win rate within which a card counts as fair.")
  band?: number | null;
}

@InputType({ description: "What to simulate. Each field means what its flag does in `deckwright sim`." })
class SimulationInput extends MatchesInput implements SimulationRequest {
  @Field(() => Int, { defaultValue: 1000, description: "How many matches. It rounds up to share the seats evenly." })
  games!: number;

  @Maybe(() => [ID], "The cards of one deck to try against random ones.")
  deck?: string[] | null;
}

@InputType({ description: "What to search. Each field means what its flag does in `deckwright meta`." })
class MetaInput extends MatchesInput implements StudyRequest {
  @Maybe(() => Int, "The most matches to play, or for a tuning those of a round. The command's default unless given.")
  games?: number | null;
}

@InputType({ description: "What to explain. Each field means what its flag does in `deckwright explain`." })
class ExplanationInput extends MetaInput {
  @Maybe(() => ID, "The card to explain. Without one, it is the set's cost curve.")
  card?: string | null;
}

@InputType({ description: "What to tune. Each field means what its flag does in `deckwright tune`." })
class TuningInput extends MatchesInput implements TuningRequest {
  @Maybe(() => [String], "The only columns to edit. `effects` means the numbers in abilities.")
  columns?: string[] | null;

  @Maybe(() => Float, "The furthest that any number may move.")
  maxStep?: number | null;

  @Maybe(() => [ID], "The cards to leave as they are.")
  lock?: string[] | null;

  @Maybe(() => Int, "Matches in each round, and in each run that checks. By default, as many as the band calls for.")
  games?: number | null;

  @Maybe(() => Int, `The most rounds, from 2 to ${MAX_TUNE_ROUNDS}. By default ${DEFAULT_TUNE_ROUNDS}.`)
  rounds?: number | null;
}

const SimulationStatus = enumOf<JobStatus>(
  "SimulationStatus",
  "Where it stands. All but QUEUED and RUNNING are final.",
  {
    QUEUED: "Waiting for its turn.",
    RUNNING: "Playing matches.",
    DONE: "Every match was played.",
    CANCELLED: "Stopped on request.",
    TIMED_OUT: "Stopped at the server's limit on time, or for a tuning on matches.",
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

  @Always(
    () => Int,
    "Matches to play in all. For a search or an explanation it is an estimate. A tuning's grows with each stage.",
  )
  total!: number;

  @Maybe(() => String, "What went wrong, when it has FAILED.")
  error!: string | null;
}

const SIMULATION_ID = { description: "From `startSimulation`, `startMeta`, `startExplanation` or `startTuning`." };
const WHEN_GIVEN = "Null until it ends, and if it failed or never started. Partial if it was stopped on the way.";

const jsonOf = (result: unknown): string => `${JSON.stringify(result, null, 2)}\n`;

async function start<Kind extends JobKind>(context: Context, kind: Kind, input: OptionsOf<Kind>): Promise<JobState> {
  context.spend("creations");
  return (await context.jobs.start(kind, input, context.client)).state;
}

@Resolver(() => Simulation)
export class SimulationResolver {
  @FieldResolver(() => SimulationResult, { nullable: true, description: `Of \`startSimulation\`. ${WHEN_GIVEN}` })
  result(@Root() { kind, result }: JobState): unknown {
    return kind === "simulation" ? result : null;
  }

  @FieldResolver(() => MetaResult, { nullable: true, description: `Of \`startMeta\`. ${WHEN_GIVEN}` })
  meta(@Root() { kind, result }: JobState): unknown {
    return kind === "meta" ? result : null;
  }

  @FieldResolver(() => Explanation, { nullable: true, description: `Of \`startExplanation\`. ${WHEN_GIVEN}` })
  explanation(@Root() { kind, result }: JobState): unknown {
    return kind === "explanation" ? result : null;
  }

  @FieldResolver(() => Tuning, { nullable: true, description: `Of \`startTuning\`. ${WHEN_GIVEN}` })
  tuning(@Root() { kind, result }: JobState): unknown {
    return kind === "tuning" ? result : null;
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: "The result of any kind, as its command's `--json` prints it.",
  })
  json(@Root() { result }: JobState): string | null {
    return result === null ? null : jsonOf(result);
  }

  @Query(() => Simulation, { nullable: true, description: "A simulation, or null if it is unknown or no longer kept." })
  async simulation(@Arg("id", () => ID, SIMULATION_ID) id: string, @Ctx() { jobs }: Context): Promise<JobState | null> {
    return (await jobs.find(id))?.state ?? null;
  }

  @Mutation(() => Simulation, {
    description: "Queues a simulation, and answers once it is stored. It survives a restart.",
  })
  startSimulation(
    @Arg("input", () => SimulationInput, { description: "What to simulate." }) input: SimulationInput,
    @Ctx() context: Context,
  ): Promise<JobState> {
    return start(context, "simulation", input);
  }

  @Mutation(() => Simulation, { description: "Queues a search for combos and the best decks, as a simulation." })
  startMeta(
    @Arg("input", () => MetaInput, { description: "What to search." }) input: MetaInput,
    @Ctx() context: Context,
  ): Promise<JobState> {
    return start(context, "meta", input);
  }

  @Mutation(() => Simulation, { description: "Queues the explanation of a card or a set, as a simulation." })
  startExplanation(
    @Arg("input", () => ExplanationInput, { description: "What to explain." }) input: ExplanationInput,
    @Ctx() context: Context,
  ): Promise<JobState> {
    return start(context, "explanation", input);
  }

  @Mutation(() => Simulation, { description: "Queues a search for small edits that balance a set, as a simulation." })
  startTuning(
    @Arg("input", () => TuningInput, { description: "What to tune." }) input: TuningInput,
    @Ctx() context: Context,
  ): Promise<JobState> {
    return start(context, "tuning", input);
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
    return jsonOf(result);
  }
}
