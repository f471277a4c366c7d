import type { Sheet } from "@deckwright/sheets";
import { ID, Int, ObjectType } from "type-graphql";
import { Always } from "../fields.ts";

@ObjectType("SheetReading", { description: "What was made of a sheet." })
export class SheetReading {
  @Always(() => Int, "The cards in the sheet.")
  readonly inSheet: number;

  @Always(() => Int, "How many of them are in play.")
  readonly played: number;

  @Always(() => [ID], "The cards in play that have something which the game does not model.")
  readonly unmodelled: readonly string[];

  @Always(() => [String], "What was passed over, such as a column, in words to show.")
  readonly notices: readonly string[];

  constructor({ coverage, notices }: Sheet) {
    this.inSheet = coverage.inSheet;
    this.played = coverage.played;
    this.unmodelled = coverage.unmodelled;
    this.notices = notices;
  }
}
