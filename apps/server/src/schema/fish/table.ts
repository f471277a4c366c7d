import { Int, ObjectType } from "type-graphql";
import { Always } from "../fields.ts";
import { Rank } from "./cards.ts";

@ObjectType("FishSide", { description: "What everyone knows of one player in Go Fish." })
export class FishSide {
  @Always(() => Int, "Their seat.")
  readonly seat!: number;

  @Always(() => Int, "The cards in their hand.")
  readonly handSize!: number;

  @Always(() => [Rank], "The ranks of which they have laid down all four, oldest first.")
  readonly books!: Rank[];

  @Always(() => Boolean, "Whether they have left the match.")
  readonly resigned!: boolean;
}

@ObjectType("Ask", { description: "An ask in Go Fish, and what came of it." })
export class Ask {
  @Always(() => Int, "Who asked.")
  readonly seat!: number;

  @Always(() => Int, "Who was asked.")
  readonly asked!: number;

  @Always(() => Rank, "What for.")
  readonly rank!: Rank;

  @Always(() => Int, "The cards handed over. With none, the asker went fishing.")
  readonly count!: number;

  @Always(() => Boolean, "Whether the asker then fished that rank, and showed it.")
  readonly lucky!: boolean;
}
