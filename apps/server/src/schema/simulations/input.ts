import { Field, Float, ID, InputType, Int } from "type-graphql";
import type { SimulationRequest } from "../../jobs/order.ts";
import { Json } from "../fields.ts";

@InputType({ description: "What to simulate. Each field means what its flag does in `deckwright sim`." })
export class SimulationInput implements SimulationRequest {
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
