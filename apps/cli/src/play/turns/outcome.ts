import { printable, verdictText } from "@deckwright/engine";
import type { Sitting } from "../sitting.ts";

export function turnsOutcome({ table, names }: Sitting): string {
  const { game, steps } = table;
  const result = table.result();
  if (result === null) return `Stopped after ${steps.length} ${steps.length === 1 ? "move" : "moves"}.`;
  const resigned = steps.at(-1)?.move.kind === "resign";
  const cause = resigned ? "resignation" : game.endings?.[result.ending ?? ""]?.label;
  // A concession's length counts moves, whatever the game's own unit is.
  const length = resigned ? "" : ` after ${result.length} ${game.lengthUnit}`;
  return printable(`${verdictText(result.winners, names)}${length}${cause ? `, decided by ${cause}` : ""}.`);
}
