import { Float, Int, ObjectType } from "type-graphql";
import type { SeatGauge } from "../../streams/gauges.ts";
import { Always } from "../fields.ts";

@ObjectType("Gauge", { description: "One seat's elixir at one tick." })
export class Gauge implements SeatGauge {
  @Always(() => Int, "Whose it is.")
  readonly seat!: number;

  @Always(() => Int, "When it was read.")
  readonly tick!: number;

  @Always(() => Int, "The whole elixir in hand.")
  readonly elixir!: number;

  @Always(() => Float, "How much of the next one is earned, from 0 to 1.")
  readonly progress!: number;

  @Always(() => Float, "How fast it fills: at 2, an elixir takes half the time.")
  readonly speed!: number;
}
