// The characters that stand for abilities. Each can be told without colour.
import type { StatusView, UnitView } from "@deckwright/engine";
import { nearSeat, type Scene } from "./scene.ts";

interface Condition {
  readonly mark: string;
  readonly word: string;
  holds(status: StatusView): boolean;
}

/** The arena has room for one mark a unit, so the most pressing comes first. */
const CONDITIONS: readonly Condition[] = [
  { mark: "?", word: "hidden", holds: ({ hidden }) => hidden },
  { mark: "!", word: "charging", holds: ({ charging }) => charging },
  { mark: "^", word: "dashing", holds: ({ dashTicks }) => dashTicks > 0 },
  { mark: "«", word: "slowed", holds: ({ slow }) => slow > 0 },
  { mark: "»", word: "hastened", holds: ({ haste }) => haste > 0 },
  { mark: ")", word: "shielded", holds: ({ shield }) => shield > 0 },
];

export function conditionsOf({ status }: UnitView): Condition[] {
  return status === null ? [] : CONDITIONS.filter(({ holds }) => holds(status));
}

const BEAMS = "·×#";

export const beamMark = ({ ramp }: StatusView): string => BEAMS[Math.min(ramp, BEAMS.length - 1)];

export const zoneMark = ({ view }: Scene, seat: number): string => (seat === nearSeat(view) ? "░" : "▒");
