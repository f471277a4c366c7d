import { Float, Int, ObjectType } from "type-graphql";
import { Always } from "../fields.ts";

@ObjectType("Arena", { description: "The ground of Clash, in tiles. Seat 0 holds low y." })
export class Arena {
  @Always(() => Int, "Its width: x runs from 0 to this.")
  readonly columns!: number;

  @Always(() => Int, "Its length: y runs from 0 to this.")
  readonly rows!: number;

  @Always(() => [Int], "The rows that the river covers.")
  readonly riverRows!: readonly number[];

  @Always(() => [Float], "The x of each bridge's middle.")
  readonly bridgeCentres!: readonly number[];

  @Always(() => Float, "The width of a bridge.")
  readonly bridgeWidth!: number;
}

@ObjectType("Tile", { description: "A square of the arena, as `layCard` takes it. Its centre is half a tile further." })
export class Tile {
  @Always(() => Int, "Its column, from 0.")
  readonly x!: number;

  @Always(() => Int, "Its row, from 0.")
  readonly y!: number;
}
